package io.graflo.jdbc.dataset;

import io.graflo.jdbc.TargetConnection;
import io.graflo.spi.DataType;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.StateFormat;
import io.graflo.spi.table.TableState;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The table that holds the datasets' states, one row each. */
final class StateTable {
    private static final String TABLE = "graflo_datasets";

    private final TargetConnection database;
    private final String name;
    private final String table;

    /**
     * A row of it.
     *
     * @param pending a table that is complete and committed, and that has yet to get the dataset's name
     */
    record Entry(TableState state, @Nullable String pending) {}

    StateTable(TargetConnection database) {
        this.database = database;
        name = database.names().stored(TABLE);
        table = database.qualified(name);
    }

    /** Creates it unless it is there, and keeps other runs out until the connection closes. */
    void lock() throws SQLException {
        if (!database.dialect().tryLock(database, TABLE, this::create, "INSERT INTO " + table + " (id) VALUES ('')")) {
            throw new RunStoppedException("another run is writing to " + database.address() + "; wait until it ends");
        }
    }

    private void create() throws SQLException {
        if (!database.has(name)) {
            String text = database.dialect().typeName(DataType.TEXT);
            database.execute("CREATE TABLE IF NOT EXISTS " + table + " (id " + text + " PRIMARY KEY, state " + text
                    + ", pending " + text + ")");
        }
    }

    List<Entry> all() throws SQLException {
        List<Entry> entries = new ArrayList<>();
        if (database.has(name)) {
            for (@Nullable Object[] row : database.list("SELECT id, state, pending FROM " + table + " ORDER BY id")) {
                String place = "the state of '" + row[0] + "' in " + TABLE;
                entries.add(new Entry(StateFormat.read(String.valueOf(row[1]), place), (String) row[2]));
            }
        }
        return entries;
    }

    /** Writes a state, in the open transaction. */
    void put(TableState state, @Nullable String pending) throws SQLException {
        String id = state.label().id();
        database.execute("DELETE FROM " + table + " WHERE id = ?", id);
        database.execute(
                "INSERT INTO " + table + " VALUES (?, ?, NULLIF(?, ''))",
                id,
                StateFormat.write(state),
                Objects.toString(pending, ""));
    }
}
