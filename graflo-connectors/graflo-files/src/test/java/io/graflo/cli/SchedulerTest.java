package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.shop.ShopManifest;
import io.graflo.testing.RecordedLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a scheduler needs of the command line. */
class SchedulerTest extends Workspace {
    private Map<String, Object> summary() throws IOException {
        return parse(text("run.json"));
    }

    @Test
    void theSummaryIsAsTheManualShowsIt() throws IOException {
        save("data/customers.csv", "id,name,email\n1,Ada,a\nx,Bo,b\n");
        save("data/orders.csv", "not a file of orders");

        shop("customers --summary run.json --max-record-bytes 100M").is(Cli.SOME_FAILED);

        String page = Files.readString(Path.of("../../docs/scheduling.md"));
        Map<String, Object> shown = parse(page.substring(page.indexOf("```json") + 7, page.indexOf("}\n```") + 1));
        Map<String, Object> written = summary();
        assertThat(written).containsOnlyKeys(shown.keySet());
        written.keySet().removeAll(List.of("started", "seconds"));
        assertThat(shown).containsAllEntriesOf(written);
    }

    @Test
    void aRunThatStopsReplacesTheLastSummary() throws IOException {
        save("c.csv", "id\n1\nx\n");

        shop("customers=c.csv --summary=run.json --max-doc-errors 0").is(Cli.STOPPED);
        assertThat(summary())
                .containsEntry("status", "stopped")
                .containsEntry("stored", List.of())
                .containsEntry("error_file", ERRORS);
        assertThat(summary().get("problems").toString()).contains("--max-doc-errors");

        shop("--summary run.json --no-such-option").is(Cli.USAGE);
        assertThat(summary()).containsEntry("status", "usage").containsEntry("exit_status", 2L);

        run(ShopManifest.INSTANCE, "ingest customers=c.csv --summary run.json --to jdbc:none:x?password=hunter2")
                .is(Cli.STOPPED);
        assertThat(text("run.json")).contains("jdbc:none").doesNotContain("hunter2");
    }

    @Test
    void aSummaryThatCannotBeWrittenStopsTheRunBeforeItStarts() throws IOException {
        save("c.csv", "id\n1\n");

        assertThat(shop("customers=c.csv --summary no/run.json").is(Cli.STOPPED).err())
                .containsOnlyOnce("cannot write the summary");
        assertThat(folder.resolve("graph")).doesNotExist();
    }

    @Test
    void sizesHaveUnits() throws IOException {
        save("c.csv", "id,name\n1," + "a".repeat(2000) + "\n");

        shop("customers=c.csv --max-record-bytes 1.5k").is(Cli.STOPPED);
        shop("customers=c.csv --max-record-bytes 2KiB").is(Cli.OK);
        assertThat(shop("customers=c.csv --max-record-bytes 2G").is(Cli.USAGE).err())
                .contains("such as 4096, 64K or 100M");
    }

    @Test
    void aResourceWithoutAConnectorNeedsAFile() {
        assertThat(shop("reviews").is(Cli.USAGE).err()).contains("'reviews' has no connector");
    }

    @Test
    void logsOnlyIfAsked() throws IOException {
        save("c.csv", "id\n1\nx\n");

        assertThat(RecordedLog.of(() -> shop("customers=c.csv"))).isEmpty();
        assertThat(String.join("\n", RecordedLog.of(() -> shop("customers=c.csv --log"))))
                .contains(
                        "io.graflo INFO ingest of 'shop' into graph: started",
                        "DEBUG customers: reading c.csv",
                        "WARNING ingest of 'shop' into graph: customers: value did not fit (customer.id): 1, the first at c.csv:3",
                        "records: 2, failures: 1");
    }
}
