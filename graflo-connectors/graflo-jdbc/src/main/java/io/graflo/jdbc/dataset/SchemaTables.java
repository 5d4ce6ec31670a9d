package io.graflo.jdbc.dataset;

import io.graflo.jdbc.ColumnMetadata;
import io.graflo.jdbc.QueryRows;
import io.graflo.jdbc.SqlConnection;
import io.graflo.jdbc.SqlNames;
import io.graflo.spi.Column;
import io.graflo.spi.table.TableState;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The tables that the connection's schema really has. Their names are as the database has them. */
final class SchemaTables {
    /** The note of a table that was created with the mark. */
    static final String MARKED = "marked";

    /** Starts the name of a constraint that every row passes, by which a table of ours is told from its namesakes. */
    private static final String MARK = "graflo_built_";

    private final SqlConnection database;
    private final DatasetSyntax syntax;

    SchemaTables(SqlConnection database, DatasetSyntax syntax) {
        this.database = database;
        this.syntax = syntax;
    }

    /** Whether the name is taken, be it by a view or an index. */
    boolean has(String table) throws SQLException {
        String query = syntax.isPostgres()
                ? "SELECT 1 FROM pg_catalog.pg_class t JOIN pg_catalog.pg_namespace s ON s.oid = t.relnamespace"
                        + " WHERE s.nspname = ? AND t.relname = CAST(? AS name)"
                : "SELECT 1 FROM information_schema.tables WHERE table_schema = ?1 AND table_name = ?2 UNION ALL"
                        + " SELECT 1 FROM information_schema.synonyms WHERE synonym_schema = ?1 AND synonym_name = ?2";
        return !database.list(query, syntax.schema(), table).isEmpty();
    }

    /** The constraint that marks a new table. In H2 its name must be new to the schema. */
    String newMark() {
        return "CONSTRAINT " + syntax.quote(MARK + Long.toHexString(new Random().nextLong())) + " CHECK (1 = 1)";
    }

    /** Whether the table that this state is of is still there, and has not made way for someone else's. */
    boolean holds(TableState state) throws SQLException {
        String table = new StorageNames(syntax, state).table();
        if (!has(table) || !state.storage().notes().containsKey(MARKED)) {
            return has(table);
        }
        String constraints = syntax.isPostgres()
                ? "SELECT conname FROM pg_catalog.pg_constraint k JOIN pg_catalog.pg_class t ON t.oid = k.conrelid"
                        + " JOIN pg_catalog.pg_namespace s ON s.oid = t.relnamespace WHERE s.nspname = ? AND t.relname = ?"
                : "SELECT constraint_name FROM information_schema.table_constraints WHERE table_schema = ? AND table_name = ?";
        return database.list(constraints, syntax.schema(), table).stream()
                .anyMatch(row -> String.valueOf(row[0]).startsWith(MARK));
    }

    /** In H2, whether a view reads the table, which can then not be dropped. */
    boolean hasView(String table) throws SQLException {
        return !database.list(
                        "SELECT 1 FROM information_schema.views WHERE POSITION(? IN view_definition) > 0",
                        syntax.qualified(table))
                .isEmpty();
    }

    ColumnMetadata.PrimaryKey primaryKey(String table) throws SQLException {
        return ColumnMetadata.primaryKey(database.connection(), new SqlNames.TableName(syntax.schema(), table));
    }

    /** The columns of a table, by their stored names. */
    Map<String, Column> columns(String table) throws SQLException {
        Map<String, Column> columns = new LinkedHashMap<>();
        List<String> key = primaryKey(table).columns();
        try (QueryRows none = database.query("SELECT * FROM " + syntax.qualified(table) + " WHERE 1 = 0", List.of())) {
            for (Column column :
                    ColumnMetadata.columns(database.connection(), none.metadata(), none.columns(), key, false)) {
                columns.put(column.name(), column);
            }
        }
        return columns;
    }

    /** The columns that the table has now. One that someone else has added or changed has no profile. */
    List<Column> reconcile(TableState state) throws SQLException {
        StorageNames names = new StorageNames(syntax, state);
        Map<String, Column> actual = columns(names.table());
        List<Column> columns = new ArrayList<>();
        for (Column column : state.columns()) {
            Column found = actual.remove(names.column(column.name()));
            if (found != null) {
                columns.add(
                        column.profile() != null && syntax.isAsMade(column, found)
                                ? column
                                : found.named(column.name()));
            }
        }
        actual.values().forEach(column -> columns.add(column.named(syntax.field(column.name()))));
        return columns;
    }
}
