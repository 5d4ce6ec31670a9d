package io.graflo.jdbc;

import io.graflo.runtime.value.Values;
import io.graflo.spi.DataType;
import io.graflo.spi.DataType.Kind;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.temporal.Temporal;
import java.util.Base64;
import java.util.Locale;
import java.util.Properties;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** SQLite, as a source. Any column can hold any value, so each is read as what it is, whatever its column declares. */
final class SqliteDialect extends SourceDialect {
    private static final Pattern TEXT = Pattern.compile("CHAR|CLOB|TEXT");
    private static final Pattern REAL = Pattern.compile("REAL|FLOA|DOUB");

    @Override
    String configure(String url, Properties settings, boolean reading) {
        // Read-only; otherwise a mistyped path makes an empty database.
        settings.setProperty("open_mode", "1");
        return url;
    }

    @Override
    ResultSetValues.Reader reader(ResultSetMetaData metadata, int column) {
        return SqliteDialect::value;
    }

    private static @Nullable Object value(ResultSet row, int column) throws SQLException {
        Object value = row.getObject(column);
        return value instanceof byte[] bytes ? Base64.getEncoder().encodeToString(bytes) : Values.normalize(value);
    }

    /** By SQLite's own rules of affinity, under which all numbers have 64 bits and no length is a limit. */
    @Override
    DataType type(ResultSetMetaData metadata, int column) throws SQLException {
        String name = metadata.getColumnTypeName(column).toUpperCase(Locale.ROOT);
        if (name.contains("INT")) {
            return DataType.of(Kind.BIGINT);
        }
        if (TEXT.matcher(name).find()) {
            return DataType.TEXT;
        }
        if (REAL.matcher(name).find()) {
            return DataType.of(Kind.DOUBLE);
        }
        return DataType.of(
                switch (name) {
                    case "BLOB" -> Kind.BINARY;
                    case "BOOL", "BOOLEAN" -> Kind.BOOLEAN;
                    case "DATE" -> Kind.DATE;
                    case "DATETIME", "TIMESTAMP" -> Kind.LOCAL_TIMESTAMP;
                    case "DECIMAL", "NUMERIC" -> Kind.DECIMAL;
                    default -> Kind.TEXT;
                });
    }

    @Override
    @Nullable
    String exceeds(String column, DataType type) {
        String fits = switch (type.kind()) {
            case BIGINT -> "typeof(@) = 'integer'";
            case DOUBLE -> "typeof(@) = 'real'";
            case DECIMAL -> "typeof(@) IN ('integer', 'real') AND @ BETWEEN -1e30 AND 1e30";
            case BINARY -> "typeof(@) = 'blob'";
            case BOOLEAN -> "typeof(@) = 'integer' AND @ IN (0, 1)";
            case DATE -> "typeof(@) = 'text' AND date(@, '+0 days') IS @";
            case LOCAL_TIMESTAMP ->
                "typeof(@) = 'text' AND datetime(substr(@, 1, 19), '+0 days') IS replace(substr(@, 1, 19), 'T', ' ')"
                        + " AND length(@) <= 26 AND substr(@, 20) NOT GLOB '*[^.0-9]*'";
            default -> null;
        };
        return fits == null ? null : ("@ IS NOT NULL AND NOT (" + fits + ")").replace("@", column);
    }

    @Override
    public @Nullable Object operand(int columnType, @Nullable Object value) {
        // The driver would send a decimal as text, which is greater than any number.
        if (value instanceof BigDecimal decimal) {
            return decimal.doubleValue();
        }
        return value instanceof Temporal ? value.toString() : value;
    }

    /** As text, one time has many spellings, which are not in order. */
    @Override
    public String asTime(String expression) {
        return "julianday(" + expression + ")";
    }

    /** A number could count days, seconds or milliseconds. */
    @Override
    public String isNoTime(String column) {
        return "@ IS NOT NULL AND (@ NOT GLOB '[0-9][0-9][0-9][0-9]-*' OR julianday(@) IS NULL)".replace("@", column);
    }
}
