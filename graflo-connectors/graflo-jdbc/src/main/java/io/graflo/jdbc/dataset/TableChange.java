package io.graflo.jdbc.dataset;

import io.graflo.jdbc.SqlConnection;
import io.graflo.spi.Column;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.RowsRefusedException;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableData;
import io.graflo.spi.table.TableState;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One table's part of a commit. H2 commits whenever a definition changes, so all definitions come first and lose no
 * value, and there a table that has to be made anew is filled under another name.
 */
final class TableChange {
    /** Starts the name of a table that is filled before it gets a dataset's. */
    static final String NEXT = "graflo_next";

    private final SqlConnection database;
    private final DatasetSyntax syntax;
    private final SchemaTables catalog;
    private final TemporaryTables temporary;
    private final TableCommit commit;
    private final @Nullable List<Column> before;
    private final StorageNames names;
    private final QuarantineTable quarantine;
    private final IdentityHashMap<TableData, String> matches = new IdentityHashMap<>();
    private TableState state;
    private String table;
    private boolean cleared;
    private @Nullable String arriving;

    /** The table's columns before are null if there is no table. */
    TableChange(
            SqlConnection database,
            DatasetSyntax syntax,
            SchemaTables catalog,
            TemporaryTables temporary,
            TableCommit commit,
            @Nullable List<Column> before) {
        this.database = database;
        this.syntax = syntax;
        this.catalog = catalog;
        this.temporary = temporary;
        this.commit = commit;
        this.before = before;
        TableState named = new StorageNames(syntax, commit.state())
                .withColumnNames(
                        before == null ? List.of() : before, database.dialect().systemColumns());
        names = new StorageNames(syntax, named);
        state = named.holding(
                TableDefinition.distinct(names, named.columns(), commit.rows().columns()),
                named.rows(),
                named.quarantined());
        quarantine = new QuarantineTable(database, syntax, catalog, state);
        table = names.table();
    }

    /** Makes the definitions, as the table with that number in the commit. */
    void define(int number) throws SQLException {
        if (commit.quarantine().lines().size() > 0) {
            quarantine.define();
        }
        if (state.columns().isEmpty()) {
            return;
        }
        TableDefinition definition =
                new TableDefinition(database, syntax, catalog, state, before == null ? List.of() : before);
        boolean creates = before == null
                || (!syntax.isPostgres() && commit.removal().all() && definition.isAllOurs() && definition.reshapes());
        if (creates) {
            create(definition, number);
        } else {
            if (commit.removal().all() && syntax.isPostgres()) {
                clear();
            }
            definition.alter(cleared);
        }
        describe(definition, creates);
        if (!commit.removal().key().isEmpty() && commit.rows().size() > 0) {
            arriving = temporary.create(sql(), names, commit.rows().columns(), false);
        }
        for (TableData match : commit.removal().matches()) {
            if (match.size() > 0) {
                matches.put(match, temporary.create(sql(), names, match.columns(), true));
            }
        }
    }

    private void create(TableDefinition definition, int number) throws SQLException {
        if (!syntax.isPostgres()) {
            if (before != null && catalog.hasView(table)) {
                throw new RunStoppedException("the columns of '" + state.name()
                        + "' change, so it must be made anew, but a view reads it; drop the view first");
            }
            table = syntax.stored(NEXT + "_" + number);
            database.execute("DROP TABLE IF EXISTS " + sql());
        }
        definition.create(table);
        state = StorageNames.noting(state, SchemaTables.MARKED, "true");
        cleared = true;
    }

    private void describe(TableDefinition definition, boolean isNew) throws SQLException {
        if (commit.rows().columns().isEmpty()) {
            return;
        }
        Map<String, String> notes = new HashMap<>(state.storage().notes());
        definition.comment(table, state, commit.descriptions(), isNew ? Map.of() : notes);
        notes.keySet().removeIf(key -> key.startsWith(TableDefinition.COMMENT));
        notes.putAll(TableDefinition.comments(state, commit.descriptions()));
        state = state.with(new TableState.Storage(state.storage().adopted(), notes));
    }

    private String sql() {
        return syntax.qualified(table);
    }

    private void clear() throws SQLException {
        database.execute("DELETE FROM " + sql());
        cleared = true;
    }

    /**
     * Changes the rows, and gives what is to be saved with them.
     *
     * @throws RowsRefusedException if the table is an adopted one, and does not take them all
     */
    StateTable.Entry write() throws SQLException {
        quarantine.write(commit.quarantine());
        if (state.columns().isEmpty()) {
            return new StateTable.Entry(state, null);
        }
        if (commit.removal().all() && !cleared) {
            clear();
        }
        for (Map.Entry<TableData, String> match : matches.entrySet()) {
            remove(match.getKey(), match.getValue());
        }
        if (state.storage().adopted()) {
            if (syntax.isPostgres()) {
                database.execute("SET CONSTRAINTS ALL IMMEDIATE");
            }
            Map<Long, String> refused = new RefusalFinder(database, this::add).write(commit.rows());
            if (!refused.isEmpty()) {
                throw new RowsRefusedException(state.label().id(), refused);
            }
        } else {
            add(commit.rows().rows());
        }
        long rows = database.number("SELECT COUNT(*) FROM " + sql());
        return new StateTable.Entry(
                state.holding(state.columns(), rows, state.quarantined()), table.equals(names.table()) ? null : table);
    }

    private void remove(TableData match, String keys) throws SQLException {
        temporary.fill(keys, names, match.columns(), match.rows());
        database.execute(
                "DELETE FROM " + sql() + " AS s WHERE " + TemporaryTables.contains(keys, names, match.columns()));
        String only = names.sql(match.columns().get(0).name());
        if (match.columns().size() == 1
                && database.number("SELECT COUNT(*) FROM " + keys + " WHERE " + only + " IS NULL") > 0) {
            database.execute("DELETE FROM " + sql() + " WHERE " + only + " IS NULL");
        }
    }

    private void add(Iterator<@Nullable Object[]> rows) throws SQLException {
        List<Column> columns = commit.rows().columns();
        if (arriving == null) {
            new RowInserter(database, syntax).rows(sql(), names, columns, rows);
            return;
        }
        database.execute((syntax.isPostgres() ? "TRUNCATE " : "DELETE FROM ") + arriving);
        temporary.fill(arriving, names, columns, rows);
        List<String> key = commit.removal().key();
        List<String> all = Column.names(columns);
        String updates = each(
                all.stream().filter(column -> !key.contains(column)).toList(),
                column -> column + " = a." + column,
                ", ");
        database.execute("MERGE INTO " + sql() + " AS s USING " + arriving + " AS a ON "
                + each(key, column -> "s." + column + " = a." + column, " AND ")
                + (updates.isEmpty() ? "" : " WHEN MATCHED THEN UPDATE SET " + updates)
                + " WHEN NOT MATCHED THEN INSERT (" + names.sql(all) + ") VALUES ("
                + each(all, column -> "a." + column, ", ") + ")");
    }

    private String each(List<String> columns, UnaryOperator<String> text, String separator) {
        return columns.stream().map(names::sql).map(text).collect(Collectors.joining(separator));
    }
}
