package io.graflo.jdbc.dataset;

import io.graflo.jdbc.Database;
import io.graflo.run.Workers;
import io.graflo.spi.Address;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.table.Column;
import io.graflo.table.Commit;
import io.graflo.table.TableState;
import io.graflo.table.TableStore;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The datasets in one schema of a database. */
final class SqlTables implements TableStore {
    private final Database database;
    private final Syntax syntax;
    private final Catalog catalog;
    private final States states;

    /** The connection that keeps other runs out of H2, which has no locks by name. */
    private final @Nullable Database holder;

    SqlTables(Database database, Address address, boolean writing) throws SQLException {
        this.database = database;
        syntax = new Syntax(database);
        catalog = new Catalog(database, syntax);
        states = new States(database, syntax);
        if (writing) {
            refuseUnless(database.dialect().tryLock(database.connection(), States.TABLE), address);
            if (!catalog.has(States.TABLE)) {
                states.create(syntax);
            }
        }
        for (States.Entry entry : entries()) {
            settle(entry);
        }
        database.connection().commit();
        holder = writing && !syntax.isPostgres() ? Database.write(address, other -> hold(other, address)) : null;
    }

    /** The run's own lock is another connection's. This one keeps two attempts at one commit apart. */
    static SqlTables join(Database database, Address address) throws SQLException {
        refuseUnless(database.dialect().tryLock(database.connection(), States.TABLE + " commit"), address);
        return new SqlTables(database, address, false);
    }

    private static Database hold(Database other, Address address) throws SQLException {
        refuseUnless(new States(other, new Syntax(other)).tryHold(), address);
        return other;
    }

    private static void refuseUnless(boolean free, Address address) {
        if (!free) {
            throw new RunStoppedException("another run is writing to " + address + "; wait until it ends");
        }
    }

    private List<States.Entry> entries() throws SQLException {
        return catalog.has(States.TABLE) ? states.all() : List.of();
    }

    /** Gives a pending table its name. In H2 each step commits by itself, so it can be stopped anywhere and run again. */
    private void settle(States.Entry entry) throws SQLException {
        String pending = entry.pending();
        if (pending == null) {
            return;
        }
        String name = entry.state().name();
        if (!pending.equals(Transaction.NEXT) && catalog.has(Syntax.quarantine(pending))) {
            move(Syntax.quarantine(pending), Syntax.quarantine(name));
        }
        if (catalog.has(pending)) {
            move(pending, name);
        }
        states.put(entry.state(), null);
    }

    private void move(String from, String to) throws SQLException {
        if (!syntax.stored(from).equals(syntax.stored(to))) {
            database.execute("DROP TABLE IF EXISTS " + syntax.sql(to));
            database.execute("ALTER TABLE " + syntax.sql(from) + " RENAME TO " + syntax.sql(to));
        }
    }

    /** Does the work and commits, or else gives up all of it. */
    private <T> T transaction(Database.Work<T> work) {
        try {
            try {
                T result = work.on(database);
                database.connection().commit();
                return result;
            } catch (SQLException | RuntimeException e) {
                if (!database.connection().isClosed()) {
                    database.connection().rollback();
                }
                throw e;
            }
        } catch (SQLException e) {
            throw database.stop(e);
        }
    }

    @Override
    public List<TableState> tables() {
        return transaction(unused -> {
            List<TableState> tables = new ArrayList<>();
            for (States.Entry entry : entries()) {
                TableState state = entry.state();
                // Whoever drops a table wants it built anew, not continued from its cursor.
                if (catalog.has(state.name())) {
                    tables.add(state.holding(
                            catalog.reconcile(state.name(), state.columns()), state.rows(), state.quarantined()));
                } else if (state.columns().isEmpty()) {
                    tables.add(state);
                }
            }
            return tables;
        });
    }

    @Override
    public TableState claim(TableState.Label label) {
        String name = label.name();
        return transaction(unused -> {
            checkName(name, label.id());
            if (!catalog.has(name)) {
                return TableState.unbuilt(label, List.of(), 0);
            }
            return TableState.unbuilt(
                    label,
                    catalog.reconcile(name, List.of()),
                    database.number("SELECT COUNT(*) FROM " + syntax.sql(name)));
        });
    }

    private void checkName(String name, String id) throws SQLException {
        if (name.toLowerCase(Locale.ROOT).startsWith("graflo_") || name.endsWith(Syntax.QUARANTINE)) {
            throw new RunStoppedException(
                    "'" + name + "' cannot be the name of a table: those that start with graflo_ or end with "
                            + Syntax.QUARANTINE + " are reserved");
        }
        for (States.Entry entry : entries()) {
            TableState other = entry.state();
            if (!other.label().id().equals(id)
                    && syntax.stored(other.name()).equals(syntax.stored(name))
                    && catalog.has(name)) {
                throw new RunStoppedException("the datasets '" + other.name() + "' and '" + name
                        + "' both become the table " + syntax.sql(name) + "; rename one of them");
            }
        }
    }

    @Override
    public Rows read(TableState table) {
        try {
            // No column, no table.
            String sql = table.columns().isEmpty()
                    ? "SELECT 1 WHERE 1 = 0"
                    : "SELECT " + syntax.sql(Column.names(table.columns())) + " FROM " + syntax.sql(table.name());
            return database.query(sql, List.of());
        } catch (SQLException e) {
            throw database.stop(e);
        }
    }

    @Override
    public void rename(TableState table, String name) {
        transaction(unused -> {
            checkName(name, table.label().id());
            if (catalog.has(name) && !syntax.stored(name).equals(syntax.stored(table.name()))) {
                throw new RunStoppedException(
                        "cannot rename '" + table.name() + "': there is a table " + syntax.sql(name) + " already");
            }
            return save(new States.Entry(table.named(name), table.name()));
        });
    }

    private TableState save(States.Entry entry) throws SQLException {
        states.put(entry.state(), entry.pending());
        settle(entry);
        return entry.state();
    }

    @Override
    public boolean merges() {
        return true;
    }

    @Override
    public boolean holdsNul() {
        return !syntax.isPostgres();
    }

    @Override
    public Path scratch() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    @Override
    public String quarantineOf(String name) {
        return "the table " + Syntax.quarantine(name);
    }

    @Override
    public TableState commit(Commit commit, Workers workers) {
        TableState.Label label = commit.state().label();
        return transaction(unused -> {
            List<Column> known = entries().stream()
                    .map(States.Entry::state)
                    .filter(state -> state.label().id().equals(label.id()))
                    .findFirst()
                    .map(TableState::columns)
                    .orElse(List.of());
            List<Column> before = catalog.has(label.name()) ? catalog.reconcile(label.name(), known) : null;
            return save(new Transaction(database, syntax, catalog, commit).run(before));
        });
    }

    @Override
    public void close() {
        try (holder) {
            database.close();
        }
    }
}
