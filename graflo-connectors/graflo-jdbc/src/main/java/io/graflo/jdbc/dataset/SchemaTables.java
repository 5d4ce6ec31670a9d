package io.graflo.jdbc.dataset;

import io.graflo.jdbc.ColumnMetadata;
import io.graflo.jdbc.QueryRows;
import io.graflo.jdbc.TargetConnection;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.table.TableState;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/** The tables that the connection's schema really has. Their names are as the database has them. */
record SchemaTables(TargetConnection database) {
    /** The note of a table that has the mark. */
    static final String MARKED = "marked";

    /** Starts the name of a constraint that every row passes, by which a table of ours is told from its namesakes. */
    private static final String MARK = "graflo_built_";

    /** The constraint that marks a table. In H2 its name must be new to the schema. */
    String newMark() {
        return "CONSTRAINT " + database.names().quote(MARK + Long.toHexString(new Random().nextLong()))
                + " CHECK (1 = 1)";
    }

    private boolean isMarked(String table) throws SQLException {
        return database.list(database.dialect().constraintsQuery(), database.schema(), table).stream()
                .anyMatch(row -> String.valueOf(row[0]).startsWith(MARK));
    }

    /** Marks a table that the first release built, and gives its state with the note of that. */
    TableState mark(TableState state) throws SQLException {
        StorageNames names = new StorageNames(database, state);
        if (!isMarked(names.table())) {
            database.dialect().addUnchecked(database, names.tableSql(), newMark());
        }
        return StorageNames.noting(state, MARKED, "true");
    }

    /** Whether the table that this state is of is still there, and has not made way for someone else's. */
    boolean holds(TableState state) throws SQLException {
        String table = new StorageNames(database, state).table();
        return database.has(table) && (!state.storage().notes().containsKey(MARKED) || isMarked(table));
    }

    /** In H2, whether a view reads the table, which can then not be dropped. */
    boolean hasView(String table) throws SQLException {
        return database.hasRow(
                "SELECT 1 FROM information_schema.views WHERE POSITION(? IN view_definition) > 0",
                database.qualified(table));
    }

    /** The columns of a table, by their stored names. */
    Map<String, Column> columns(String table) throws SQLException {
        Map<String, Column> columns = new LinkedHashMap<>();
        List<String> key =
                ColumnMetadata.primaryKey(database, database.table(table)).columns();
        try (QueryRows none =
                database.query("SELECT * FROM " + database.qualified(table) + " WHERE 1 = 0", List.of())) {
            ColumnMetadata.columns(database, none.metadata(), none.columns(), key, false)
                    .forEach(column -> columns.put(column.name(), column));
        }
        return columns;
    }

    /** The columns that the table has now. One that someone else has added or changed has no profile. */
    List<Column> reconcile(TableState state) throws SQLException {
        StorageNames names = new StorageNames(database, state);
        Map<String, Column> actual = columns(names.table());
        List<Column> columns = new ArrayList<>();
        for (Column column : state.columns()) {
            Column found = actual.remove(names.column(column.name()));
            if (found != null) {
                columns.add(column.profile() != null && isAsMade(column, found) ? column : found.named(column.name()));
            }
        }
        actual.values()
                .forEach(column -> columns.add(column.named(database.names().unfold(column.name()))));
        return columns;
    }

    /** Whether the database's column still has the type that a run gave it. */
    private boolean isAsMade(Column made, Column actual) {
        if (database.dialect().nativeType(made) != null) {
            return Objects.equals(made.sqlType(), actual.sqlType());
        }
        if (made.type().kind() == DataType.Kind.DECIMAL && actual.type().equals(DataType.of(DataType.Kind.DECIMAL))) {
            return database.dialect().hasUnlimitedNumeric();
        }
        return made.type().item() == null
                ? made.type().equals(actual.type())
                : actual.type().item() != null
                        && made.type().element().kind()
                                == actual.type().element().kind();
    }
}
