package io.graflo.jdbc.dataset;

import io.graflo.jdbc.SqlConnection;
import io.graflo.jdbc.SqlDialect;
import io.graflo.jdbc.SqlFailure;
import io.graflo.jdbc.TargetConnection;
import io.graflo.spi.Column;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.RowsRefusedException;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableData;
import java.sql.SQLException;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Deletes and writes the rows of one table's commit, and explains what the table's own rules forbid. */
final class RowChange {
    /** The SQLSTATEs of a row that another refers to. */
    private static final String[] REFERENCED = {"23503", "23001"};

    /** The SQLSTATEs, in PostgreSQL and in H2, of a value for a column that is {@code GENERATED ALWAYS}. */
    private static final String[] GENERATED = {"428C9", "90154"};

    private final TargetConnection database;
    private final TemporaryTables temporary;
    private final TableCommit commit;
    private final StorageNames names;
    private final String name;
    private final String table;
    private final List<Column> columns;
    private final IdentityHashMap<TableData, String> matches = new IdentityHashMap<>();
    private @Nullable String arriving;

    /** Changes the table that has that name during the commit. */
    RowChange(
            TargetConnection database, TemporaryTables temporary, TableCommit commit, StorageNames names, String name) {
        this.database = database;
        this.temporary = temporary;
        this.commit = commit;
        this.names = names;
        this.name = name;
        table = database.qualified(name);
        columns = names.quoted(commit.rows().columns());
    }

    /** Creates the temporary tables that {@link #write} needs. */
    void define() throws SQLException {
        if (!commit.removal().key().isEmpty() && commit.rows().size() > 0) {
            arriving = temporary.create(table, columns, false);
        }
        for (TableData match : commit.removal().matches()) {
            if (match.size() > 0) {
                matches.put(match, temporary.create(table, names.quoted(match.columns()), true));
            }
        }
    }

    /** Deletes all rows. */
    void clear() throws SQLException {
        delete(() -> database.execute("DELETE FROM " + table));
    }

    /**
     * Deletes the rows that match, and writes the new ones.
     *
     * @throws RowsRefusedException if the table is an adopted one, and does not take them all
     */
    void write() throws SQLException {
        for (Map.Entry<TableData, String> match : matches.entrySet()) {
            delete(() -> remove(match.getKey(), match.getValue()));
        }
        try {
            if (commit.state().storage().adopted()) {
                delete(() -> database.dialect().undeferConstraints(database));
                Map<Long, String> refused = new RefusalFinder(database, this::add).write(commit.rows());
                if (!refused.isEmpty()) {
                    throw new RowsRefusedException(commit.state().label().id(), refused);
                }
            } else {
                add(commit.rows().rows());
            }
        } catch (SQLException e) {
            if (SqlFailure.of(e).is(GENERATED)) {
                refuseGenerated();
            }
            throw e;
        }
    }

    private void delete(SqlConnection.Task deletion) throws SQLException {
        try {
            deletion.run();
        } catch (SQLException e) {
            SqlFailure failure = SqlFailure.of(e);
            if (!failure.is(REFERENCED)) {
                throw e;
            }
            throw new RunStoppedException(
                    "cannot delete rows of '" + commit.state().name() + "', since other rows refer to them"
                            + " by a foreign key (" + failure.explanation()
                            + "); delete those first, or drop the foreign key, or"
                            + " keep the rows with 'mode: upsert' and no deletions");
        }
    }

    /** Names a generated column that the rows have. PostgreSQL answers only once the transaction is given up. */
    private void refuseGenerated() throws SQLException {
        database.connection().rollback();
        String query =
                "SELECT column_name, is_identity FROM information_schema.columns WHERE table_schema = ? AND table_name = ?"
                        + " AND 'ALWAYS' IN (is_generated, identity_generation) ORDER BY ordinal_position";
        for (@Nullable Object[] generated : database.list(query, database.schema(), name)) {
            for (String field : Column.names(commit.rows().columns())) {
                if (names.column(field).equals(generated[0])) {
                    throw new RunStoppedException(
                            "the rows of '" + commit.state().name() + "' have the field '" + field
                                    + "', but its column is GENERATED ALWAYS and takes no values; leave the field out with 'exclude'"
                                    + ("YES".equals(generated[1])
                                            ? ", or allow them with ALTER TABLE " + table + " ALTER COLUMN "
                                                    + names.sql(field) + " SET GENERATED BY DEFAULT"
                                            : ""));
                }
            }
        }
    }

    private void remove(TableData match, String keys) throws SQLException {
        List<Column> key = names.quoted(match.columns());
        temporary.fill(keys, key, match.rows());
        database.execute("DELETE FROM " + table + " AS s WHERE " + TemporaryTables.contains(keys, key));
        String isNull = " WHERE " + key.get(0).name() + " IS NULL";
        if (key.size() == 1 && database.hasRow("SELECT 1 FROM " + keys + isNull)) {
            database.execute("DELETE FROM " + table + isNull);
        }
    }

    private void add(Iterator<@Nullable Object[]> rows) throws SQLException {
        if (arriving == null) {
            database.insert(table, columns, rows);
            return;
        }
        database.execute((database.dialect().hasTransactionalDdl() ? "TRUNCATE " : "DELETE FROM ") + arriving);
        temporary.fill(arriving, columns, rows);
        List<String> key = commit.removal().key().stream().map(names::sql).toList();
        Map<String, String> updates = new LinkedHashMap<>();
        Column.names(columns).forEach(column -> updates.put(column, SqlDialect.ARRIVING + "." + column));
        key.forEach(updates::remove);
        database.execute(
                SqlDialect.merge(table, arriving + " AS " + SqlDialect.ARRIVING, Column.names(columns), key, updates));
    }
}
