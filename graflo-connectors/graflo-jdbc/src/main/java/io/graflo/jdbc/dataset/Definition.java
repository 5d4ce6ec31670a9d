package io.graflo.jdbc.dataset;

import io.graflo.jdbc.Database;
import io.graflo.runtime.dataset.NameClashException;
import io.graflo.table.Column;
import io.graflo.table.Profile;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Creates a table, or takes it from the columns that it has to those that it needs. */
final class Definition {
    private final Database database;
    private final Syntax syntax;
    private final List<Column> before;
    private final List<Column> after;

    Definition(Database database, Syntax syntax, List<Column> before, List<Column> after) {
        this.database = database;
        this.syntax = syntax;
        this.before = before;
        this.after = after;
    }

    /**
     * The columns without those of someone else's that a field of the rows now stands for.
     *
     * @throws NameClashException if two fields would be one column
     */
    static List<Column> distinct(Syntax syntax, List<Column> columns, List<Column> written) {
        Map<String, Column> byStored = new LinkedHashMap<>();
        for (Column column : columns) {
            String stored = syntax.stored(column.name());
            Column other = byStored.get(stored);
            if (other != null && (other.profile() != null || written.contains(other))) {
                throw new NameClashException(stored, "'" + other.name() + "'", "'" + column.name() + "'");
            }
            byStored.put(stored, other == null ? column : other.named(column.name()));
        }
        return List.copyOf(byStored.values());
    }

    private static List<String> key(List<Column> columns) {
        return Column.names(columns.stream()
                .filter(column -> column.keyPosition() > 0)
                .sorted(Comparator.comparingInt(Column::keyPosition))
                .toList());
    }

    private static boolean isNotNull(Column column) {
        return column.required() || column.keyPosition() > 0;
    }

    private @Nullable Column counterpart(List<Column> columns, Column column) {
        String stored = syntax.stored(column.name());
        return columns.stream()
                .filter(each -> syntax.stored(each.name()).equals(stored))
                .findFirst()
                .orElse(null);
    }

    /** Whether runs made every column, so that the table can be made anew. */
    boolean isAllOurs() {
        return before.stream().allMatch(column -> column.profile() != null);
    }

    /** Whether it does more than add columns. */
    boolean reshapes() {
        return !key(before).equals(key(after))
                || before.stream().anyMatch(old -> {
                    Column column = counterpart(after, old);
                    return column == null
                            || !syntax.type(old).equals(syntax.type(column))
                            || isNotNull(old) != isNotNull(column);
                })
                || after.stream().anyMatch(column -> isNotNull(column) && counterpart(before, column) == null);
    }

    void create(String table) throws SQLException {
        StringJoiner parts = new StringJoiner(", ");
        after.forEach(column -> parts.add(
                syntax.sql(column.name()) + " " + syntax.type(column) + (isNotNull(column) ? " NOT NULL" : "")));
        if (!key(after).isEmpty()) {
            parts.add("PRIMARY KEY (" + syntax.sql(key(after)) + ")");
        }
        database.execute("CREATE TABLE " + syntax.sql(table) + " (" + parts + ")");
    }

    /** Changes the table in place, so that it keeps its indexes and grants. */
    void alter(String table, Catalog catalog, boolean isEmpty) throws SQLException {
        String alter = "ALTER TABLE " + syntax.sql(table);
        boolean rekeys = isAllOurs() && !key(before).equals(key(after));
        String constraint = rekeys ? catalog.primaryKey(table).constraint() : null;
        if (constraint != null) {
            database.execute(alter + " DROP CONSTRAINT " + database.names().quote(constraint));
        }
        for (Column column : after) {
            Column old = counterpart(before, column);
            String name = syntax.sql(column.name());
            if (old == null) {
                database.execute(alter + " ADD COLUMN " + name + " " + syntax.type(column));
            } else if (!syntax.type(old).equals(syntax.type(column))) {
                boolean hasNoValues = isEmpty || Profile.EMPTY.equals(old.profile());
                database.execute(alter + " ALTER COLUMN " + name + " SET DATA TYPE " + syntax.type(column) + " USING "
                        + (hasNoValues ? "NULL" : syntax.widened(old, column)));
            }
            if (isAllOurs() && isNotNull(column) != (old != null && isNotNull(old))) {
                database.execute(
                        alter + " ALTER COLUMN " + name + (isNotNull(column) ? " SET" : " DROP") + " NOT NULL");
            }
        }
        for (Column old : before) {
            if (counterpart(after, old) == null) {
                database.execute(alter + " DROP COLUMN " + syntax.sql(old.name()));
            }
        }
        if (rekeys && !key(after).isEmpty()) {
            database.execute(alter + " ADD PRIMARY KEY (" + syntax.sql(key(after)) + ")");
        }
    }
}
