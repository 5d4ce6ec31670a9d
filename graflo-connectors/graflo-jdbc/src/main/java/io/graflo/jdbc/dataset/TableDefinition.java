package io.graflo.jdbc.dataset;

import io.graflo.jdbc.SqlConnection;
import io.graflo.runtime.dataset.NameClashException;
import io.graflo.spi.Column;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.DataType;
import io.graflo.spi.table.TableState;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Creates a table, or takes it from the columns that it has to those that it needs. */
final class TableDefinition {
    /** Starts the notes of the comments that the table was given. */
    static final String COMMENT = "comment";

    private final SqlConnection database;
    private final DatasetSyntax syntax;
    private final SchemaTables catalog;
    private final StorageNames names;
    private final List<Column> before;
    private final List<Column> after;
    private final Map<String, Column> beforeByName = new HashMap<>();
    private final Set<String> afterNames = new HashSet<>();

    TableDefinition(
            SqlConnection database, DatasetSyntax syntax, SchemaTables catalog, TableState state, List<Column> before) {
        this.database = database;
        this.syntax = syntax;
        this.catalog = catalog;
        this.before = before;
        names = new StorageNames(syntax, state);
        after = state.columns();
        before.forEach(column -> beforeByName.put(names.column(column.name()), column));
        after.forEach(column -> afterNames.add(names.column(column.name())));
    }

    /**
     * The columns without those of someone else's that a field of the rows now stands for.
     *
     * @throws NameClashException if two fields would be one column
     */
    static List<Column> distinct(StorageNames names, List<Column> columns, List<Column> written) {
        Map<String, Column> byStored = new LinkedHashMap<>();
        for (Column column : columns) {
            String stored = names.column(column.name());
            Column other = byStored.get(stored);
            if (other != null && (other.profile() != null || written.contains(other))) {
                throw new NameClashException(stored, "'" + other.name() + "'", "'" + column.name() + "'");
            }
            byStored.put(stored, other == null ? column : other.named(column.name()));
        }
        return List.copyOf(byStored.values());
    }

    private static boolean isNotNull(Column column) {
        return column.required() || column.keyPosition() > 0;
    }

    private @Nullable Column old(Column column) {
        return beforeByName.get(names.column(column.name()));
    }

    /** Whether runs made every column, so that the table can be made anew. */
    boolean isAllOurs() {
        return before.stream().allMatch(column -> column.profile() != null);
    }

    private boolean rekeys() {
        return !Column.primaryKey(before).equals(Column.primaryKey(after));
    }

    /** Whether it does more than add columns. */
    boolean reshapes() {
        return rekeys()
                || !afterNames.containsAll(beforeByName.keySet())
                || after.stream().anyMatch(column -> {
                    Column old = old(column);
                    return old == null
                            ? isNotNull(column)
                            : !syntax.type(old).equals(syntax.type(column)) || isNotNull(old) != isNotNull(column);
                });
    }

    void create(String table) throws SQLException {
        StringJoiner parts = new StringJoiner(", ");
        after.forEach(column -> parts.add(
                names.sql(column.name()) + " " + syntax.type(column) + (isNotNull(column) ? " NOT NULL" : "")));
        if (!Column.primaryKey(after).isEmpty()) {
            parts.add("PRIMARY KEY (" + names.sql(Column.primaryKey(after)) + ")");
        }
        database.execute("CREATE TABLE " + syntax.qualified(table) + " (" + parts.add(catalog.newMark()) + ")");
    }

    /** Changes the table in place, so that it keeps its indexes and grants. */
    void alter(boolean isEmpty) throws SQLException {
        String alter = "ALTER TABLE " + names.tableSql();
        boolean rekeys = isAllOurs() && rekeys();
        String constraint = rekeys ? catalog.primaryKey(names.table()).constraint() : null;
        if (constraint != null) {
            database.execute(alter + " DROP CONSTRAINT " + syntax.quote(constraint));
        }
        Map<String, Column> actual = catalog.columns(names.table());
        for (Column column : after) {
            Column old = old(column);
            String name = names.sql(column.name());
            if (old == null) {
                database.execute(alter + " ADD COLUMN " + name + " " + syntax.type(column));
            } else if (old.profile() != null
                    && retypes(old, column, Objects.requireNonNull(actual.get(names.column(column.name()))))) {
                boolean hasNoValues = isEmpty || ColumnProfile.EMPTY.equals(old.profile());
                database.execute(alter + " ALTER COLUMN " + name + " SET DATA TYPE " + syntax.type(column) + " USING "
                        + (hasNoValues ? "NULL" : syntax.widened(name, old, column)));
            }
            if (isAllOurs() && isNotNull(column) != (old != null && isNotNull(old))) {
                database.execute(
                        alter + " ALTER COLUMN " + name + (isNotNull(column) ? " SET" : " DROP") + " NOT NULL");
            }
        }
        for (Column old : before) {
            if (!afterNames.contains(names.column(old.name()))) {
                database.execute(alter + " DROP COLUMN " + names.sql(old.name()));
            }
        }
        if (rekeys && !Column.primaryKey(after).isEmpty()) {
            database.execute(alter + " ADD PRIMARY KEY (" + names.sql(Column.primaryKey(after)) + ")");
        }
    }

    /** A decimal column that has limits loses them when it must widen, and would otherwise round. */
    private boolean retypes(Column old, Column column, Column actual) {
        boolean decimals =
                old.type().kind() == DataType.Kind.DECIMAL && column.type().kind() == DataType.Kind.DECIMAL;
        if (decimals && syntax.isPostgres()) {
            return actual.type().precision() > 0
                    && !actual.type().equals(column.type())
                    && !Objects.equals(actual.sqlType(), column.sqlType());
        }
        boolean limitedItems = actual.type().element().kind() == DataType.Kind.DECIMAL
                && !old.type().equals(column.type())
                && actual.type().item() != null
                && column.sqlType() == null;
        return limitedItems || !syntax.type(old).equals(syntax.type(column));
    }

    /** Makes the descriptions comments, where they are new or have changed. */
    void comment(String table, TableState state, Map<String, String> descriptions, Map<String, String> noted)
            throws SQLException {
        Map<String, String> comments = comments(state, descriptions);
        for (Map.Entry<String, String> comment : comments.entrySet()) {
            if (!comment.getValue().equals(noted.get(comment.getKey()))) {
                comment(table, comment.getKey(), syntax.literal(comment.getValue()));
            }
        }
        for (String key : noted.keySet()) {
            if (key.startsWith(COMMENT)
                    && !comments.containsKey(key)
                    && (key.equals(COMMENT) || Column.find(after, key.substring(COMMENT.length() + 1)) != null)) {
                comment(table, key, "NULL");
            }
        }
    }

    private void comment(String table, String key, String text) throws SQLException {
        String subject = key.equals(COMMENT)
                ? "TABLE " + syntax.qualified(table)
                : "COLUMN " + syntax.qualified(table) + "." + names.sql(key.substring(COMMENT.length() + 1));
        // A statement of this kind takes no parameters.
        try (Statement statement = database.connection().createStatement()) {
            statement.setEscapeProcessing(false);
            statement.execute("COMMENT ON " + subject + " IS " + text);
        }
    }

    /** The comments that the table is to have, as notes of its state. What someone else made keeps its own. */
    static Map<String, String> comments(TableState state, Map<String, String> descriptions) {
        Map<String, String> comments = new LinkedHashMap<>();
        if (state.label().description() != null && !state.storage().adopted()) {
            comments.put(COMMENT, state.label().description());
        }
        for (Column column : state.columns()) {
            String description = descriptions.get(column.name());
            if (description != null && column.profile() != null) {
                comments.put(COMMENT + " " + column.name(), description);
            }
        }
        return comments;
    }
}
