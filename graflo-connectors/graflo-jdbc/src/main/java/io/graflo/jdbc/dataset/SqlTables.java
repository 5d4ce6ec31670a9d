package io.graflo.jdbc.dataset;

import io.graflo.jdbc.SqlFailure;
import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Table;
import io.graflo.spi.Address;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableData;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The datasets in one schema of a database. */
final class SqlTables implements TableStore {

    /** The class of SQLSTATE. */
    private static final String BROKEN_CONSTRAINT = "23";

    private final TargetConnection database;
    private final Map<String, String> environment;
    private final SchemaTables catalog;
    private final StateTable states;
    private final TableRenames renames;
    private final TemporaryTables temporary;

    SqlTables(TargetConnection database, Map<String, String> environment, boolean writing) throws SQLException {
        this.database = database;
        this.environment = environment;
        catalog = new SchemaTables(database);
        states = new StateTable(database);
        renames = new TableRenames(database, states);
        temporary = new TemporaryTables(database);
        if (writing) {
            states.lock();
        }
        for (StateTable.Entry entry : states.all()) {
            renames.settle(entry);
        }
        database.connection().commit();
    }

    private StorageNames names(TableState table) {
        return new StorageNames(database, table);
    }

    @Override
    public List<TableState> tables() {
        return database.transaction(() -> {
            List<TableState> tables = new ArrayList<>();
            for (StateTable.Entry entry : states.all()) {
                TableState state = entry.state();
                // Whoever drops a table wants it built anew, not continued from its cursor.
                if (state.columns().isEmpty() ? !database.has(names(state).table()) : catalog.holds(state)) {
                    tables.add(
                            state.columns().isEmpty()
                                    ? state
                                    : state.holding(catalog.reconcile(state), state.rows(), state.quarantined()));
                }
            }
            return tables;
        });
    }

    @Override
    public TableState claim(TableState.Label label) {
        return database.transaction(() -> {
            TableState absent = TableState.absent(label);
            TableState shortened = names(absent).withTableNames();
            for (TableState table : List.of(absent, shortened)) {
                if (database.has(names(table).table()) && !isAnothers(table)) {
                    return TableState.foreign(label, catalog.reconcile(table))
                            .with(new TableState.Storage(true, table.storage().notes()));
                }
            }
            checkName(shortened);
            return shortened;
        });
    }

    private boolean isAnothers(TableState table) throws SQLException {
        for (StateTable.Entry entry : states.all()) {
            TableState other = entry.state();
            if (!other.label().id().equals(table.label().id())
                    && names(other).table().equals(names(table).table())
                    && catalog.holds(other)) {
                return true;
            }
        }
        return isReserved(table.name());
    }

    private static boolean isReserved(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.startsWith("graflo_")
                || lower.startsWith("_graflo_")
                || lower.endsWith(StorageNames.QUARANTINE_SUFFIX);
    }

    private void checkName(TableState table) throws SQLException {
        if (isReserved(table.name())) {
            throw new RunStoppedException(
                    "'" + table.name() + "' cannot be the name of a table: those that start with graflo_ or end with "
                            + StorageNames.QUARANTINE_SUFFIX + " are reserved");
        }
        if (isAnothers(table)) {
            throw new RunStoppedException("'" + table.name() + "' and another dataset both become the table "
                    + names(table).tableSql() + "; rename one of them");
        }
    }

    @Override
    public boolean isReadBy(TableState table, Connector connector) {
        return connector.origin() instanceof Table source
                && database.transaction(() -> database.has(names(table).table())
                        && SourceTables.reads(
                                source,
                                Address.ofProxy(connector.proxy(), environment),
                                database,
                                names(table).table()));
    }

    @Override
    public long count(TableState table) {
        return database.transaction(
                () -> database.number("SELECT COUNT(*) FROM " + names(table).tableSql()));
    }

    private String select(TableState table) {
        return "SELECT " + names(table).sql(Column.names(table.columns())) + " FROM "
                + names(table).tableSql() + " AS s";
    }

    private Rows query(String sql) {
        return database.call(() -> database.query(sql, List.of()));
    }

    @Override
    public Rows read(TableState table) {
        // No column, no table.
        return query(table.columns().isEmpty() ? "SELECT 1 WHERE 1 = 0" : select(table));
    }

    @Override
    public List<Segment> segments(TableState table, List<TableData> matches) {
        return List.of(() -> matches.isEmpty() ? read(table) : readMatching(table, matches));
    }

    private Rows readMatching(TableState table, List<TableData> matches) {
        StorageNames names = names(table);
        List<String> selects = new ArrayList<>();
        try {
            database.transaction(() -> {
                temporary.dropAll();
                StringBuilder earlier = new StringBuilder();
                for (TableData match : matches) {
                    List<Column> key = names.quoted(match.columns());
                    String keys = temporary.create(names.tableSql(), key, true);
                    temporary.fill(keys, key, match.rows());
                    String contains = TemporaryTables.contains(keys, key);
                    selects.add(select(table) + " WHERE " + earlier + contains);
                    earlier.append("NOT ").append(contains).append(" AND ");
                }
            });
        } catch (RunStoppedException e) {
            // A key of an adopted table may be of a type, such as an enum, that refuses some of the values.
            if (table.storage().adopted()) {
                return read(table);
            }
            throw e;
        }
        return query(String.join(" UNION ALL ", selects));
    }

    @Override
    public Rows readHighest(TableState table, Column column) {
        StorageNames names = names(table);
        String name = names.sql(column.name());
        // A database orders text in its own way.
        boolean ordered = column.type().isNumber()
                || Set.of(DataType.Kind.DATE, DataType.Kind.TIMESTAMP, DataType.Kind.LOCAL_TIMESTAMP)
                        .contains(column.type().kind());
        String values = table.columns().stream()
                .map(each -> !each.equals(column) ? "CAST(NULL AS INTEGER)" : ordered ? "MAX(" + name + ")" : name)
                .collect(Collectors.joining(", "));
        return query("SELECT " + values + " FROM " + names.tableSql());
    }

    @Override
    public void readQuarantine(TableState table, Consumer<String> lines) {
        database.transaction(() -> new QuarantineTable(database, table).read(lines));
    }

    @Override
    public TableState rename(TableState table, String name) {
        return database.transaction(() -> {
            TableState renamed = names(table.named(name)).withTableNames();
            checkName(renamed);
            return renames.rename(table, renamed);
        });
    }

    @Override
    public boolean merges() {
        return true;
    }

    @Override
    public boolean holdsNul() {
        return database.dialect().nearest("\0") != null;
    }

    @Override
    public String quarantineOf(TableState table) {
        return "the table " + database.names().unfold(names(table).quarantine());
    }

    @Override
    public List<String> remarks(TableState before, TableState after) {
        return names(after).remarks(before);
    }

    @Override
    public List<TableState> commit(List<TableCommit> commits) {
        List<TableState> saved = database.transaction(() -> {
            try {
                return write(commits);
            } catch (SQLException e) {
                SqlFailure failure = SqlFailure.of(e);
                if (!failure.is(BROKEN_CONSTRAINT)) {
                    throw e;
                }
                throw new RunStoppedException(
                        "no row was changed, since the new ones break a constraint in the database ("
                                + failure.explanation() + "); mend the rows that it names, or drop the constraint");
            }
        });
        return saved.stream().map(this::withMark).toList();
    }

    private List<TableState> write(List<TableCommit> commits) throws SQLException {
        temporary.dropAll();
        List<TableChange> changes = new ArrayList<>();
        for (TableCommit commit : commits) {
            TableChange change =
                    new TableChange(database, temporary, commit, columnsNow(commit.state()), changes.size() + 1);
            change.define();
            changes.add(change);
        }
        List<StateTable.Entry> written = new ArrayList<>();
        for (TableChange change : changes) {
            StateTable.Entry entry = change.write();
            states.put(entry.state(), entry.pending());
            written.add(entry);
        }
        database.dialect().undeferConstraints(database);
        List<TableState> committed = new ArrayList<>();
        for (StateTable.Entry entry : written) {
            committed.add(renames.settle(entry));
        }
        return committed;
    }

    /** Writes to the adopted tables, and takes it back. A column that they would gain has no constraint, and is left out. */
    @Override
    public void rehearse(List<TableCommit> commits) {
        database.transaction(() -> {
            temporary.dropAll();
            Map<RowChange, TableCommit> changes = new LinkedHashMap<>();
            for (TableCommit commit : commits) {
                StorageNames names = names(commit.state());
                if (commit.state().storage().adopted()
                        && !commit.rows().columns().isEmpty()) {
                    Set<String> present = catalog.columns(names.table()).keySet();
                    List<Column> columns = commit.rows().columns().stream()
                            .filter(column -> present.contains(names.column(column.name())))
                            .toList();
                    if (!columns.isEmpty()
                            && Column.names(columns)
                                    .containsAll(commit.removal().key())) {
                        RowChange change = new RowChange(
                                database,
                                temporary,
                                commit.with(new TableData(columns, commit.rows().groups())),
                                names,
                                names.table());
                        change.define();
                        changes.put(change, commit);
                    }
                }
            }
            for (Map.Entry<RowChange, TableCommit> change : changes.entrySet()) {
                if (change.getValue().removal().all()) {
                    change.getKey().clear();
                }
                change.getKey().write();
            }
            database.connection().rollback();
        });
    }

    /** Marks a table that the first release built. If another role owns it or is using it, a later commit tries again. */
    private TableState withMark(TableState state) {
        if (state.columns().isEmpty()
                || state.storage().adopted()
                || state.storage().notes().containsKey(SchemaTables.MARKED)) {
            return state;
        }
        try {
            return database.transaction(() -> {
                TableState marked = catalog.mark(state);
                states.put(marked, null);
                return marked;
            });
        } catch (RunStoppedException refused) {
            return state;
        }
    }

    /** The columns that the table has before a commit, or null if there is no table. */
    private @Nullable List<Column> columnsNow(TableState next) throws SQLException {
        if (!database.has(names(next).table())) {
            return null;
        }
        for (StateTable.Entry entry : states.all()) {
            if (entry.state().label().id().equals(next.label().id())
                    && !entry.state().columns().isEmpty()
                    && catalog.holds(entry.state())) {
                return catalog.reconcile(entry.state());
            }
        }
        if (!next.storage().adopted()) {
            throw new RunStoppedException(
                    "someone else has created the table " + names(next).tableSql() + " during the run");
        }
        return catalog.reconcile(next.holding(List.of(), 0, 0));
    }

    @Override
    public void close() {
        database.close();
    }
}
