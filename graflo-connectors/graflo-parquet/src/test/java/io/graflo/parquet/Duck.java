package io.graflo.parquet;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.StringJoiner;

/** DuckDB, as an independent reader and writer of Parquet. It downloads nothing. */
public final class Duck {
    private Duck() {}

    /** Runs the SQL, and gives each row as its values with {@code |} between them. */
    public static List<String> run(String sql) {
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("threads", "1");
        List<String> rows = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:", settings);
                Statement statement = connection.createStatement()) {
            statement.execute("SET TimeZone = 'UTC'");
            if (statement.execute(sql)) {
                ResultSet result = statement.getResultSet();
                while (result.next()) {
                    StringJoiner row = new StringJoiner("|");
                    for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                        row.add(result.getString(i));
                    }
                    rows.add(row.toString());
                }
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return rows;
    }

    /** The rows of a plain read of the folder, as text. */
    public static List<String> rows(Path folder) {
        return run("SELECT COLUMNS(*)::VARCHAR FROM '" + folder + "/**/*.parquet'");
    }

    /** Each column of a plain read of the folder, with its type. */
    public static List<String> columns(Path folder) {
        return run("SELECT column_name || ' ' || column_type FROM (DESCRIBE FROM '" + folder + "/**/*.parquet')");
    }
}
