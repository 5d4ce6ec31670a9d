package io.graflo.jdbc;

import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** One connection, in UTC and without auto-commit. Closing it gives up what was not committed. */
public final class SqlConnection implements AutoCloseable {
    private static final int FETCH_ROWS = 2000;
    private static final String BLURS_TEXT =
            "SELECT CASE WHEN CAST('a' AS VARCHAR) = CAST('A' AS VARCHAR) OR '' IS NULL THEN 1 ELSE 0 END";

    private final Address address;
    private final Connection connection;
    private final SourceDialect dialect;
    private final SqlNames names;

    private SqlConnection(Address address, Connection connection, SourceDialect dialect) throws SQLException {
        this.address = address;
        this.connection = connection;
        this.dialect = dialect;
        names = new SqlNames(connection);
    }

    /** Work that needs a connection. */
    @FunctionalInterface
    public interface Work<T> {
        /** Does it. */
        T on(SqlConnection database) throws SQLException;
    }

    /**
     * Connects to any database that has a driver, and starts something that will close the connection in its time.
     *
     * @throws RunStoppedException if either fails, and the connection is then closed
     */
    public static <T> T read(Address address, Work<T> start) {
        return open(address, true, start);
    }

    /** As {@link #read}, for a database that has a {@link SqlDialect}. */
    public static <T> T write(Address address, Work<T> start) {
        if (!(SourceDialect.of(address.url()) instanceof SqlDialect)) {
            throw new RunStoppedException(
                    "cannot write to " + address + ": an SQL target is jdbc:postgresql:... or jdbc:h2:...");
        }
        return open(address, false, database -> {
            if (database.number(BLURS_TEXT) == 1) {
                throw new RunStoppedException(
                        "cannot write to " + address + ": the database ignores case or takes empty"
                                + " text for null, so it would merge different keys; use one without IGNORECASE, COLLATION or MODE");
            }
            return start.on(database);
        });
    }

    private static <T> T open(Address address, boolean reading, Work<T> start) {
        SourceDialect dialect = SourceDialect.of(address.url());
        Properties settings = new Properties();
        Optional.ofNullable(address.user()).ifPresent(user -> settings.setProperty("user", user));
        Optional.ofNullable(address.password()).ifPresent(password -> settings.setProperty("password", password));
        String url = dialect.configure(address.url(), settings, reading);
        try {
            Connection connection = DriverManager.getConnection(url, settings);
            try {
                SqlConnection database = new SqlConnection(address, connection, dialect);
                dialect.start(database, reading);
                connection.setAutoCommit(false);
                return start.on(database);
            } catch (SQLException | RuntimeException e) {
                connection.close();
                throw e;
            }
        } catch (SQLException e) {
            throw stop(address, e);
        }
    }

    /** The driver's connection. */
    public Connection connection() {
        return connection;
    }

    /** The dialect of a database that was opened to {@link #write}. */
    public SqlDialect dialect() {
        return (SqlDialect) dialect;
    }

    /** How this database is read. */
    public SourceDialect source() {
        return dialect;
    }

    /** How names are written here, and which there are. */
    public SqlNames names() {
        return names;
    }

    /** That many parameter marks, with commas. */
    public static String marks(int count) {
        return String.join(", ", Collections.nCopies(count, "?"));
    }

    /** Runs a statement that gives no rows. */
    public void execute(String sql, Object... parameters) throws SQLException {
        try (PreparedStatement statement = prepare(sql, List.of(parameters))) {
            statement.execute();
        }
    }

    /** Runs a query, whose rows are fetched as they are read. */
    public QueryRows query(String sql, List<?> parameters) throws SQLException {
        PreparedStatement statement = prepare(sql, parameters);
        statement.setFetchSize(FETCH_ROWS);
        return new QueryRows(this, statement);
    }

    /** All rows of a small result. */
    public List<@Nullable Object[]> list(String sql, Object... parameters) throws SQLException {
        List<@Nullable Object[]> all = new ArrayList<>();
        try (QueryRows rows = query(sql, List.of(parameters))) {
            for (@Nullable Object[] row = rows.next(); row != null; row = rows.next()) {
                all.add(row);
            }
        }
        return all;
    }

    /** The one number that a query gives, or 0 for null. */
    public long number(String sql) throws SQLException {
        return list(sql).get(0)[0] instanceof Number number ? number.longValue() : 0;
    }

    private PreparedStatement prepare(String sql, List<?> parameters) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < parameters.size(); i++) {
            statement.setObject(i + 1, parameters.get(i));
        }
        return statement;
    }

    /** The failure as users see it: with the address, and without a password or a cause that could show one. */
    public RunStoppedException stop(SQLException e) {
        return stop(address, e);
    }

    private static RunStoppedException stop(Address address, SQLException e) {
        // A batch's own message quotes all its rows.
        SQLException reason =
                e instanceof BatchUpdateException && e.getNextException() != null ? e.getNextException() : e;
        return new RunStoppedException(address.redact(address.url() + ": " + reason.getMessage()));
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw stop(e);
        }
    }
}
