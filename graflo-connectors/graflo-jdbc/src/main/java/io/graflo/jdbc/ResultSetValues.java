package io.graflo.jdbc;

import io.graflo.runtime.value.Values;
import io.graflo.spi.Json;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads SQL values as those that records hold. What has no such form is the database's text for it. */
final class ResultSetValues {
    private ResultSetValues() {}

    @FunctionalInterface
    interface Reader {
        @Nullable
        Object read(ResultSet row, int column) throws SQLException;
    }

    static Reader reader(ResultSetMetaData metadata, int column) throws SQLException {
        // The PostgreSQL driver reports these under types that they do not fit.
        return switch (String.valueOf(metadata.getColumnTypeName(column)).toLowerCase(Locale.ROOT)) {
            case "json", "jsonb" -> ResultSetValues::json;
            case "timestamptz" -> ResultSetValues::instant;
            case "money" -> ResultSet::getString;
            case "uuid" -> ResultSetValues::plain;
            default -> reader(metadata.getColumnType(column));
        };
    }

    private static Reader reader(int type) {
        return switch (type) {
            case Types.CHAR, Types.VARCHAR, Types.CLOB, Types.TIME, Types.TIME_WITH_TIMEZONE -> ResultSet::getString;
            case Types.DATE -> (row, column) -> time(row, column, LocalDate.class);
            case Types.TIMESTAMP -> (row, column) -> time(row, column, LocalDateTime.class);
            case Types.TIMESTAMP_WITH_TIMEZONE -> ResultSetValues::instant;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> ResultSetValues::bytes;
            case Types.ARRAY -> ResultSetValues::list;
            default -> ResultSetValues::plain;
        };
    }

    private static @Nullable Object plain(ResultSet row, int column) throws SQLException {
        Object value = row.getObject(column);
        if (value instanceof Float single) {
            // Widening would turn the 0.1 that the database shows into 0.10000000149011612.
            return Double.valueOf(single.toString());
        }
        return value == null || value instanceof Number || value instanceof Boolean || value instanceof UUID
                ? Values.normalize(value)
                : row.getString(column);
    }

    private static @Nullable Object time(ResultSet row, int column, Class<? extends Temporal> type)
            throws SQLException {
        Temporal value = row.getObject(column, type);
        // These years stand for PostgreSQL's infinity.
        boolean endless = value != null && Math.abs(value.get(ChronoField.YEAR)) == Year.MAX_VALUE;
        return endless ? row.getString(column) : value;
    }

    private static @Nullable Object instant(ResultSet row, int column) throws SQLException {
        Object value = time(row, column, OffsetDateTime.class);
        return value instanceof OffsetDateTime time ? time.toInstant() : value;
    }

    private static @Nullable Object json(ResultSet row, int column) throws SQLException {
        String text = row.getString(column);
        return text == null ? null : Json.parse(text);
    }

    private static @Nullable Object bytes(ResultSet row, int column) throws SQLException {
        byte[] bytes = row.getBytes(column);
        return bytes == null ? null : Base64.getEncoder().encodeToString(bytes);
    }

    private static @Nullable Object list(ResultSet row, int column) throws SQLException {
        Array array = row.getArray(column);
        if (array == null) {
            return null;
        }
        List<@Nullable Object> items = new ArrayList<>();
        // Each row of this result is an index and an item.
        try (ResultSet entries = array.getResultSet()) {
            Reader item = reader(entries.getMetaData(), 2);
            while (entries.next()) {
                items.add(item.read(entries, 2));
            }
        }
        return items;
    }
}
