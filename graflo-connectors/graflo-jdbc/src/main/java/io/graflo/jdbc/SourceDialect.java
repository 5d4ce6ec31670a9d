package io.graflo.jdbc;

import io.graflo.runtime.value.FloatText;
import io.graflo.spi.DataType;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.temporal.Temporal;
import java.util.Locale;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** What differs between the databases that can be read. This one is for any that does as JDBC says. */
public class SourceDialect {
    SourceDialect() {}

    static SourceDialect of(String url) {
        if (url.startsWith("jdbc:postgresql:")) {
            return new PostgresDialect();
        }
        if (url.startsWith("jdbc:h2:")) {
            return new H2Dialect();
        }
        if (url.startsWith("jdbc:mariadb:")) {
            return new MariaDbDialect();
        }
        return url.startsWith("jdbc:sqlite:") ? new SqliteDialect() : new SourceDialect();
    }

    static SourceDialect of(Connection connection) throws SQLException {
        return of("jdbc:" + connection.getMetaData().getDatabaseProductName().toLowerCase(Locale.ROOT) + ":");
    }

    /** Sets a parameter. */
    void bind(PreparedStatement statement, int index, @Nullable Object value) throws SQLException {
        statement.setObject(index, value);
    }

    /** Adds the driver's settings, and gives the URL to connect to. */
    String configure(String url, Properties settings, boolean reading) {
        return url;
    }

    /** Prepares a new connection. */
    void start(SqlConnection database, boolean reading) throws SQLException {}

    /** The name of the database that the connection leads to, or null if it has none. */
    public @Nullable String databaseName(Connection connection) throws SQLException {
        return connection.getCatalog();
    }

    /** Whether a 32-bit float arrives whole only if it is selected as a double. */
    public boolean roundsSingles() {
        return false;
    }

    /** Reads a column of a result. */
    ResultSetValues.Reader reader(ResultSetMetaData metadata, int column) throws SQLException {
        return ResultSetValues.reader(metadata, column);
    }

    /** The type that a column of a result declares. */
    DataType type(ResultSetMetaData metadata, int column) throws SQLException {
        return ColumnMetadata.type(metadata, column);
    }

    /**
     * A condition on a column that finds the values which it can hold although its type elsewhere cannot, such as an
     * infinite date; or null if there can be none.
     */
    @Nullable
    String exceeds(String column, DataType type) {
        return null;
    }

    /** A filter's value in the form in which the database compares it as it was written with a column of that type. */
    public @Nullable Object operand(int columnType, @Nullable Object value) {
        if (value instanceof Double number && Double.isFinite(number)) {
            return columnType == Types.REAL ? (Object) number.floatValue() : new BigDecimal(FloatText.of(number));
        }
        boolean text = columnType == Types.VARCHAR || columnType == Types.CHAR;
        return text && value instanceof Temporal ? value.toString() : value;
    }

    /** The expression by which a column or a parameter is compared in a time filter. */
    public String asTime(String expression) {
        return expression;
    }

    /** A condition that finds the values of a column which {@link #asTime} cannot compare; or null if it takes all. */
    public @Nullable String isNoTime(String column) {
        return null;
    }
}
