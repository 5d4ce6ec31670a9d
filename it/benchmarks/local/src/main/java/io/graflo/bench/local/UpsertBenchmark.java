package io.graflo.bench.local;

import io.graflo.bench.Folders;
import io.graflo.bench.Program;
import io.graflo.bench.Results;
import io.graflo.bench.graph.tables.TablesManifest;
import io.graflo.cli.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Measures how {@code build} scales: with the size of a change, with threads, and with the number of failed records. */
public final class UpsertBenchmark {
    private static final int ROWS = Integer.getInteger("bench.rows", 5_000_000);
    private static final int CHANGED = 500;
    private static final int HEAP = 128;

    private UpsertBenchmark() {}

    /** A user's program. It takes the folder to run in, the status that it should end with, and its command line. */
    public static void main(String[] arguments) {
        String[] command = Arrays.copyOfRange(arguments, 2, arguments.length);
        System.exit(Cli.run(TablesManifest.INSTANCE, Map.of(), Path.of(arguments[0]), System.out, System.err, command)
                ^ Integer.parseInt(arguments[1]));
    }

    static void run() throws Exception {
        Path orders = DatasetsBenchmark.orders(ROWS);
        Path lake = Folders.fresh("lake");
        Program.Usage first = build(orders, Cli.OK, "upserted", lake).usage();
        Program.Usage second = build(changes(), Cli.OK, "upserted", lake).usage();
        requireChanged(lake.resolve("upserted"));
        Results.share(
                "CPU time of upserting 1,000 new and recent rows into Parquet, against the first build",
                "flattened",
                "s",
                second.cpu(),
                first.cpu());

        for (String dataset : List.of("orders", "upserted")) {
            Folders.delete(lake);
            Program.Usage use =
                    build(orders, Cli.OK, dataset, lake, "--threads", "16").usage();
            Results.share(
                    "The busiest thread's share of `build`'s CPU time, of 16",
                    dataset.equals("orders") ? "replace" : "upsert",
                    "s",
                    use.busiest(),
                    use.cpu());
        }

        Path errors = Folders.fresh("errors.jsonl.gz");
        Path input = DatasetsBenchmark.orders(ROWS / 5);
        Results.figure(
                "Heap in use when every record of `build` fails",
                "a fifth of the rows",
                "MB",
                build(input, Cli.SOME_FAILED, "failing", lake, "--errors", errors.toString())
                        .peakHeap(HEAP));
        Results.figure(
                "Heap in use when they are replayed",
                "a fifth of the rows",
                "MB",
                build(
                                input,
                                Cli.SOME_FAILED,
                                "failing",
                                lake,
                                "--replay",
                                errors.toString(),
                                "--errors",
                                Folders.fresh("again.jsonl.gz").toString())
                        .peakHeap(HEAP));
    }

    private static Program build(Path input, int status, String dataset, Path target, String... options) {
        Stream<Object> arguments = Stream.of(input.resolveSibling(""), status, "build", dataset, "--to", target);
        return Program.java(
                DatasetsBenchmark.JARS,
                UpsertBenchmark.class,
                Stream.concat(arguments, Stream.of(options)).toArray());
    }

    /** Later versions of every tenth of the latest orders, and as many new ones. */
    private static Path changes() throws IOException {
        return Folders.data("changes-" + ROWS + "/orders.jsonl", out -> {
            Random random = new Random(2);
            for (int i = 0; i < CHANGED; i++) {
                DatasetsBenchmark.order(ROWS - 1 - 10 * i, ROWS + i, random, out);
                DatasetsBenchmark.order(ROWS + i, ROWS + i, random, out);
            }
        });
    }

    private static void requireChanged(Path table) throws SQLException {
        try (Connection connection = DuckDb.connect();
                Statement statement = connection.createStatement();
                ResultSet right = statement.executeQuery("SELECT count(*) = " + (ROWS + CHANGED)
                        + " AND count(DISTINCT id) = count(*) AND count_if(epoch(updated_at) <> 1700000000 + 7 * id) = "
                        + CHANGED + " FROM '" + table + "/*.parquet'")) {
            if (!right.next() || !right.getBoolean(1)) {
                throw new IllegalStateException(table + " does not have the changed rows");
            }
        }
    }
}
