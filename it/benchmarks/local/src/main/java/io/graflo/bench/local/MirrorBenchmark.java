package io.graflo.bench.local;

import io.graflo.bench.Data;
import io.graflo.bench.Folders;
import io.graflo.bench.Program;
import io.graflo.bench.Race;
import io.graflo.bench.Results;
import io.graflo.bench.Workload;
import io.graflo.bench.graph.staff.StaffManifest;
import io.graflo.cli.Cli;
import io.graflo.testing.PostgresServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Loads a million rows into PostgreSQL, and then mirrors an export in which one in a hundred has changed. It does so for
 * the two flat workloads, and for a narrow table of staff.
 */
public final class MirrorBenchmark {
    private static final int ROWS = 1_000_000;
    private static final String JARS = Program.FILES + "|graflo-jdbc|postgresql";

    private MirrorBenchmark() {}

    /** A user's program. */
    public static void main(String[] arguments) {
        System.exit(Cli.run(StaffManifest.INSTANCE, arguments));
    }

    static void run() throws Exception {
        List<Measures> all = List.of(
                measure(Workload.PRICES, "^((?:[^,]*,){5})", "$11"),
                measure(Workload.EVENTS, "(\"itemCount\":\")", "$12"),
                measure(
                        "staff",
                        Folders.data("staff-monday.csv", out -> export(out, false)),
                        Folders.data("staff-tuesday.csv", out -> export(out, true)),
                        MirrorBenchmark.class));
        for (Measures one : all) {
            Results.share(
                    "Time of the first mirror against the first load",
                    one.name,
                    "s",
                    one.seconds.apply("mirror"),
                    one.seconds.apply("first"));
        }
        for (Measures one : all) {
            Results.share(
                    "Time of the next day's mirror against the first load",
                    one.name,
                    "s",
                    one.seconds.apply("next"),
                    one.seconds.apply("first"));
        }
        for (Measures one : all) {
            Results.share(
                    "Rows that a mirror writes against the first load", one.name, "rows", one.written, one.loaded);
        }
        for (Measures one : all) {
            Results.figure("Heap in use for a mirror", one.name, "MB", one.heap);
        }
    }

    private record Measures(
            String name, Function<String, Double> seconds, double loaded, double written, double heap) {}

    /** On Tuesday, each hundredth row has that replacement: a price or a count has another digit in front. */
    private static Measures measure(Workload workload, String pattern, String replacement) throws Exception {
        Path monday = Data.file(workload, ROWS);
        Path tuesday = Folders.data("tuesday-" + monday.getFileName(), out -> {
            try (BufferedReader lines = Files.newBufferedReader(monday)) {
                int number = 0;
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    out.write((++number % 100 == 0 ? line.replaceFirst(pattern, replacement) : line) + "\n");
                }
            }
        });
        return measure(workload.id(), monday, tuesday, Workload.class, workload.id());
    }

    private static Measures measure(String resource, Path monday, Path tuesday, Class<?> main, String... start)
            throws Exception {
        String address = PostgresServer.shared().newDatabase();
        BiFunction<Path, List<String>, Program> ingest = (file, options) -> Program.java(
                JARS,
                main,
                Stream.of(List.of(start), List.of("ingest", resource + "=" + file, "--to", address), options)
                        .flatMap(List::stream)
                        .toArray());
        Race.Run empty = () -> PostgresBenchmark.empty(address);
        ingest.apply(tuesday, List.of()).run();
        List<String> fresh = PostgresBenchmark.digests(address);
        // The rows that the server has written, after the first load and after the mirror.
        long[] written = new long[2];
        Program mirrorBack = ingest.apply(monday, List.of("--mirror"));
        Function<String, Double> seconds = new Race()
                .add("first", empty, ingest.apply(monday, List.of())::run)
                .add("mirror", () -> written[0] = passDay(address), ingest.apply(tuesday, List.of("--mirror"))::run)
                .add(
                        "next",
                        () -> {
                            written[1] = passDay(address);
                            if (!fresh.equals(PostgresBenchmark.digests(address))) {
                                throw new IllegalStateException("the mirror differs from a fresh load");
                            }
                        },
                        mirrorBack::run)
                .medians(Integer.getInteger("bench.rounds", 3));
        Measures measures = new Measures(
                resource,
                seconds,
                (double) written[0],
                (double) written[1] - written[0],
                ingest.apply(tuesday, List.of("--mirror")).peakHeap(128));
        empty.run();
        return measures;
    }

    /** Of each 400 people on Tuesday, one has a new phone, one has none, one has moved and one has made way for another. */
    private static void export(Writer out, boolean tuesday) throws IOException {
        out.write("id,name,phone,hired,team\n");
        for (int row = 0; row < ROWS; row++) {
            int event = tuesday ? row % 400 : -1;
            int id = event == 0 ? ROWS + row : row;
            String phone = event == 100 ? "" : "+44 20 " + (event == 200 ? 1 : 7) + (1_000_000 + row);
            out.write(id + ",Person " + id + "," + phone + "," + LocalDate.ofEpochDay(10_000 + row % 9_000) + ",Team "
                    + (row + (event == 300 ? 1 : 0)) % 5_000 + "\n");
        }
    }

    /** In a day the server vacuums its tables. Gives the rows that were written so far. */
    private static long passDay(String address) throws SQLException {
        long written = rowsWritten(address);
        number(address, "VACUUM ANALYZE");
        return written;
    }

    /** As the server has counted them. A session reports its counts as it ends. */
    private static long rowsWritten(String address) throws SQLException {
        while (number(address, "SELECT count(*) FROM pg_stat_activity, pg_sleep(0.1) WHERE application_name = 'graflo'")
                > 0) {
            Thread.onSpinWait();
        }
        return number(address, "SELECT sum(n_tup_ins + n_tup_upd + n_tup_del) FROM pg_stat_user_tables");
    }

    /** Runs a statement, and gives its one number if it has any. */
    private static long number(String address, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(address);
                Statement statement = connection.createStatement()) {
            return statement.execute(sql) && statement.getResultSet().next()
                    ? statement.getResultSet().getLong(1)
                    : 0;
        }
    }
}
