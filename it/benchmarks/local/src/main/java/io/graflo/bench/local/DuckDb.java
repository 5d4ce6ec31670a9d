package io.graflo.bench.local;

import io.graflo.bench.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/**
 * Runs a script in DuckDB. In it, <code>${input}</code> is a file and <code>${out}</code> a folder, and a line that
 * starts with {@code merge:} or {@code keep:} counts only in that mode.
 */
public final class DuckDb {
    private DuckDb() {}

    /** Takes the script's name, the mode, the number of threads, the input and the output. */
    public static void main(String[] arguments) throws IOException, SQLException {
        String script = Texts.of(arguments[0] + ".sql")
                .replaceAll("(?m)^" + arguments[1] + ":", "")
                .replaceAll("(?m)^(merge|keep):.*", "")
                .replace("${input}", arguments[3].replace("'", "''"))
                .replace(
                        "${out}",
                        Files.createDirectories(Path.of(arguments[4]))
                                .toString()
                                .replace("'", "''"));
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute("SET threads = " + Integer.parseInt(arguments[2]) + ";" + script);
        }
    }

    static Connection connect() throws SQLException {
        return DriverManager.getConnection(
                "jdbc:duckdb:;autoinstall_known_extensions=false;autoload_known_extensions=false");
    }

    static Program program(String script, boolean merge, int threads, Path input, Path output) {
        return Program.java("duckdb_jdbc", DuckDb.class, script, merge ? "merge" : "keep", threads, input, output);
    }
}
