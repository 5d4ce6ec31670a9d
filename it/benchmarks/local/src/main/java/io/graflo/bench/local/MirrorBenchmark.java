package io.graflo.bench.local;

import io.graflo.bench.Folders;
import io.graflo.bench.Program;
import io.graflo.bench.Results;
import io.graflo.bench.graph.staff.StaffManifest;
import io.graflo.cli.Cli;
import io.graflo.testing.PostgresServer;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.stream.Stream;

/** Loads a million rows into PostgreSQL, and then mirrors an export in which one in a hundred has changed. */
public final class MirrorBenchmark {
    private static final int ROWS = 1_000_000;
    private static final String SUBJECT = "1M rows into PostgreSQL, 1% changed";

    private MirrorBenchmark() {}

    /** A user's program. */
    public static void main(String[] arguments) {
        System.exit(Cli.run(StaffManifest.INSTANCE, arguments));
    }

    static void run() throws Exception {
        Path monday = Folders.data("staff-monday.csv", out -> export(out, false));
        Path tuesday = Folders.data("staff-tuesday.csv", out -> export(out, true));
        String address = PostgresServer.shared().newDatabase();
        double first = seconds(ingest(monday, address));
        long loaded = rowsWritten(address);
        // A day passes, in which the server vacuums the new tables.
        number(address, "VACUUM ANALYZE");
        double mirror = seconds(ingest(tuesday, address, "--mirror"));
        Results.share("Time of a mirror against the first load", SUBJECT, "s", mirror, first);
        Results.share(
                "Rows that a mirror writes against the first load",
                SUBJECT,
                "rows",
                (double) rowsWritten(address) - loaded,
                (double) loaded);
        Results.figure(
                "Heap in use for a mirror",
                SUBJECT,
                "MB",
                ingest(monday, address, "--mirror").peakHeap(128));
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

    private static Program ingest(Path file, String address, String... options) {
        Stream<String> arguments =
                Stream.concat(Stream.of("ingest", "staff=" + file, "--to", address), Stream.of(options));
        return Program.java(Program.FILES + "|graflo-jdbc|postgresql", MirrorBenchmark.class, arguments.toArray());
    }

    private static double seconds(Program program) throws IOException, InterruptedException {
        long start = System.nanoTime();
        program.run();
        return (System.nanoTime() - start) / 1e9;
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
