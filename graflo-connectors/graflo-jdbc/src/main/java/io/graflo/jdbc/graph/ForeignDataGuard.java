package io.graflo.jdbc.graph;

import io.graflo.jdbc.ColumnMetadata;
import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.StorageIndex;
import io.graflo.spi.GraphChanges;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeName;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Refuses a migration that would take with it what someone else has put into the graph's tables. */
record ForeignDataGuard(TargetConnection database, GraphCatalog catalog, GraphTypes types, GraphChanges changes) {
    void check(List<OutdatedColumn> outdated) throws SQLException {
        for (OutdatedColumn column : outdated) {
            if (!changes.adopts()) {
                checkRows(column);
            }
            if (!changes.forced()) {
                checkIndexes(column);
            }
        }
        if (!changes.forced()) {
            for (TypeName type : changes.rekeyed()) {
                checkColumns(type, "get its new identity, since its rows are then written anew, and would lose");
            }
            for (TypeName type : changes.emptied()) {
                if (!types.has(type)) {
                    checkColumns(type, "be dropped, since that would lose");
                }
            }
        }
    }

    private boolean hasValue(String table, String column, String condition) throws SQLException {
        return database.hasRow("SELECT 1 FROM " + database.qualified(table) + " WHERE "
                + database.names().quote(column) + " IS NOT NULL AND " + condition);
    }

    private static RunStoppedException refusal(OutdatedColumn outdated, String obstacle) {
        return new RunStoppedException("property '" + outdated.column().property() + "' cannot "
                + (outdated.dropped() ? "be dropped" : "get its new type") + ", since " + obstacle);
    }

    private void checkRows(OutdatedColumn outdated) throws SQLException {
        String table = outdated.table();
        if (catalog.isMarked(table) && hasValue(table, outdated.column().name(), catalog.mark() + " IS NULL")) {
            throw refusal(
                    outdated,
                    "rows that someone else inserted into table " + table
                            + " have values of it; move those to a column of your own. --adopt would take the rows over, and delete those that no source has");
        }
    }

    /** An index that the manifest asks for is made again. */
    private void checkIndexes(OutdatedColumn outdated) throws SQLException {
        Map<String, String> properties = new HashMap<>(Map.of(
                database.names().stored("_source"),
                StorageIndex.SOURCE,
                database.names().stored("_target"),
                StorageIndex.TARGET));
        catalog.columns(outdated.table()).forEach(column -> properties.put(column.name(), column.property()));
        for (Map.Entry<String, List<String>> index : ColumnMetadata.indexes(
                        database, database.table(outdated.table()), false)
                .entrySet()) {
            List<String> fields = index.getValue().stream()
                    .map(column -> properties.getOrDefault(column, ""))
                    .toList();
            if (index.getValue().contains(outdated.column().name())
                    && !index.getKey().toLowerCase(Locale.ROOT).startsWith(VertexLookup.INDEX_PREFIX)
                    && types.storage(outdated.type()).indexes().stream()
                            .noneMatch(wanted -> wanted.fields().equals(fields))) {
                throw refusal(
                        outdated,
                        "index " + index.getKey() + " would go with its column; drop the index, or let --force do so");
            }
        }
    }

    private void checkColumns(TypeName type, String change) throws SQLException {
        String table = Objects.requireNonNull(catalog.table(type));
        Set<String> others = new TreeSet<>(catalog.columnNames(table));
        Stream.of("_source", "_target", "_key", GraphCatalog.MARK)
                .map(database.names()::stored)
                .forEach(others::remove);
        Stream.concat(catalog.columns(table).stream(), catalog.spareColumns(table).stream())
                .forEach(column -> others.remove(column.name()));
        for (String column : others) {
            if (hasValue(table, column, "TRUE")) {
                throw new RunStoppedException(type.describe()
                        + " cannot " + change + " the values that someone else put into column "
                        + column + " of table " + table + "; save those, and load with --force");
            }
        }
    }
}
