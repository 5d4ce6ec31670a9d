package io.graflo.spi.table;

import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Rows whose columns are settled.
 *
 * @param groups the rows in order, in parts that are not empty and that different threads may read
 * @param threads what {@link #mapGroups} runs on
 */
public record TableData(List<Column> columns, List<Group> groups, GroupMapper threads) {
    /** No rows and no columns. */
    public static final TableData NONE = new TableData(List.of(), List.of());

    /** Applies a function to groups, perhaps to several at once, and hands the results over in order. */
    public interface GroupMapper {
        /** The results are given on the calling thread. */
        <R> void map(List<Group> groups, Function<Group, R> function, Consumer<R> results);
    }

    /** Rows whose groups are mapped on the calling thread. */
    public TableData(List<Column> columns, List<Group> groups) {
        this(columns, groups, TableData::inTurn);
    }

    private static <R> void inTurn(List<Group> groups, Function<Group, R> function, Consumer<R> results) {
        groups.forEach(group -> results.accept(function.apply(group)));
    }

    /** Applies the function to each group on the engine's threads, and gives the results in order on the caller's. */
    public <R> void mapGroups(Function<Group, R> function, Consumer<R> results) {
        threads.map(groups, function, results);
    }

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

    /** The rows, each as a new map with a value or null for each column. */
    public Stream<Map<String, @Nullable Object>> maps() {
        return StreamSupport.stream(Spliterators.spliterator(rows(), size(), Spliterator.ORDERED), false)
                .map(values -> {
                    Map<String, @Nullable Object> row = new LinkedHashMap<>();
                    for (int i = 0; i < values.length; i++) {
                        row.put(columns.get(i).name(), values[i]);
                    }
                    return row;
                });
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
