package io.graflo.bench.local;

import io.graflo.bench.Folders;
import io.graflo.bench.Program;
import io.graflo.bench.Race;
import io.graflo.bench.Results;
import io.graflo.bench.graph.tables.TablesManifest;
import io.graflo.cli.Cli;
import io.graflo.testing.PostgresServer;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Function;

/** Times whole processes that build Parquet tables. */
public final class DatasetsBenchmark {
    private static final int MILLION = 1_000_000;
    static final String JARS = Program.FILES + "|parquet|snappy|zstd|brotli|lz4|slf4j|graflo-jdbc|postgresql";
    private static final List<String> STATES = List.of("open", "paid", "shipped", "returned");

    private DatasetsBenchmark() {}

    /** A user's program. It takes the folder to run in, the address of the source database, and a dataset and its target. */
    public static void main(String[] arguments) {
        Map<String, String> environment = Map.of("GRAFLO_SOURCE_URL", arguments[1]);
        System.exit(Cli.run(
                TablesManifest.INSTANCE,
                environment,
                Path.of(arguments[0]),
                System.out,
                System.err,
                "build",
                arguments[2],
                "--to",
                arguments[3]));
    }

    static void run() throws Exception {
        Path orders = orders(MILLION);
        Path lake = Folders.fresh("lake");
        Path duck = Folders.fresh("duck");
        for (String dataset : List.of("orders", "lines")) {
            Function<String, Double> seconds = new Race()
                    .add("ours", lake, build(orders, "", dataset, lake))
                    .add("duck", duck, DuckDb.program(dataset, false, 2, orders, duck))
                    .medians(3);
            requireSameRows(lake.resolve(dataset), duck);
            String subject = dataset.equals("orders") ? "flattened" : "plucked";
            Results.faster(
                    "Nested JSON Lines to Parquet, against DuckDB",
                    subject,
                    "s",
                    seconds.apply("ours"),
                    seconds.apply("duck"));
        }

        String database = parts();
        Path second = Folders.fresh("second");
        Function<String, Double> seconds = new Race()
                .add("reflect", lake, build(orders, database, "reflected", lake))
                .add("learn", second, build(orders, database, "learned", second))
                .medians(7);
        requireSameRows(lake.resolve("reflected"), second.resolve("learned"));
        Results.faster(
                "`reflect` against `learn`",
                "a table in PostgreSQL",
                "s",
                seconds.apply("reflect"),
                seconds.apply("learn"));

        Folders.delete(lake);
        Results.figure(
                "Heap in use for 10M rows to Parquet",
                "flattened",
                "MB",
                build(orders(10 * MILLION), "", "orders", lake).peakHeap(512));
    }

    private static Program build(Path orders, String database, String dataset, Path target) {
        return Program.java(JARS, DatasetsBenchmark.class, orders.resolveSibling(""), database, dataset, target);
    }

    /** The second table's rows are cast to the first one's types, since each learner picks its own. */
    static void requireSameRows(Path ours, Path theirs) throws SQLException {
        try (Connection connection = DuckDb.connect();
                Statement statement = connection.createStatement()) {
            statement.execute("SET TimeZone = 'UTC'; CREATE TABLE ours AS FROM '" + ours + "/**/*.parquet';"
                    + "CREATE TABLE theirs AS FROM ours LIMIT 0; INSERT INTO theirs BY NAME FROM '" + theirs
                    + "/**/*.parquet'");
            try (ResultSet same = statement.executeQuery(
                    "SELECT (SELECT sum(hash(ours)) FROM ours) = (SELECT sum(hash(theirs)) FROM theirs)")) {
                if (!same.next() || !same.getBoolean(1)) {
                    throw new IllegalStateException(ours + " and " + theirs + " have different rows");
                }
            }
        }
    }

    static Path orders(int rows) throws IOException {
        return Folders.data("orders-" + rows + "/orders.jsonl", out -> {
            Random random = new Random(1);
            for (int id = 0; id < rows; id++) {
                order(id, id, random, out);
            }
        });
    }

    static void order(int id, int tick, Random random, Writer out) throws IOException {
        int customer = random.nextInt(200_000);
        StringJoiner lines = new StringJoiner(",");
        for (int line = random.nextInt(3); line >= 0; line--) {
            lines.add("{\"sku\":\"SKU-" + random.nextInt(5_000) + "\",\"quantity\":" + (1 + random.nextInt(5))
                    + ",\"price\":" + random.nextInt(20_000) / 100.0 + "}");
        }
        out.write("{\"id\":" + id + ",\"status\":\"" + STATES.get(random.nextInt(4)) + "\",\"updated_at\":\""
                + Instant.ofEpochSecond(1_700_000_000L + 7L * tick) + "\",\"total\":" + random.nextInt(100_000) / 100.0
                + ",\"paid\":" + random.nextBoolean() + ",\"customer\":{\"id\":" + customer + ",\"name\":\"Customer "
                + customer
                + "\",\"email\":" + (customer % 10 == 0 ? "null" : "\"user" + customer + "@example.com\"")
                + ",\"address\":{\"city\":\"City " + customer % 500 + "\",\"zip\":\"Z" + customer % 90_000
                + "\"}},\"lines\":["
                + lines + "]}\n");
    }

    /** The address of a database with a million rows of ten typed columns, on a server of this process's own. */
    private static String parts() throws SQLException {
        String address = PostgresServer.shared().newDatabase();
        try (Connection connection = DriverManager.getConnection(address);
                Statement statement = connection.createStatement()) {
            statement.execute("""
                    CREATE TABLE parts (id INTEGER PRIMARY KEY, code VARCHAR(12) NOT NULL, name VARCHAR(40) NOT NULL,
                      stock SMALLINT NOT NULL, shelf INTEGER NOT NULL, price NUMERIC(8, 2), weight DOUBLE PRECISION,
                      active BOOLEAN NOT NULL, added DATE, changed TIMESTAMP NOT NULL);
                    INSERT INTO parts SELECT i, 'P' || i, 'Part ' || i % 9973, i % 500, i % 70001, i % 99991 / 100.0,
                      i % 977 / 7.0, i % 3 = 0, DATE '2020-01-01' + i % 2000, TIMESTAMP '2024-01-01' + i * INTERVAL '1 second'
                    FROM generate_series(1, 1000000) AS numbers (i)""");
            // The first reader of new rows would pay for marking them as committed.
            statement.execute("VACUUM FREEZE parts");
        }
        return address;
    }
}
