package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.shop.ShopManifest;
import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest extends Workspace {
    private static final Path MANUAL = Path.of("../../docs/ingest.md");

    @Test
    void bindingsAreReadInTheResourcesAndTheFilesOrder() throws IOException {
        save("data/orders-b.csv", "id,name,number,channel\n1,last,a,web\n");
        save("data/orders-a.csv", "id,name,number,channel\n1,second,a,web\n");
        save("data/customers.jsonl", "{\"id\":1,\"name\":\"first\",\"email\":\"e\"}");
        save("data/other.csv", "id,number\n2,b\n");

        shop("").is(Cli.OK);

        assertThat(lines("customer")).isEqualTo(json("{'id':1,'name':'last','email':'e'}"));
    }

    @Test
    void summaryIsTheOneInTheManual() throws IOException {
        save(
                "orders.csv",
                orders(1200).replace(",note\n", "\n").replace(",n\n", "\n")
                        + "7,Al,x1,-1,2031-05-01,web\n7,Al,x2,5,2031-02-30,web\n");

        String out = shop("orders=orders.csv").is(Cli.SOME_FAILED).out();

        assertThat(Files.readString(MANUAL)).contains(out.replaceFirst("in \\d+\\.\\d s", "in 0.2 s"));
    }

    @Test
    void manualHasEveryOptionOfIngest() throws IOException {
        String help = run(ShopManifest.INSTANCE, "ingest --help").is(Cli.OK).out();
        List<String> options = Pattern.compile("(?m)^  (--[a-z-]+)")
                .matcher(help.substring(0, help.indexOf("\n\n", help.indexOf("\ningest ")))
                        + help.substring(help.indexOf("\nOptions of every command")))
                .results()
                .map(match -> "`" + match.group(1))
                .toList();

        assertThat(help).contains("Manifest 'shop'", "customers, orders", "Exit status");
        assertThat(options).contains("`--no-merge", "`--threads");
        assertThat(Files.readString(MANUAL)).contains(options);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            "" | name a command
            load | there is no command 'load'
            ingest | --to TARGET
            ingest --to | --to needs a value
            ingest --to --no-gzip | --to needs a value
            ingest --to a --to=b | --to is given twice
            ingest --to a --fast | there is no option --fast
            ingest --to a --no-gzip=1 | --no-gzip takes no value
            ingest --to a --threads 0 | --threads is a whole number from 1
            ingest --to a --engine flink | --engine is local or spark
            ingest --to a c.csv | 'c.csv' is not RESOURCE=FILE
            ingest --to a clients=c.csv | has no resource 'clients'
            """)
    void wrongUsageSaysWhatIsWrong(String commandLine, String message) {
        assertThat(run(ShopManifest.INSTANCE, commandLine).is(Cli.USAGE).err()).contains(message, "Usage: ingest");
    }

    @Test
    void inputThatCannotBeReadStopsTheRunBeforeItWrites() throws IOException {
        save("data/c.pdf", "");

        assertThat(shop("customers=c.csv").is(Cli.STOPPED).err()).contains("c.csv: no such file");
        assertThat(shop("customers=data/c.pdf").is(Cli.STOPPED).err()).contains("the extension names no format");
        assertThat(shop("").is(Cli.STOPPED).err()).contains("nothing to read", "matches ^orders");
        assertThat(folder.resolve("graph")).doesNotExist();
    }

    @Test
    void javaCodeRunsTheSameLoad() throws IOException {
        save("orders.csv", orders(5));

        Summary summary = new Ingest(ShopManifest.INSTANCE, "graph")
                .file("orders", Path.of("orders.csv"))
                .gzip(false)
                .run(RunOptions.builder().directory(folder).threads(2).build());

        assertThat(summary.records()).isEqualTo(Map.of("orders", 5L));
        assertThat(summary.stored())
                .contains(new Summary.Stored("vertex", "order", 5, 5, new Summary.Changes(5, 0, 0, 0)));
        assertThat(chunks("order")).containsExactly("vertices/order.000.jsonl");
    }
}
