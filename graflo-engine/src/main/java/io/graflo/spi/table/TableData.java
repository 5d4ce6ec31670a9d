package io.graflo.spi.table;

import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
        ColumnCells cells(Column column);
    }

    /** The rows, each as a new array with a value or null for each column. */
    public Iterator<@Nullable Object[]> rows() {
        Iterator<Group> rest = groups.iterator();
        return new Iterator<>() {
            private List<ColumnCells> cells = List.of();
            private int left;

            @Override
            public boolean hasNext() {
                return left > 0 || rest.hasNext();
            }

            @Override
            public @Nullable Object[] next() {
                if (left == 0) {
                    Group group = rest.next();
                    cells = columns.stream()
                            .map(TableData::unscaled)
                            .map(group::cells)
                            .toList();
                    left = group.rows();
                }
                left--;
                @Nullable Object[] row = new Object[cells.size()];
                Arrays.setAll(row, i -> cells.get(i).next() ? cells.get(i).value() : null);
                return row;
            }
        };
    }

    /** A decimal that is copied from a database keeps its own scale, where a file has one for the whole column. */
    private static Column unscaled(Column column) {
        if (column.sqlType() == null || column.type().element().kind() != DataType.Kind.DECIMAL) {
            return column;
        }
        DataType any = DataType.of(DataType.Kind.DECIMAL);
        return new Column(column.name(), column.type().item() == null ? any : DataType.listOf(any));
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
