package io.graflo.jdbc.dataset;

import io.graflo.jdbc.Database;
import io.graflo.table.Column;
import io.graflo.table.Commit;
import io.graflo.table.DataType;
import io.graflo.table.TableData;
import io.graflo.table.TableState;
import java.sql.SQLException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Makes one commit. In PostgreSQL it is one transaction. H2 commits whenever a definition changes, so there all
 * definitions come first and lose no value, and a table that has to be made anew is filled under another name.
 */
final class Transaction {
    static final String NEXT = "graflo_next";
    private static final String ARRIVING = "graflo_arriving";
    private static final String PARENTS = "graflo_parents";

    private final Database database;
    private final Syntax syntax;
    private final Catalog catalog;
    private final Inserts inserts;
    private final Commit commit;
    private final String name;

    Transaction(Database database, Syntax syntax, Catalog catalog, Commit commit) {
        this.database = database;
        this.syntax = syntax;
        this.catalog = catalog;
        this.commit = commit;
        inserts = new Inserts(database, syntax);
        name = commit.state().name();
    }

    /**
     * Does all but write the state and commit.
     *
     * @param before the table's columns, or null if there is no table
     */
    States.Entry run(@Nullable List<Column> before) throws SQLException {
        TableState state = commit.state();
        List<Column> columns =
                Definition.distinct(syntax, state.columns(), commit.rows().columns());
        String quarantine = Syntax.quarantine(name);
        if (commit.quarantine() != null) {
            database.execute("CREATE TABLE IF NOT EXISTS " + syntax.sql(quarantine) + " (record "
                    + syntax.type(DataType.TEXT) + ")");
        }
        String table = columns.isEmpty() ? null : define(before, columns);
        if (table != null) {
            write(table, columns);
        }
        if (commit.clearsQuarantine() && catalog.has(quarantine)) {
            database.execute("DELETE FROM " + syntax.sql(quarantine));
        }
        if (commit.quarantine() != null) {
            inserts.lines(quarantine, commit.quarantine());
        }
        long rows = table == null ? 0 : database.number("SELECT COUNT(*) FROM " + syntax.sql(table));
        return new States.Entry(state.holding(columns, rows, state.quarantined()), NEXT.equals(table) ? NEXT : null);
    }

    /** Gives the name of a table that has the columns, and is empty if the rows are to be replaced. */
    private String define(@Nullable List<Column> before, List<Column> columns) throws SQLException {
        Definition definition = new Definition(database, syntax, before == null ? List.of() : before, columns);
        boolean postgres = syntax.isPostgres();
        if (before == null || (!postgres && commit.replaces() && definition.isAllOurs() && definition.reshapes())) {
            String table = postgres ? name : NEXT;
            database.execute("DROP TABLE IF EXISTS " + syntax.sql(NEXT));
            definition.create(table);
            return table;
        }
        if (!postgres) {
            definition.alter(name, catalog, false);
        }
        if (commit.replaces()) {
            database.execute("DELETE FROM " + syntax.sql(name));
        }
        if (postgres) {
            definition.alter(name, catalog, commit.replaces());
        }
        return name;
    }

    private void write(String table, List<Column> columns) throws SQLException {
        Commit.Removal removal = commit.removal();
        String target = syntax.sql(table);
        boolean merges = !removal.key().isEmpty() && commit.rows().size() > 0;
        if (merges) {
            temporary(ARRIVING, target, commit.rows());
        }
        if (removal.parents().size() > 0) {
            temporary(PARENTS, target, removal.parents());
        }
        if (removal.olderThan() != null) {
            String version = syntax.sql(Commit.VERSION_COLUMN);
            boolean has = Column.find(columns, Commit.VERSION_COLUMN) != null;
            database.execute("DELETE FROM " + target
                    + (has ? " WHERE " + version + " IS NULL OR " + version + " < " + removal.olderThan() : ""));
        }
        if (removal.parents().size() > 0) {
            String key = syntax.sql(Column.names(removal.parents().columns()));
            database.execute("DELETE FROM " + target + " WHERE (" + key + ") IN (SELECT " + key + " FROM "
                    + syntax.sql(PARENTS) + ")");
        }
        if (merges) {
            merge(target, removal.key());
        } else {
            inserts.rows(table, commit.rows());
        }
    }

    /** Fills a temporary table whose columns have the target's types. */
    private void temporary(String table, String target, TableData rows) throws SQLException {
        database.execute("CREATE LOCAL TEMPORARY TABLE " + syntax.sql(table) + " ON COMMIT DROP"
                + (syntax.isPostgres() ? "" : " TRANSACTIONAL") + " AS (SELECT "
                + syntax.sql(Column.names(rows.columns())) + " FROM " + target + " WHERE 1 = 0)");
        inserts.rows(table, rows);
        if (syntax.isPostgres()) {
            database.execute("ANALYZE " + syntax.sql(table));
        }
    }

    private void merge(String target, List<String> key) throws SQLException {
        List<String> all = Column.names(commit.rows().columns());
        String updates = each(
                all.stream().filter(column -> !key.contains(column)).toList(),
                column -> column + " = a." + column,
                ", ");
        database.execute("MERGE INTO " + target + " AS s USING " + syntax.sql(ARRIVING) + " AS a ON "
                + each(key, column -> "s." + column + " = a." + column, " AND ")
                + (updates.isEmpty() ? "" : " WHEN MATCHED THEN UPDATE SET " + updates)
                + " WHEN NOT MATCHED THEN INSERT (" + syntax.sql(all) + ") VALUES ("
                + each(all, column -> "a." + column, ", ") + ")");
    }

    private String each(List<String> columns, UnaryOperator<String> text, String separator) {
        return columns.stream().map(syntax::sql).map(text).collect(Collectors.joining(separator));
    }
}
