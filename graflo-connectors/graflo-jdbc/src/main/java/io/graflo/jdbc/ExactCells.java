package io.graflo.jdbc;

import io.graflo.spi.DataType;
import io.graflo.spi.Json;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the values of a column that is copied, so that the database would take them back as the same. */
final class ExactCells {
    private static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
    private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();

    private ExactCells() {}

    /** The reader for a column of that SQL type that is stored as that type, given its usual one. */
    static ResultSetValues.Reader reader(ResultSetValues.Reader usual, int sqlType, DataType stored) {
        if (stored.kind() == DataType.Kind.JSON) {
            return sqlType == Types.ARRAY ? (row, column) -> array(usual, row, column) : ExactCells::json;
        }
        if (stored.kind() != DataType.Kind.TEXT) {
            return usual;
        }
        return (row, column) -> {
            Object value = usual.read(row, column);
            return isNonFinite(value) || hasOddYear(value) ? row.getString(column) : value;
        };
    }

    private static @Nullable Object json(ResultSet row, int column) throws SQLException {
        String text = row.getString(column);
        return text == null ? null : Json.parseAsSpelled(text);
    }

    /** Lists, or PostgreSQL's text where they would not say it all: that of an array such as {@code [0:1]={7,8}}. */
    private static @Nullable Object array(ResultSetValues.Reader usual, ResultSet row, int column) throws SQLException {
        String text = row.getString(column);
        Object lists = usual.read(row, column);
        boolean hasBounds = text != null && text.startsWith("[") && text.endsWith("}");
        return hasBounds || hasOddYear(lists) ? text : withFiniteNumbers(lists);
    }

    /** JSON has no NaN. */
    private static @Nullable Object withFiniteNumbers(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream()
                    .<@Nullable Object>map(ExactCells::withFiniteNumbers)
                    .toList();
        }
        return isNonFinite(value) ? String.valueOf(value) : value;
    }

    private static boolean isNonFinite(@Nullable Object value) {
        return value instanceof Double number && !Double.isFinite(number);
    }

    /** Whether it has a year that ISO and SQL spell differently. */
    private static boolean hasOddYear(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().anyMatch(ExactCells::hasOddYear);
        }
        return value != null && !isInCalendar(value instanceof LocalDateTime time ? time.toLocalDate() : value);
    }

    /** Whether it is no date or instant outside the years 1 to 9999, which are all that SQL promises. */
    static boolean isInCalendar(Object value) {
        long day = 0;
        if (value instanceof LocalDate date) {
            day = date.toEpochDay();
        } else if (value instanceof Instant instant) {
            day = Math.floorDiv(instant.getEpochSecond(), 86_400);
        }
        return day >= FIRST_DAY && day <= LAST_DAY;
    }
}
