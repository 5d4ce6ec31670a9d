package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.readings.ReadingsManifest;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FatalErrorsTest extends Workspace {
    @ParameterizedTest
    @CsvSource({
        "assert, 1, AssertionError: no gauge (at Gauge.java:",
        "assert, 3, AssertionError: no gauge (at Gauge.java:",
        "recurse, 3, StackOverflowError (at Gauge.java:",
        "initialize, 1, caused by java.lang.NumberFormatException",
        "interrupted, 1, interrupted",
        "interrupted, 3, interrupted",
        "flag, 1, interrupted",
        "flag, 3, interrupted"
    })
    void errorOrInterruptStopsTheRunAndNamesTheRecord(String value, int threads, String cause) throws IOException {
        save("r.csv", "id,value,exact\n" + "1,1,\n".repeat(9000) + "2,x,\n3," + value + ",\n" + "4,4,\n".repeat(9000));

        Result result = run(ReadingsManifest.INSTANCE, "ingest --to graph readings=r.csv --threads " + threads);
        boolean interrupted = Thread.interrupted();

        assertThat(result.is(Cli.STOPPED).err())
                .startsWith("error: r.csv:9003: ")
                .contains(cause)
                .hasLineCount(1);
        assertThat(errors()).extracting(entry -> entry.get("line")).startsWith(9002L);
        assertThat(folder.resolve("graph")).doesNotExist();
        if (threads == 1) {
            assertThat(interrupted).as("the caller's flag").isEqualTo(cause.equals("interrupted"));
        }
    }
}
