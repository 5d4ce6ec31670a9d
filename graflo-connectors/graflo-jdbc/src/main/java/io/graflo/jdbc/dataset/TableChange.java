package io.graflo.jdbc.dataset;

import io.graflo.jdbc.TargetConnection;
import io.graflo.spi.Column;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableState;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One table's part of a commit. H2 commits whenever a definition changes, so all definitions come first and lose no
 * value, and there a table that has to be made anew is filled under another name.
 */
final class TableChange {
    /** Starts the name of a table that is filled before it gets a dataset's. */
    static final String NEXT = "graflo_next";

    private final TargetConnection database;
    private final TableCommit commit;
    private final StorageNames names;
    private final TableDefinition definition;
    private final boolean isNew;
    private final boolean creates;
    private final String table;
    private final RowChange rows;
    private TableState state;

    /**
     * Plans the change.
     *
     * @param before the table's columns, or null if there is no table
     * @param number its place in the commit
     */
    TableChange(
            TargetConnection database,
            TemporaryTables temporary,
            TableCommit commit,
            @Nullable List<Column> before,
            int number) {
        this.database = database;
        this.commit = commit;
        isNew = before == null;
        List<Column> stored = Objects.requireNonNullElse(before, List.of());
        TableState named = new StorageNames(database, commit.state()).withColumnNames(stored);
        names = new StorageNames(database, named);
        state = named.holding(
                TableDefinition.distinct(names, named.columns(), commit.rows().columns()),
                named.rows(),
                named.quarantined());
        definition = new TableDefinition(database, state, stored);
        boolean inPlace = database.dialect().hasTransactionalDdl();
        creates = isNew || (!inPlace && commit.removal().all() && definition.isAllOurs() && definition.reshapes());
        table = creates && !inPlace ? database.names().stored(NEXT + "_" + number) : names.table();
        rows = new RowChange(database, temporary, commit, names, table);
    }

    /** Makes the definitions. */
    void define() throws SQLException {
        if (commit.quarantine().lines().size() > 0) {
            new QuarantineTable(database, state).define();
        }
        if (state.columns().isEmpty()) {
            return;
        }
        if (creates) {
            create();
        } else {
            boolean clears = commit.removal().all() && database.dialect().hasTransactionalDdl();
            if (clears) {
                rows.clear();
            }
            definition.alter(clears);
        }
        if (!commit.rows().columns().isEmpty()) {
            state = definition.comment(table, state, commit.descriptions(), creates);
        }
        rows.define();
    }

    private void create() throws SQLException {
        if (!isNew && new SchemaTables(database).hasView(names.table())) {
            throw new RunStoppedException("the columns of '" + state.name()
                    + "' change, so it must be made anew, but a view reads it; drop the view first");
        }
        if (!table.equals(names.table())) {
            database.execute("DROP TABLE IF EXISTS " + database.qualified(table));
        }
        definition.create(table);
        state = StorageNames.noting(state, SchemaTables.MARKED, "true");
    }

    /** Changes the rows, and gives what is to be saved with them. */
    StateTable.Entry write() throws SQLException {
        new QuarantineTable(database, state).write(commit.quarantine());
        if (state.columns().isEmpty()) {
            return new StateTable.Entry(state, null);
        }
        if (commit.removal().all() && !creates && !database.dialect().hasTransactionalDdl()) {
            rows.clear();
        }
        rows.write();
        long count = database.number("SELECT COUNT(*) FROM " + database.qualified(table));
        return new StateTable.Entry(
                state.holding(state.columns(), count, state.quarantined()), table.equals(names.table()) ? null : table);
    }
}
