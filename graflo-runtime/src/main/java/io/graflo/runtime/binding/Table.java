package io.graflo.runtime.binding;

import io.graflo.runtime.schema.Condition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A query over a database table. Views and time filters are already rewritten into these parts.
 *
 * @param alias the name of the base table within the query
 * @param select the select list, never empty
 * @param filters all must hold; a field is a base column or {@code alias.column}. The bounds of a time filter are
 *     {@code LocalDate}, {@code LocalDateTime} or {@code OffsetDateTime} values
 * @param cursor the base table's column that says which rows are new, and by which they are ordered
 * @param lookback how far below its last value rows are read again: a number, or an ISO 8601 duration
 */
public record Table(
        @Nullable String database,
        @Nullable String schema,
        String name,
        String alias,
        List<Join> joins,
        List<Selection> select,
        List<Condition> filters,
        @Nullable String cursor,
        @Nullable String lookback)
        implements Origin {

    /** A query that is read whole by every run. */
    public Table(
            @Nullable String database,
            @Nullable String schema,
            String name,
            String alias,
            List<Join> joins,
            List<Selection> select,
            List<Condition> filters) {
        this(database, schema, name, alias, joins, select, filters, null, null);
    }

    /**
     * A join of the base table's column {@code onSelf} to the other's {@code onOther}.
     *
     * @param type {@code LEFT}, {@code INNER}, {@code RIGHT} or {@code FULL}
     */
    public record Join(
            String type, @Nullable String schema, String table, String alias, String onSelf, String onOther) {}

    /**
     * An entry of the select list.
     *
     * @param table the alias of the table, or null if {@code text} is an SQL expression
     * @param text a column, an SQL expression, or null for all the table's columns
     * @param label the name that the value gets, or null for its own
     */
    public record Selection(
            @Nullable String table,
            @Nullable String text,
            @Nullable String label) {}
}
