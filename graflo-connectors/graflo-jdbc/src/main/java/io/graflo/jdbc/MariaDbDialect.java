package io.graflo.jdbc;

import io.graflo.runtime.value.Values;
import io.graflo.spi.DataType;
import io.graflo.spi.DataType.Kind;
import io.graflo.spi.RunStoppedException;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.Types;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** MariaDB, as a source. */
final class MariaDbDialect extends SourceDialect {
    @Override
    String configure(String url, Properties settings, boolean reading) {
        // Otherwise the 2 in a TINYINT(1) is true, and a YEAR is a date.
        settings.setProperty("tinyInt1isBit", "false");
        settings.setProperty("yearIsDateType", "false");
        // Its databases are what SQL calls schemas.
        settings.setProperty("useCatalogTerm", "Schema");
        return url;
    }

    @Override
    void start(SqlConnection database, boolean reading) throws SQLException {
        if (database.isBorrowed()) {
            borrow(database);
        }
        // The server sends rows as fast as they are taken, and would give up on a slow target after a minute.
        database.execute("SET time_zone = '+00:00', net_write_timeout = 86400");
    }

    /** The driver's settings cannot be changed on a connection, and without them values would be misread. */
    private void borrow(SqlConnection database) throws SQLException {
        Properties needed = new Properties();
        String url = configure(database.connection().getMetaData().getURL(), needed, true)
                .toLowerCase(Locale.ROOT);
        List<String> settings = needed.stringPropertyNames().stream()
                .sorted()
                .map(name -> name + "=" + needed.getProperty(name))
                .toList();
        if (!settings.stream().allMatch(setting -> url.contains(setting.toLowerCase(Locale.ROOT)))) {
            throw new RunStoppedException("a DataSource of MariaDB needs these settings in its URL, or else it gives"
                    + " other values than are stored: " + String.join("&", settings));
        }
        @Nullable
        Object[] before =
                database.list("SELECT @@time_zone, @@net_write_timeout").get(0);
        database.undoOnReturn(() ->
                database.execute("SET time_zone = ?, net_write_timeout = " + before[1], String.valueOf(before[0])));
    }

    @Override
    public @Nullable String databaseName(Connection connection) throws SQLException {
        return connection.getSchema();
    }

    /** Its text protocol gives a FLOAT six digits, and its binary one cannot give a date such as 2031-05-00. */
    @Override
    public boolean roundsSingles() {
        return true;
    }

    @Override
    ResultSetValues.Reader reader(ResultSetMetaData metadata, int column) throws SQLException {
        if (metadata.getColumnTypeName(column).equals("BIT") && metadata.getPrecision(column) > 1) {
            return MariaDbDialect::bits;
        }
        return switch (type(metadata, column).kind()) {
            case DATE -> (row, at) -> time(row, at, LocalDate.class);
            case LOCAL_TIMESTAMP -> (row, at) -> time(row, at, LocalDateTime.class);
            case TIMESTAMP -> MariaDbDialect::instant;
            default -> super.reader(metadata, column);
        };
    }

    private static @Nullable Object bits(ResultSet row, int column) throws SQLException {
        byte[] bits = row.getBytes(column);
        return bits == null ? null : Values.normalize(new BigInteger(1, bits));
    }

    /** A date such as 0000-00-00 or 2031-05-00 is its text, where the driver gives null or throws. */
    private static @Nullable Object time(ResultSet row, int column, Class<?> type) throws SQLException {
        Object value;
        try {
            value = row.getObject(column, type);
        } catch (SQLDataException | DateTimeException noSuchDay) {
            value = null;
        }
        return value == null ? row.getString(column) : value;
    }

    private static @Nullable Object instant(ResultSet row, int column) throws SQLException {
        Object value = time(row, column, LocalDateTime.class);
        return value instanceof LocalDateTime time ? time.toInstant(ZoneOffset.UTC) : value;
    }

    @Override
    DataType type(ResultSetMetaData metadata, int column) throws SQLException {
        int precision = metadata.getPrecision(column);
        return switch (metadata.getColumnTypeName(column)) {
            case "TIMESTAMP" -> DataType.of(Kind.TIMESTAMP);
            case "BIT" ->
                precision <= 1
                        ? DataType.of(Kind.BOOLEAN)
                        : precision < Long.SIZE ? DataType.of(Kind.BIGINT) : DataType.decimal(20, 0);
            // The driver reports the next wider type for these, or a length in bytes.
            case "BIGINT UNSIGNED" -> DataType.decimal(20, 0);
            case "TINYTEXT", "TEXT", "MEDIUMTEXT", "LONGTEXT" -> DataType.TEXT;
            default -> super.type(metadata, column);
        };
    }

    @Override
    @Nullable
    String exceeds(String column, DataType type) {
        return switch (type.kind()) {
            case DATE, TIMESTAMP, LOCAL_TIMESTAMP ->
                "CAST(%1$s AS CHAR) IS NOT NULL AND CAST(%1$s AS CHAR) + INTERVAL 0 DAY IS NULL".formatted(column);
            case TIME -> "%1$s < TIME '00:00:00' OR %1$s >= TIME '24:00:00'".formatted(column);
            default -> null;
        };
    }

    @Override
    public @Nullable Object operand(int columnType, @Nullable Object value) {
        // The driver would send the time of this machine's zone.
        if (value instanceof OffsetDateTime time) {
            return time.withOffsetSameInstant(ZoneOffset.UTC).toLocalDateTime();
        }
        return columnType == Types.REAL && value instanceof Double number
                ? (Object) (double) number.floatValue()
                : super.operand(columnType, value);
    }
}
