package io.graflo.jdbc.dataset;

import io.graflo.jdbc.ColumnMetadata;
import io.graflo.jdbc.SqlDialect;
import io.graflo.jdbc.TargetConnection;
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
    private static final String COMMENT = "comment";

    private final TargetConnection database;
    private final SqlDialect dialect;
    private final SchemaTables catalog;
    private final StorageNames names;
    private final List<Column> before;
    private final List<Column> after;
    private final Map<String, Column> beforeByName = new HashMap<>();
    private final Set<String> afterNames = new HashSet<>();

    TableDefinition(TargetConnection database, TableState state, List<Column> before) {
        this.database = database;

        dialect = database.dialect();
        catalog = new SchemaTables(database);
        this.before = before;
        names = new StorageNames(database, state);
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
                            : !dialect.typeName(old).equals(dialect.typeName(column))
                                    || isNotNull(old) != isNotNull(column);
                });
    }

    void create(String table) throws SQLException {
        StringJoiner parts = new StringJoiner(", ");
        after.forEach(column -> parts.add(
                names.sql(column.name()) + " " + dialect.typeName(column) + (isNotNull(column) ? " NOT NULL" : "")));
        if (!Column.primaryKey(after).isEmpty()) {
            parts.add("PRIMARY KEY (" + names.sql(Column.primaryKey(after)) + ")");
        }
        database.execute("CREATE TABLE " + database.qualified(table) + " (" + parts.add(catalog.newMark()) + ")");
    }

    /** Changes the table in place, so that it keeps its indexes and grants. */
    void alter(boolean isEmpty) throws SQLException {
        String alter = "ALTER TABLE " + names.tableSql();
        boolean rekeys = isAllOurs() && rekeys();
        String constraint = rekeys
                ? ColumnMetadata.primaryKey(database, database.table(names.table()))
                        .constraint()
                : null;
        if (constraint != null) {
            database.execute(alter + " DROP CONSTRAINT " + database.names().quote(constraint));
        }
        Map<String, Column> actual = catalog.columns(names.table());
        for (Column column : after) {
            Column old = old(column);
            String name = names.sql(column.name());
            if (old == null) {
                database.execute(alter + " ADD COLUMN " + name + " " + dialect.typeName(column));
            } else if (old.profile() != null
                    && retypes(old, column, Objects.requireNonNull(actual.get(names.column(column.name()))))) {
                boolean hasNoValues = isEmpty || ColumnProfile.EMPTY.equals(old.profile());
                database.execute(alter + " ALTER COLUMN " + name + " SET DATA TYPE " + dialect.typeName(column)
                        + " USING " + (hasNoValues ? "NULL" : widened(name, old, column)));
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
        if (decimals && dialect.hasUnlimitedNumeric()) {
            return actual.type().precision() > 0
                    && !actual.type().equals(column.type())
                    && !Objects.equals(actual.sqlType(), column.sqlType());
        }
        boolean limitedItems = actual.type().element().kind() == DataType.Kind.DECIMAL
                && !old.type().equals(column.type())
                && actual.type().item() != null
                && column.sqlType() == null;
        return limitedItems || !dialect.typeName(old).equals(dialect.typeName(column));
    }

    /** An expression for a stored value in its column's wider type, written as a run would write it. */
    private String widened(String column, Column from, Column to) {
        if (dialect.isNativeArray(to)) {
            // An array of addresses or intervals is JSON in a table that the first release built.
            boolean json = from.type().kind() == DataType.Kind.JSON && !dialect.isNativeArray(from);
            return "CAST(" + (json ? "translate(" + column + "::text, '[]', '{}')" : column) + " AS "
                    + dialect.typeName(to) + ")";
        }
        if (to.type().kind() == DataType.Kind.JSON) {
            return dialect.toJson(column);
        }
        String text = "CAST(" + column + " AS VARCHAR)";
        String value = switch (from.type().kind()) {
            case BOOLEAN -> "LOWER(" + text + ")";
            case TIMESTAMP, LOCAL_TIMESTAMP -> "REPLACE(REPLACE(" + text + ", ' ', 'T'), '+00', 'Z')";
            case DECIMAL -> "CAST(CAST(" + column + " AS " + dialect.typeName(from.type()) + ") AS VARCHAR)";
            case LIST -> column;
            default -> text;
        };
        return "CAST(" + value + " AS " + dialect.typeName(to) + ")";
    }

    /** Makes the descriptions comments, where they are new or have changed, and gives the state with a note of each. */
    TableState comment(String table, TableState state, Map<String, String> descriptions, boolean created)
            throws SQLException {
        Map<String, String> comments = comments(state, descriptions);
        Map<String, String> noted = created ? Map.of() : state.storage().notes();
        for (Map.Entry<String, String> comment : comments.entrySet()) {
            if (!comment.getValue().equals(noted.get(comment.getKey()))) {
                comment(table, comment.getKey(), dialect.literal(comment.getValue()));
            }
        }
        for (String key : noted.keySet()) {
            if (key.startsWith(COMMENT)
                    && !comments.containsKey(key)
                    && (key.equals(COMMENT) || Column.find(after, key.substring(COMMENT.length() + 1)) != null)) {
                comment(table, key, "NULL");
            }
        }
        Map<String, String> notes = new HashMap<>(state.storage().notes());
        notes.keySet().removeIf(key -> key.startsWith(COMMENT));
        notes.putAll(comments);
        return state.with(new TableState.Storage(state.storage().adopted(), notes));
    }

    private void comment(String table, String key, String text) throws SQLException {
        String subject = key.equals(COMMENT)
                ? "TABLE " + database.qualified(table)
                : "COLUMN " + database.qualified(table) + "." + names.sql(key.substring(COMMENT.length() + 1));
        // A statement of this kind takes no parameters.
        try (Statement statement = database.connection().createStatement()) {
            statement.setEscapeProcessing(false);
            statement.execute("COMMENT ON " + subject + " IS " + text);
        }
    }

    /** The comments that the table is to have, as notes of its state. What someone else made keeps its own. */
    private static Map<String, String> comments(TableState state, Map<String, String> descriptions) {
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
