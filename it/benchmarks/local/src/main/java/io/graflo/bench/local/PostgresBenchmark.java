package io.graflo.bench.local;

import io.graflo.bench.Data;
import io.graflo.bench.Facts;
import io.graflo.bench.Folders;
import io.graflo.bench.Program;
import io.graflo.bench.Race;
import io.graflo.bench.Results;
import io.graflo.bench.Workload;
import io.graflo.graph.StoredGraph;
import io.graflo.testing.PostgresServer;
import java.io.BufferedOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/**
 * A first load into PostgreSQL, beside {@code COPY} of files that hold its finished rows, followed by the same primary and
 * foreign keys. GraFlo's time includes the start of its JVM. {@code -Dbench.rows} sets the number of records, and {@code -Dbench.workload} their kind.
 */
final class PostgresBenchmark {
    private static final int RECORDS = Integer.getInteger("bench.rows", 500_000);
    private static final String JARS = Program.FILES + "|graflo-jdbc|postgresql";
    private static final String USERS_TABLES =
            "relkind = 'r' AND relnamespace = 'public'::regnamespace AND relname NOT LIKE '\\_graflo%'";

    private PostgresBenchmark() {}

    static void run() throws Exception {
        String address = PostgresServer.shared().newDatabase();
        try (Connection database = DriverManager.getConnection(address)) {
            for (String workload :
                    System.getProperty("bench.workload", "prices,events").split(",", -1)) {
                race(Workload.named(workload), address, database);
            }
        }
    }

    private static void race(Workload workload, String address, Connection database) throws Exception {
        Path input = Data.file(workload, RECORDS);
        Program ours = Program.java(
                JARS, Workload.class, workload.id(), "ingest", workload.id() + "=" + input, "--to", address);
        Race.Run empty = () -> empty(address);
        empty.run();
        ours.run();
        Path directory = Folders.fresh("graph");
        Program.ingest(workload, input, directory, "--no-gzip").run();
        facts(workload, address).requireSame("a directory", Facts.ofDirectory(directory));

        CopyManager copy = database.unwrap(PGConnection.class).getCopyAPI();
        List<String> tables =
                column(database, "SELECT oid::regclass FROM pg_class WHERE " + USERS_TABLES + " ORDER BY oid");
        List<String> creating = column(database, """
                SELECT format('CREATE TABLE %s (%s)', attrelid::regclass, string_agg(concat_ws(' ', quote_ident(attname),
                    format_type(atttypid, atttypmod), 'COLLATE ' || nullif(attcollation, 0)::regcollation,
                    CASE WHEN attnotnull THEN 'NOT NULL' END), ', ' ORDER BY attnum))
                FROM pg_attribute JOIN pg_class ON oid = attrelid WHERE attnum > 0 AND\s""" + USERS_TABLES + " GROUP BY attrelid");
        List<String> keys = column(
                database,
                "SELECT format('ALTER TABLE %s ADD %s', conrelid::regclass, pg_get_constraintdef(k.oid))"
                        + " FROM pg_constraint k JOIN pg_class t ON t.oid = conrelid WHERE " + USERS_TABLES
                        + " ORDER BY contype DESC");
        Path files = Files.createDirectories(Folders.fresh("copy"));
        for (String table : tables) {
            try (OutputStream out =
                    new BufferedOutputStream(Files.newOutputStream(files.resolve(tables.indexOf(table) + ".txt")))) {
                copy.copyOut("COPY " + table + " TO STDOUT", out);
            }
        }
        Race.Run theirs = () -> {
            execute(database, creating);
            for (String table : tables) {
                try (InputStream in = Files.newInputStream(files.resolve(tables.indexOf(table) + ".txt"))) {
                    copy.copyIn("COPY " + table + " FROM STDIN", in);
                }
            }
            execute(database, keys);
        };
        List<String> loaded = digests(address);
        empty.run();
        theirs.run();
        if (!loaded.equals(digests(address))) {
            throw new IllegalStateException("COPY gives other rows");
        }

        Function<String, Double> seconds = new Race()
                .add("ours", empty, ours::run)
                .add("theirs", empty, theirs)
                .medians(Integer.getInteger("bench.rounds", 3));
        Results.times(
                "A first load into PostgreSQL, against COPY and the same keys",
                workload.id(),
                "s",
                seconds.apply("ours"),
                seconds.apply("theirs"));
    }

    private static Facts facts(Workload workload, String address) {
        Facts facts = new Facts();
        try (StoredGraph graph = StoredGraph.open(workload.manifest(), address)) {
            graph.vertices().forEach(facts::vertex);
            graph.edges().forEach(facts::edge);
        }
        return facts;
    }

    static void empty(String address) throws SQLException {
        try (Connection database = DriverManager.getConnection(address)) {
            execute(database, List.of("DROP SCHEMA public CASCADE", "CREATE SCHEMA public", "CHECKPOINT"));
        }
    }

    /** For each of a graph's tables, a digest of its rows but for their marks, which depend on the transaction. */
    static List<String> digests(String address) throws SQLException {
        try (Connection database = DriverManager.getConnection(address)) {
            List<String> digests = new ArrayList<>();
            for (String query : column(database, """
                    SELECT format('SELECT count(*) || '' '' || sum(hashtext(ROW(%s)::text)) FROM %s',
                        string_agg(quote_ident(attname), ', ' ORDER BY attname), attrelid::regclass)
                    FROM pg_attribute JOIN pg_class ON oid = attrelid WHERE attnum > 0 AND attname <> '_graflo_row' AND\s""" + USERS_TABLES + " GROUP BY attrelid, relname ORDER BY relname")) {
                digests.addAll(column(database, query));
            }
            return digests;
        }
    }

    private static List<String> column(Connection database, String query) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Statement statement = database.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }

    private static void execute(Connection database, List<String> statements) throws SQLException {
        try (Statement statement = database.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }
}
