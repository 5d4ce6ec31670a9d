package io.graflo.jdbc.dataset;

import io.graflo.jdbc.SqlConnection;
import io.graflo.spi.DataType;
import io.graflo.spi.table.StateFormat;
import io.graflo.spi.table.TableState;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The table that holds the datasets' states, one row each. */
final class StateTable {
    static final String TABLE = "graflo_datasets";

    private final SqlConnection database;
    private final String table;

    /**
     * A row of it.
     *
     * @param pending a table that is complete and committed, and that has yet to get the dataset's name
     */
    record Entry(TableState state, @Nullable String pending) {}

    StateTable(SqlConnection database, DatasetSyntax syntax) {
        this.database = database;
        table = syntax.qualified(syntax.stored(TABLE));
    }

    void create(DatasetSyntax syntax) throws SQLException {
        String text = syntax.type(DataType.TEXT);
        database.execute("CREATE TABLE IF NOT EXISTS " + table + " (id " + text + " PRIMARY KEY, state " + text
                + ", pending " + text + ")");
    }

    List<Entry> all() throws SQLException {
        List<Entry> entries = new ArrayList<>();
        for (@Nullable Object[] row : database.list("SELECT id, state, pending FROM " + table + " ORDER BY id")) {
            String place = "the state of '" + row[0] + "' in " + TABLE;
            entries.add(new Entry(StateFormat.read(String.valueOf(row[1]), place), (String) row[2]));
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

    /** Inserts a row that is never committed, and says whether it could: until this connection closes, no other can. */
    boolean tryHold() throws SQLException {
        database.execute("SET LOCK_TIMEOUT 1");
        try {
            database.execute("INSERT INTO " + table + " (id) VALUES ('')");
            return true;
        } catch (SQLException held) {
            return false;
        }
    }
}
