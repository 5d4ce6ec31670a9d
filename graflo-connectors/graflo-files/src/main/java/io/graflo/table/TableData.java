package io.graflo.table;

import java.util.List;

/**
 * Rows whose columns are settled.
 *
 * @param groups the rows in order, in parts that are not empty and that different threads may read
 */
public record TableData(List<Column> columns, List<Group> groups) {
    /** No rows and no columns. */
    public static final TableData NONE = new TableData(List.of(), List.of());

    /** Consecutive rows. */
    public interface Group {
        /** How many there are. */
        int rows();

        /** Starts reading one of the table's columns. */
        Cells cells(Column column);
    }

    /** How many rows there are. */
    public long size() {
        long size = 0;
        for (Group group : groups) {
            size += group.rows();
        }
        return size;
    }
}
