package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.readings.ReadingsManifest;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class WideNumbersTest extends Workspace {
    private Result ingest(String record) throws IOException {
        saveJson("r.jsonl", record);
        return run(ReadingsManifest.INSTANCE, "ingest --to graph readings=r.jsonl");
    }

    @Test
    void digitsReachTheTypesThatHoldThemAlsoThroughAFunction() throws IOException {
        ingest("{'id':9007199254740993.0,'exact':N,'text':N,'real':N,'raw':[N]}".replace("N", "12345678901234567.89"))
                .is(Cli.OK);

        assertThat(lines("reading"))
                .isEqualTo(json("{'id':9007199254740993,'exact':'12345678901234567.89','text':'12345678901234567.89',"
                        + "'real':1.2345678901234568e+16,'raw':[1.2345678901234568e+16]}"));
    }

    @Test
    void numberBeyondADoubleIsKeptOrFails() throws IOException {
        ingest("{'id':1,'exact':1e-400,'text':1e400,'real':1e400,'raw':1e400}\n{'id':1e-400}\n{'id':2,'real':-1e-400}")
                .is(Cli.SOME_FAILED);

        assertThat(lines("reading"))
                .isEqualTo(json(
                        "{'id':1,'exact':'0." + "0".repeat(399) + "1','text':'1e400','raw':'1" + "0".repeat(400) + "'}",
                        "{'id':2}"));
        assertThat(errors())
                .extracting(entry -> entry.get("nulled_fields"))
                .containsExactly(List.of("real"), List.of("id"), List.of("real"));
    }
}
