package io.graflo.jdbc.graph;

import io.graflo.jdbc.ColumnMetadata;
import io.graflo.jdbc.NamePool;
import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.StorageIndex;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** Gives a table the indexes that {@code db_profile} asks for, unless it has ones that do the same. It drops none. */
record TableIndexes(TargetConnection database, GraphCatalog catalog, String table) {

    /** Makes sure of an index on these columns, which are given as SQL. */
    void require(StorageIndex index, List<String> columns) throws SQLException {
        if (ColumnMetadata.indexes(database, database.table(table), index.unique()).values().stream()
                .anyMatch(held ->
                        held.stream().map(database.names()::quote).toList().equals(columns))) {
            return;
        }
        String wanted = Objects.requireNonNullElse(
                index.name(),
                table.toLowerCase(Locale.ROOT) + "_" + String.join("_", index.fields())
                        + (index.unique() ? "_key" : "_idx"));
        Set<String> taken = new HashSet<>(catalog.existing());
        // H2 does not list indexes among the names of a schema.
        for (String other : catalog.tables()) {
            taken.addAll(ColumnMetadata.indexes(database, database.table(other), false)
                    .keySet());
        }
        String name = new NamePool(database.names(), taken).take(wanted);
        database.execute("CREATE " + (index.unique() ? "UNIQUE " : "") + "INDEX "
                + database.names().quote(name) + " ON " + database.qualified(table) + " (" + String.join(", ", columns)
                + ")");
        if (index.name() != null && !name.equalsIgnoreCase(wanted)) {
            catalog.note("index '" + wanted + "' is named " + name);
        }
    }
}
