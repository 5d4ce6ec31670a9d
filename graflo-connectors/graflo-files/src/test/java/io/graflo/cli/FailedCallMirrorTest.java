package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.tagged.TaggedManifest;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class FailedCallMirrorTest extends Workspace {
    private void mirror(int status, String... records) throws IOException {
        saveJson("n.jsonl", records);
        run(TaggedManifest.INSTANCE, "ingest notes=n.jsonl --mirror --to graph").is(status);
    }

    @Test
    void aListThatDoesNotParseKeepsItsEdgesButAFailedPropertyWithholdsNothing() throws IOException {
        mirror(Cli.OK, "{'id':'a','words':1,'tags':'x'}", "{'id':'b','words':2,'tags':'y'}");

        mirror(3, "{'id':'a','words':1,'tags':{'x':1}}", "{'id':'b','words':2,'tags':'y'}");
        assertThat(lines("note____tag")).hasSize(2);

        mirror(3, "{'id':'a','words':'many','tags':'x'}");
        assertThat(lines("note____tag")).hasSize(1);
    }
}
