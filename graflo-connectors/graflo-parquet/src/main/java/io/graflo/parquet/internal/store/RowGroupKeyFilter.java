package io.graflo.parquet.internal.store;

import io.graflo.spi.ByteBuilder;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.Rows;
import io.graflo.spi.table.ColumnCells;
import io.graflo.spi.table.TableData;
import io.graflo.spi.table.TableState;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Statistics;
import org.jspecify.annotations.Nullable;

/** Tells the row groups that have none of some keys: by their bounds, or else by reading the key's columns alone. */
final class RowGroupKeyFilter {
    /** More keys are not held in memory, and are likely to be in every group anyway. */
    private static final int MAX_KEYS = 100_000;

    private static final Set<DataType.Kind> BOUNDED = EnumSet.of(
            DataType.Kind.SMALLINT,
            DataType.Kind.INTEGER,
            DataType.Kind.BIGINT,
            DataType.Kind.DATE,
            DataType.Kind.TIMESTAMP,
            DataType.Kind.LOCAL_TIMESTAMP);
    private static final Set<DataType.Kind> ALSO_COMPARED =
            EnumSet.of(DataType.Kind.TEXT, DataType.Kind.UUID, DataType.Kind.BOOLEAN, DataType.Kind.DECIMAL);

    private final List<Column> columns;
    private final int[] positions;
    private final Map<Integer, LongSummaryStatistics> bounds = new HashMap<>();
    private final @Nullable Set<List<?>> keys;

    RowGroupKeyFilter(TableState table, TableData match) {
        columns = match.columns().stream()
                .filter(column -> BOUNDED.contains(column.type().kind())
                        || ALSO_COMPARED.contains(column.type().kind()))
                .toList();
        positions = columns.stream()
                .map(Column::name)
                .mapToInt(Column.names(table.columns())::indexOf)
                .toArray();
        for (int i = 0; i < positions.length; i++) {
            if (BOUNDED.contains(columns.get(i).type().kind())) {
                bounds.put(positions[i], boundsOf(match, columns.get(i)));
            }
        }
        Set<List<?>> all = match.size() > MAX_KEYS ? null : new HashSet<>();
        if (all != null) {
            new TableData(columns, match.groups()).rows().forEachRemaining(row -> all.add(keyOf(i -> row[i])));
        }
        keys = all;
    }

    /** A null may be in any group, whatever its bounds. */
    private static LongSummaryStatistics boundsOf(TableData match, Column column) {
        LongSummaryStatistics numbers = new LongSummaryStatistics();
        for (TableData.Group group : match.groups()) {
            ColumnCells cells = group.cells(column);
            for (int row = 0; row < group.rows(); row++) {
                if (cells.next()) {
                    numbers.accept(cells.number());
                } else {
                    numbers.accept(Long.MIN_VALUE);
                    numbers.accept(Long.MAX_VALUE);
                }
            }
        }
        return numbers;
    }

    private List<?> keyOf(IntFunction<@Nullable Object> values) {
        @Nullable Object[] key = new Object[positions.length];
        for (int i = 0; i < key.length; i++) {
            Object value = columns.get(i).type().convert(values.apply(i));
            key[i] = value instanceof BigDecimal number ? number.stripTrailingZeros() : value;
        }
        return Arrays.asList(key);
    }

    boolean mayFindIn(StoredGroup stored) {
        RowGroup group = stored.group();
        return (group == null || isWithinBounds(group)) && (keys == null || finds(keys, stored));
    }

    private boolean isWithinBounds(RowGroup group) {
        return bounds.entrySet().stream().allMatch(wanted -> {
            Statistics held =
                    group.getColumns().get(wanted.getKey()).getMeta_data().getStatistics();
            return held == null
                    || !held.isSetMin_value()
                    || (number(held.getMin_value()) <= wanted.getValue().getMax()
                            && number(held.getMax_value()) >= wanted.getValue().getMin());
        });
    }

    private static long number(byte[] bound) {
        return bound.length == Integer.BYTES ? ByteBuilder.intAt(bound, 0) : ByteBuilder.longAt(bound, 0);
    }

    private boolean finds(Set<List<?>> wanted, StoredGroup stored) {
        boolean[] read = new boolean[stored.columns().size()];
        IntStream.of(positions).forEach(position -> read[position] = true);
        try (Rows rows = stored.read()) {
            rows.skipAllBut(read);
            return Stream.iterate(rows.next(), Objects::nonNull, last -> rows.next())
                    .anyMatch(row -> wanted.contains(keyOf(i -> row[positions[i]])));
        }
    }
}
