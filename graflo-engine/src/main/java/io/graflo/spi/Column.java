package io.graflo.spi;

import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table.
 *
 * @param required whether it holds no null
 * @param keyPosition its place in the primary key, from 1; or 0
 * @param sqlType a database product, a colon and the column's exact type there, if {@code type} does not say it all
 * @param profile what its values have been; or null if someone else made the column, and it is to stay as it is
 */
public record Column(
        String name,
        DataType type,
        boolean required,
        int keyPosition,
        @Nullable String sqlType,
        @Nullable ColumnProfile profile)
        implements Serializable {
    /** A column that may hold nulls, with the least profile that gives its type. */
    public Column(String name, DataType type) {
        this(name, type, false, 0, null, ColumnProfile.of(type));
    }

    /** This column under another name. */
    public Column named(String newName) {
        return new Column(newName, type, required, keyPosition, sqlType, profile);
    }

    /** This column with another profile. */
    public Column with(@Nullable ColumnProfile other) {
        return new Column(name, type, required, keyPosition, sqlType, other);
    }

    /** The names of those among them that are the primary key, in its order. */
    public static List<String> primaryKey(List<Column> columns) {
        return names(columns.stream()
                .filter(column -> column.keyPosition > 0)
                .sorted(Comparator.comparingInt(Column::keyPosition))
                .toList());
    }

    /** The names of those columns. */
    public static List<String> names(List<Column> columns) {
        return columns.stream().map(Column::name).toList();
    }

    /** The column of that name, or null. */
    public static @Nullable Column find(List<Column> columns, String name) {
        for (Column column : columns) {
            if (column.name.equals(name)) {
                return column;
            }
        }
        return null;
    }

    /** Whether a file with these columns can stand beside one with those. */
    public static boolean sameLayout(List<Column> these, List<Column> those) {
        return these.size() == those.size()
                && IntStream.range(0, these.size()).allMatch(i -> these.get(i).isLaidOutAs(those.get(i)));
    }

    private boolean isLaidOutAs(Column other) {
        return name.equals(other.name) && type.equals(other.type) && required == other.required;
    }
}
