package io.graflo.read;

import io.graflo.read.TableSource.GuardedRows;
import io.graflo.runtime.binding.Table;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.StreamRequest;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table from the highest value that its cursor had, less the lookback. Rows with that very value are read again,
 * since more of them may have come.
 */
final class TableCursor {
    private final Table table;
    private final String column;

    /** Numbers, or times as seconds since 1970. */
    private @Nullable BigDecimal highest;

    private boolean times;

    TableCursor(Table table, @Nullable String checkpoint) {
        this.table = table;
        column = Objects.requireNonNull(table.cursor());
        if (checkpoint != null) {
            times = checkpoint.endsWith("Z");
            highest = times ? seconds(Instant.parse(checkpoint)) : new BigDecimal(checkpoint);
        }
    }

    @Nullable
    String checkpoint() {
        return highest == null ? null : times ? time(highest).toString() : highest.toPlainString();
    }

    GuardedRows newRows(Function<Table, GuardedRows> query) {
        BigDecimal floor = highest == null ? null : highest.subtract(lookback());
        GuardedRows rows = query.apply(
                floor == null
                        ? table
                        : NewerRows.of(
                                table, new StreamRequest.CursorFloor(column, times ? time(floor) : floor), query));
        int index = indexIn(rows);
        // Not every query can leave the older rows out by itself.
        return new GuardedRows(rows.rows(), rows.address(), row -> isNew(row[index], floor));
    }

    int indexIn(GuardedRows rows) {
        List<String> columns = rows.columns();
        return IntStream.range(0, columns.size())
                .filter(i -> columns.get(i).equalsIgnoreCase(column))
                .findFirst()
                .orElseThrow();
    }

    /** A row without a cursor may be new in any run. */
    private boolean isNew(@Nullable Object value, @Nullable BigDecimal floor) {
        if (value == null) {
            return true;
        }
        Object meant = value instanceof Number ? Convert.toDecimal(value) : Convert.toDateTime(value);
        BigDecimal position =
                meant instanceof Instant time ? seconds(time) : meant instanceof BigDecimal number ? number : null;
        if (position == null || (highest != null && times != meant instanceof Instant)) {
            throw stop(
                    "holds " + Values.describe(value)
                            + "; a cursor has either numbers or times, and after a change from one to the other, load with --mirror");
        }
        if (highest == null) {
            times = meant instanceof Instant;
            // A lookback in the wrong unit is refused by the first run, and not only by the second.
            lookback();
        }
        highest = highest == null ? position : highest.max(position);
        return floor == null || position.compareTo(floor) >= 0;
    }

    private BigDecimal lookback() {
        String lookback = table.lookback();
        if (lookback == null) {
            return BigDecimal.ZERO;
        }
        if (lookback.startsWith("P") != times) {
            throw stop("holds "
                    + (times
                            ? "times, so its lookback is a duration such as 3d"
                            : "numbers, so its lookback is a number"));
        }
        return times ? seconds(Instant.EPOCH.plus(Duration.parse(lookback))) : new BigDecimal(lookback);
    }

    private static BigDecimal seconds(Instant time) {
        return BigDecimal.valueOf(time.getEpochSecond()).add(BigDecimal.valueOf(time.getNano(), 9));
    }

    private static Instant time(BigDecimal seconds) {
        return Instant.ofEpochSecond(
                seconds.longValue(),
                seconds.remainder(BigDecimal.ONE).movePointRight(9).longValue());
    }

    private RunStoppedException stop(String what) {
        return new RunStoppedException("the cursor '" + column + "' of table " + table.name() + " " + what);
    }
}
