package io.graflo.jdbc;

import io.graflo.jdbc.SqlNames.TableName;
import io.graflo.spi.Address;
import io.graflo.spi.Column;
import io.graflo.spi.RunStoppedException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A connection to the schema that a run writes a graph or datasets to. */
public final class TargetConnection extends SqlConnection {
    /** The most rows that are sent to the database at once. */
    public static final int BATCH_ROWS = 2048;

    private static final String BLURS_TEXT =
            "SELECT CASE WHEN CAST('a' AS VARCHAR) = CAST('A' AS VARCHAR) OR '' IS NULL THEN 1 ELSE 0 END";

    private final String schema;
    private @Nullable SqlConnection companion;

    private TargetConnection(Address address, Connection connection, SourceDialect dialect) throws SQLException {
        super(address, connection, requireTarget(address, dialect));
        if (number(BLURS_TEXT) == 1) {
            throw new RunStoppedException(
                    "cannot write to " + address + ": the database ignores case or takes empty"
                            + " text for null, so it would merge different keys; use one without IGNORECASE, COLLATION or MODE");
        }
        String current = connection.getSchema();
        if (current == null) {
            throw new RunStoppedException(
                    "the schema of this connection does not exist; create it, or set currentSchema");
        }
        schema = current;
    }

    /** As {@link #read}, for a database that has a {@link SqlDialect}. */
    public static <T> T write(Address address, Work<TargetConnection, T> start) {
        return open(address, false, start);
    }

    /** As {@link #write}, for a connection that only reads, and that creates no database. */
    public static <T> T inspect(Address address, Work<TargetConnection, T> start) {
        return open(address, true, start);
    }

    private static <T> T open(Address address, boolean reading, Work<TargetConnection, T> start) {
        if (address.client() == null) {
            requireTarget(address, SourceDialect.of(address.url()));
        }
        return open(address, reading, TargetConnection::new, start);
    }

    private static SourceDialect requireTarget(Address address, SourceDialect dialect) {
        if (!(dialect instanceof SqlDialect)) {
            throw new RunStoppedException(
                    "cannot write to " + address + ": an SQL target is jdbc:postgresql:... or jdbc:h2:...");
        }
        return dialect;
    }

    @Override
    public SqlDialect dialect() {
        return (SqlDialect) super.dialect();
    }

    /** The schema's name. */
    public String schema() {
        return schema;
    }

    /** A table of this schema. */
    public TableName table(String name) {
        return new TableName(schema, name);
    }

    /** A table of this schema as SQL, so that no search path can lead to another schema's. */
    public String qualified(String name) {
        return names().quote(table(name));
    }

    /** Whether the name is taken in this schema, be it by a view or an index. */
    public boolean has(String name) throws SQLException {
        return names().tables(schema, name).containsKey(table(name));
    }

    /** Does the work and commits, or else gives up all of it. */
    public <T> T transaction(Action<T> work) {
        return call(() -> {
            try {
                T result = work.run();
                connection().commit();
                return result;
            } catch (SQLException | RuntimeException | Error e) {
                try {
                    connection().rollback();
                } catch (SQLException disconnected) {
                    e.addSuppressed(disconnected);
                }
                throw e;
            }
        });
    }

    /** As the other, for work without a result. */
    public void transaction(Task work) {
        transaction(() -> {
            work.run();
            return work;
        });
    }

    /** Inserts rows into a table. Its name and those of the columns are given as SQL. */
    public void insert(String table, List<Column> columns, Iterator<@Nullable Object[]> rows) throws SQLException {
        String names = String.join(", ", Column.names(columns));
        executeForEach(
                "INSERT INTO " + table + " (" + names + ") VALUES (" + marks(columns.size()) + ")", columns, rows);
    }

    /** Runs a statement that has a parameter for each of these columns, for each row. */
    public void executeForEach(String sql, List<Column> columns, Iterator<@Nullable Object[]> rows)
            throws SQLException {
        if (!rows.hasNext()) {
            return;
        }
        List<SqlDialect.Binder> binders =
                columns.stream().map(dialect()::binder).toList();
        try (PreparedStatement statement = connection().prepareStatement(sql)) {
            for (long count = 1; rows.hasNext(); count++) {
                @Nullable Object[] row = rows.next();
                for (int i = 0; i < row.length; i++) {
                    Object value = row[i];
                    if (value == null) {
                        statement.setObject(i + 1, null);
                    } else {
                        binders.get(i).bind(statement, i + 1, value);
                    }
                }
                statement.addBatch();
                if (count % BATCH_ROWS == 0 || !rows.hasNext()) {
                    statement.executeBatch();
                }
            }
        }
    }

    /** Opens a second connection, which closes with this one. */
    SqlConnection openCompanion() {
        companion = write(address(), opened -> opened);
        return companion;
    }

    @Override
    public void close() {
        SqlConnection second = companion;
        try (second) {
            super.close();
        }
    }
}
