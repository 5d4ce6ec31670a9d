package io.graflo.read;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.binding.Table;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Condition.Comparator;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.Rows;
import io.graflo.spi.source.StreamRequest;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks a database only for the rows from a dataset's cursor on, where that gives the same result as asking for all. */
final class NewerRows {
    private NewerRows() {}

    /** The table with that condition added, or else as it is. */
    static Table of(Table table, StreamRequest.CursorFloor floor, Function<Table, ? extends Rows> query) {
        String field = floor.field();
        if (!isOwnColumn(table, field)) {
            return table;
        }
        Column column;
        try (Rows none = query.apply(where(table, new Condition.Comparison(field, Comparator.IN, List.of())))) {
            column = none.describe().stream()
                    .filter(each -> each.name().equalsIgnoreCase(field))
                    .findFirst()
                    .orElse(null);
        }
        Object least = column != null && ordersAlike(column.type()) ? atOrBelow(column.type(), floor.value()) : null;
        if (least == null || least instanceof Invalid) {
            return table;
        }
        Object bound = least instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : least;
        // A row without a cursor is still to be reported.
        List<Condition> either = List.of(
                new Condition.Comparison(field, Comparator.GE, bound),
                new Condition.Comparison(field, Comparator.IS_NULL, null));
        return where(table, new Condition.Combination(Condition.Connective.OR, either));
    }

    /** The floor in the column's type, rounded down where a lookback has left it between two of its values. */
    private static @Nullable Object atOrBelow(DataType type, Object floor) {
        if (floor instanceof Instant time && type.kind() == DataType.Kind.DATE) {
            return LocalDate.ofInstant(time, ZoneOffset.UTC);
        }
        return type.convert(
                floor instanceof BigDecimal number ? number.setScale(type.scale(), RoundingMode.FLOOR) : floor);
    }

    private static boolean isOwnColumn(Table table, String field) {
        return table.joins().isEmpty()
                && table.select().stream()
                        .allMatch(entry -> entry.label() == null
                                ? entry.table() != null
                                : !entry.label().equalsIgnoreCase(field));
    }

    /** A database orders text in its own way, and may see other digits in a float. */
    private static boolean ordersAlike(DataType type) {
        return switch (type.kind()) {
            case SMALLINT, INTEGER, BIGINT, DECIMAL, DATE, TIMESTAMP, LOCAL_TIMESTAMP -> true;
            default -> false;
        };
    }

    private static Table where(Table table, Condition condition) {
        List<Condition> filters =
                Stream.concat(table.filters().stream(), Stream.of(condition)).toList();
        return new Table(
                table.database(),
                table.schema(),
                table.name(),
                table.alias(),
                table.joins(),
                table.select(),
                filters,
                table.cursor(),
                table.lookback());
    }
}
