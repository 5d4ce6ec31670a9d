package io.graflo.jdbc;

import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** One connection, in UTC and without auto-commit. Closing it gives up what was not committed. */
public sealed class SqlConnection implements AutoCloseable permits TargetConnection {
    private static final int FETCH_ROWS = 2000;

    private final Address address;
    private final Connection connection;
    private final SourceDialect dialect;
    private final SqlNames names;
    private final Deque<Task> undoing = new ArrayDeque<>();

    SqlConnection(Address address, Connection connection, SourceDialect dialect) throws SQLException {
        this.address = address;
        this.connection = connection;
        this.dialect = dialect;
        names = new SqlNames(connection);
    }

    /** Work that needs a connection. */
    public interface Work<C, T> {
        /** Does it. */
        T on(C database) throws SQLException;
    }

    /** Work that has its connection, and gives a result. */
    public interface Action<T> {
        /** Does it. */
        T run() throws SQLException;
    }

    /** Work that has its connection, and gives no result. */
    public interface Task {
        /** Does it. */
        void run() throws SQLException;
    }

    interface Factory<C> {
        C wrap(Address address, Connection connection, SourceDialect dialect) throws SQLException;
    }

    /**
     * Connects to any database that has a driver, and starts something that will close the connection in its time.
     *
     * @throws RunStoppedException if either fails, and the connection is then closed
     */
    public static <T> T read(Address address, Work<SqlConnection, T> start) {
        return open(address, true, SqlConnection::new, start);
    }

    static <C extends SqlConnection, T> T open(Address address, boolean reading, Factory<C> factory, Work<C, T> start) {
        try {
            Connection connection =
                    address.client() instanceof DataSource source ? source.getConnection() : connect(address, reading);
            Task close = connection::close;
            try {
                boolean borrowed = address.client() != null;
                SourceDialect dialect = borrowed ? SourceDialect.of(connection) : SourceDialect.of(address.url());
                boolean autoCommit = connection.getAutoCommit();
                boolean readOnly = connection.isReadOnly();
                if (dialect instanceof SqlDialect) {
                    // It comes first: PostgreSQL refuses it within a transaction, which is not ours to end.
                    connection.setReadOnly(reading);
                }
                connection.setAutoCommit(true);
                Task restore = () -> {
                    if (dialect instanceof SqlDialect) {
                        connection.setReadOnly(readOnly);
                    }
                    connection.setAutoCommit(autoCommit);
                };
                close = () -> {
                    try (connection) {
                        restore.run();
                    }
                };
                C database = factory.wrap(address, connection, dialect);
                close = database::close;
                database.undoOnReturn(restore);
                dialect.start(database, reading);
                connection.setAutoCommit(false);
                return start.on(database);
            } catch (SQLException | RuntimeException e) {
                close.run();
                throw e;
            }
        } catch (SQLException e) {
            throw stop(address, e);
        }
    }

    private static Connection connect(Address address, boolean reading) throws SQLException {
        Properties settings = new Properties();
        Optional.ofNullable(address.user()).ifPresent(user -> settings.setProperty("user", user));
        Optional.ofNullable(address.password()).ifPresent(password -> settings.setProperty("password", password));
        String url = SourceDialect.of(address.url()).configure(address.url(), settings, reading);
        try {
            DriverManager.getDriver(url);
        } catch (SQLException none) {
            throw new SQLException(
                    "no JDBC driver takes this address; check its start, or add its driver as a dependency. A shaded jar"
                            + " loses its drivers unless it merges META-INF/services, as the ServicesResourceTransformer of"
                            + " maven-shade-plugin does",
                    none);
        }
        return DriverManager.getConnection(url, settings);
    }

    /** Whether the connection is from a program's {@code DataSource}, so that its session may outlive the run. */
    boolean isBorrowed() {
        return address.client() != null;
    }

    /** Undoes a change to the session before a borrowed connection goes back, outside any transaction. */
    public void undoOnReturn(Task undo) {
        if (isBorrowed()) {
            undoing.push(undo);
        }
    }

    /** Where the database is. */
    public Address address() {
        return address;
    }

    /** The driver's connection. */
    public Connection connection() {
        return connection;
    }

    /** What is particular to this kind of database. */
    public SourceDialect dialect() {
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

    /** Gives each row of a query. */
    public void forEach(String sql, List<?> parameters, Consumer<@Nullable Object[]> each) throws SQLException {
        try (QueryRows rows = query(sql, parameters)) {
            for (@Nullable Object[] row = rows.next(); row != null; row = rows.next()) {
                each.accept(row);
            }
        }
    }

    /** All rows of a small result. */
    public List<@Nullable Object[]> list(String sql, Object... parameters) throws SQLException {
        List<@Nullable Object[]> all = new ArrayList<>();
        forEach(sql, List.of(parameters), all::add);
        return all;
    }

    /** Whether a query in standard SQL gives any row. */
    public boolean hasRow(String sql, Object... parameters) throws SQLException {
        return !list(sql + " FETCH FIRST ROW ONLY", parameters).isEmpty();
    }

    /** The one number that a query gives, or 0 for null. */
    public long number(String sql) throws SQLException {
        return list(sql).get(0)[0] instanceof Number number ? number.longValue() : 0;
    }

    private PreparedStatement prepare(String sql, List<?> parameters) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        for (int i = 0; i < parameters.size(); i++) {
            dialect.bind(statement, i + 1, parameters.get(i));
        }
        return statement;
    }

    /** Does the work, and turns its failure into {@link #stop}. */
    public <T> T call(Action<T> work) {
        try {
            return work.run();
        } catch (SQLException e) {
            throw stop(e);
        }
    }

    /** As {@link #call}, for work without a result. */
    public void run(Task work) {
        call(() -> {
            work.run();
            return work;
        });
    }

    /** The failure as users see it: with the address, and without a password or a cause that could show one. */
    RunStoppedException stop(SQLException e) {
        return stop(address, e);
    }

    private static RunStoppedException stop(Address address, SQLException e) {
        return new RunStoppedException(
                address.redact(address.url() + ": " + SqlFailure.of(e).message()));
    }

    @Override
    public void close() {
        try (connection) {
            if (!undoing.isEmpty() && !connection.getAutoCommit()) {
                connection.rollback();
                connection.setAutoCommit(true);
            }
            while (!undoing.isEmpty()) {
                undoing.pop().run();
            }
        } catch (SQLException e) {
            throw stop(e);
        }
    }
}
