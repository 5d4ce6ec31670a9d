package io.graflo.jdbc;

import io.graflo.runtime.schema.PropertyType;
import io.graflo.spi.DataType;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.StoredValues;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** PostgreSQL. */
final class PostgresDialect extends SqlDialect {
    /** The settings that say where to connect, which the driver obeys only as part of the URL. */
    private static final Pattern LOCATION = Pattern.compile("(?i)(?:pg)?(?:dbname|host|port)|service");

    @Override
    String configure(String url, Properties settings, boolean reading) {
        settings.setProperty("ApplicationName", "graflo");
        settings.setProperty("reWriteBatchedInserts", "true");
        settings.setProperty("tcpKeepAlive", "true");
        // The server then reads text as the type that it is compared with, such as a date or an enum.
        settings.setProperty("stringtype", "unspecified");
        // The driver logs a URL that it cannot parse, so it gets none that holds a password.
        String[] parts = url.split("\\?", 2);
        if (parts[0].contains("@") || parts[0].contains("=")) {
            throw new RunStoppedException("a PostgreSQL address is jdbc:postgresql://HOST:PORT/DATABASE, with any"
                    + " settings after a '?'; give the user and the password in the environment");
        }
        StringJoiner location = new StringJoiner("&", parts[0] + "?", "").setEmptyValue(parts[0]);
        for (String setting : parts.length == 1 ? new String[0] : parts[1].split("&", -1)) {
            String[] pair = setting.split("=", 2);
            String value = pair.length == 1 ? "" : decode(pair[0], pair[1]);
            if (LOCATION.matcher(pair[0]).matches()) {
                location.add(setting);
            } else {
                settings.setProperty(pair[0], value);
            }
        }
        return location.toString();
    }

    private static String decode(String name, String value) {
        try {
            return URLDecoder.decode(value, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException quotesTheValue) {
            throw new RunStoppedException("'" + name + "' in the address has a % that is no escape; write it as %25");
        }
    }

    @Override
    @Nullable
    String exceeds(String column, DataType type) {
        return switch (type.kind()) {
            case DATE, TIMESTAMP, LOCAL_TIMESTAMP -> "%1$s < '0001-01-01' OR %1$s >= '10000-01-01'".formatted(column);
            case DECIMAL -> column + "::text IN ('NaN', 'Infinity', '-Infinity')";
            case TIME -> column + " = '24:00:00'";
            case LIST -> {
                String item = type.element().kind() == DataType.Kind.REAL
                                || type.element().kind() == DataType.Kind.DOUBLE
                        ? exceeds("item", DataType.of(DataType.Kind.DECIMAL))
                        : exceeds("item", type.element());
                yield "array_ndims(%1$s) > 1 OR array_lower(%1$s, 1) <> 1".formatted(column)
                        + (item == null
                                ? ""
                                : " OR EXISTS (SELECT FROM unnest(" + column + ") item WHERE " + item + ")");
            }
            default -> null;
        };
    }

    @Override
    String scalarName(PropertyType type) {
        return switch (type) {
            case INT, UINT -> "int8";
            case FLOAT, DOUBLE -> "float8";
            case DECIMAL -> "numeric";
            case BOOL -> "bool";
            case DATE -> "date";
            case DATETIME -> "timestamptz";
            case UUID -> "uuid";
            case STRING, ANY, LIST -> "text";
        };
    }

    @Override
    @Nullable
    Object nearestScalar(Object value) {
        if (value instanceof String text) {
            return text.indexOf('\0') < 0 && StoredValues.isUnicode(text) ? value : null;
        }
        if (!isInCalendar(value)) {
            return null;
        }
        return value instanceof Instant instant ? instant.truncatedTo(ChronoUnit.MICROS) : value;
    }

    @Override
    int longestList() {
        return 134_217_727;
    }

    @Override
    public String keyType() {
        return "text COLLATE \"C\"";
    }

    @Override
    public Set<String> systemColumns() {
        return Set.of("tableoid", "xmin", "cmin", "xmax", "cmax", "ctid");
    }

    @Override
    public boolean tryLock(Connection connection, String name) throws SQLException {
        try (PreparedStatement lock = connection.prepareStatement(
                "SELECT pg_try_advisory_lock(hashtextextended(current_schema() || ' ' || ?, 0))")) {
            lock.setString(1, name);
            try (ResultSet result = lock.executeQuery()) {
                return result.next() && result.getBoolean(1);
            }
        }
    }

    @Override
    public String upsert(String table, Map<String, String> columns, List<String> key, Map<String, String> updates) {
        return "INSERT INTO " + table + " AS " + STORED + " (" + String.join(", ", columns.keySet()) + ") VALUES ("
                + SqlConnection.marks(columns.size()) + ") ON CONFLICT (" + String.join(", ", key) + ") DO "
                + (updates.isEmpty() ? "NOTHING" : "UPDATE SET " + assignments(updates));
    }
}
