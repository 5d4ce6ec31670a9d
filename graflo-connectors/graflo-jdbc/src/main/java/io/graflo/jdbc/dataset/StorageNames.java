package io.graflo.jdbc.dataset;

import io.graflo.jdbc.NamePool;
import io.graflo.jdbc.TargetConnection;
import io.graflo.spi.Column;
import io.graflo.spi.table.TableState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the database calls a dataset's table, its quarantine and its columns. A name that the database would not hold
 * is shortened as in a graph, and the table's state remembers it.
 */
record StorageNames(TargetConnection database, TableState state) {
    static final String QUARANTINE_SUFFIX = "__quarantine";

    private static final String TABLE = "table";
    private static final String QUARANTINE = "quarantine";
    private static final String COLUMN = "column ";

    private String noted(String key, String otherwise) {
        return state.storage().notes().getOrDefault(key, database.names().stored(otherwise));
    }

    String table() {
        return noted(TABLE, state.name());
    }

    String quarantine() {
        return noted(QUARANTINE, NamePool.cut(state.name(), QUARANTINE_SUFFIX));
    }

    String column(String name) {
        return noted(COLUMN + name, name);
    }

    /** The table as SQL. */
    String tableSql() {
        return database.qualified(table());
    }

    /** The column as SQL. */
    String sql(String column) {
        return database.names().quote(column(column));
    }

    /** The columns as SQL, with commas. */
    String sql(List<String> columns) {
        return columns.stream().map(this::sql).collect(Collectors.joining(", "));
    }

    /** The columns under their names as SQL. */
    List<Column> quoted(List<Column> columns) {
        return columns.stream().map(column -> column.named(sql(column.name()))).toList();
    }

    /** That state with one more note, or without one for null. */
    static TableState noting(TableState state, String key, @Nullable String value) {
        Map<String, String> notes = new HashMap<>(state.storage().notes());
        notes.compute(key, (same, old) -> value);
        return state.with(new TableState.Storage(state.storage().adopted(), notes));
    }

    /** The state of a table that is to be created or renamed, with names for it and its quarantine. */
    TableState withTableNames() {
        String quarantine = state.name() + QUARANTINE_SUFFIX;
        NamePool pool = new NamePool(database.names(), List.of());
        TableState named = noting(state, TABLE, NamePool.fits(state.name()) ? null : pool.take(state.name()));
        return noting(named, QUARANTINE, NamePool.fits(quarantine) ? null : pool.take(quarantine));
    }

    /** The state with a name for each column that is new beside those. */
    TableState withColumnNames(List<Column> before) {
        Set<String> taken = new HashSet<>(database.dialect().systemColumns());
        before.stream().filter(column -> column.profile() != null).forEach(column -> taken.add(column(column.name())));
        Set<String> foreign = before.stream()
                .filter(column -> column.profile() == null)
                .map(column -> column(column.name()))
                .collect(Collectors.toSet());
        Set<String> known = Set.copyOf(Column.names(before));
        Map<String, String> notes = new HashMap<>(state.storage().notes());
        for (Column column : state.columns()) {
            String name = column.name();
            if (!known.contains(name)
                    && !foreign.contains(column(name))
                    && !(NamePool.fits(name) && taken.add(column(name)))) {
                String given = new NamePool(
                                database.names(),
                                Stream.concat(taken.stream(), foreign.stream()).toList())
                        .take(name);
                taken.add(given);
                notes.put(COLUMN + name, given);
            }
        }
        return state.with(new TableState.Storage(state.storage().adopted(), notes));
    }

    /** Says which names are not the manifest's or the rows', and were not so before. */
    List<String> remarks(TableState before) {
        List<String> remarks = new ArrayList<>();
        new TreeMap<>(state.storage().notes()).forEach((key, name) -> {
            if (key.equals(TABLE) && !before.isBuilt()) {
                remarks.add("its table is named " + database.names().quote(name));
            } else if (key.startsWith(COLUMN) && !before.storage().notes().containsKey(key)) {
                remarks.add("the field '" + key.substring(COLUMN.length()) + "' is stored in the column "
                        + database.names().quote(name));
            }
        });
        return remarks;
    }
}
