package io.graflo.jdbc.graph;

import io.graflo.jdbc.TargetConnection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The table that says how far each source of a graph was read. */
final class CheckpointTable {
    private final TargetConnection database;
    private final String name;

    CheckpointTable(TargetConnection database) {
        this.database = database;
        name = database.names().stored("_graflo_checkpoints");
    }

    /** Makes the table, which ends a transaction of H2. */
    void create() throws SQLException {
        database.execute("CREATE TABLE IF NOT EXISTS " + database.qualified(name) + " (stream "
                + database.dialect().keyType() + " PRIMARY KEY, reached "
                + database.dialect().keyType() + " NOT NULL)");
    }

    Map<String, String> read() throws SQLException {
        Map<String, String> checkpoints = new HashMap<>();
        if (database.has(name)) {
            database.forEach(
                    "SELECT stream, reached FROM " + database.qualified(name),
                    List.of(),
                    row -> checkpoints.put(String.valueOf(row[0]), String.valueOf(row[1])));
        }
        return checkpoints;
    }

    void write(Map<String, String> checkpoints) throws SQLException {
        if (!database.has(name)) {
            create();
        }
        for (Map.Entry<String, String> checkpoint : checkpoints.entrySet()) {
            database.execute("DELETE FROM " + database.qualified(name) + " WHERE stream = ?", checkpoint.getKey());
            database.execute(
                    "INSERT INTO " + database.qualified(name) + " VALUES (?, ?)",
                    checkpoint.getKey(),
                    checkpoint.getValue());
        }
    }
}
