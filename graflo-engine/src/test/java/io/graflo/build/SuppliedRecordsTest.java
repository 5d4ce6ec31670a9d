package io.graflo.build;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.cli.Cli;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.testing.BuildWorkspace;
import io.graflo.testing.books.BooksManifest;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SuppliedRecordsTest extends BuildWorkspace {
    @Override
    protected String emptyTarget() {
        return "memory://merging" + UUID.randomUUID();
    }

    @Test
    void takeThePlaceOfAPipelinesSource() throws IOException {
        build("keyed", "{'id': 1, 'name': 'old'}", "{'id': 2, 'name': 'kept'}");
        RunOptions options = options();
        Stream<Map<String, ?>> rows =
                Stream.of(Map.of("id", 1, "name", "new"), Map.of("name", "no key"), Map.of("id", 3));

        BuildResult result =
                new Build(BooksManifest.INSTANCE, target).records("keyed", rows).run(options);

        assertThat(rows("keyed")).containsExactly("1|new", "2|kept", "3|null");
        assertThat(result.summary().stored("keyed").orElseThrow().changes()).isEqualTo(new Summary.Changes(1, 1, 0, 0));
        assertThat(failures(result)).singleElement().asString().contains("the program's keyed");
    }

    @Test
    void theCommandLineSummarizesEachDataset() throws IOException {
        input("{'id': 1}");
        PrintStream out = new PrintStream(OutputStream.nullOutputStream(), true, StandardCharsets.UTF_8);

        int status = Cli.run(
                manifest,
                Map.of(),
                folder,
                out,
                out,
                "build",
                "keyed",
                "copied",
                "--to",
                target,
                "--summary",
                "run.json");

        assertThat(status).isEqualTo(Cli.STOPPED);
        assertThat(Files.readString(folder.resolve("run.json")).replace('"', '\''))
                .contains(
                        "'status':'stopped'",
                        "'total':1,'added':1",
                        "{'name':'keyed','status':'built'",
                        "{'name':'copied','status':'failed'");
    }
}
