package io.graflo.testing;

import io.graflo.jdbc.SqlConnection;
import io.graflo.jdbc.TargetConnection;
import io.graflo.spi.Address;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;

/** Runs a test's own statements. */
public final class Sql {
    private Sql() {}

    /** Runs and commits them. */
    public static void execute(String url, String... statements) {
        TargetConnection.write(new Address(url, null, null), database -> {
            try (database) {
                for (String statement : statements) {
                    database.execute(statement);
                }
                database.connection().commit();
                return url;
            }
        });
    }

    /** The rows of a query. */
    public static List<List<Object>> rows(String url, String query) {
        return SqlConnection.read(new Address(url, null, null), database -> {
            try (database) {
                return rows(database, query);
            }
        });
    }

    /** The rows of a query on a connection that is open. */
    public static List<List<Object>> rows(SqlConnection database, String query) throws SQLException {
        return database.list(query).stream().map(Arrays::asList).toList();
    }
}
