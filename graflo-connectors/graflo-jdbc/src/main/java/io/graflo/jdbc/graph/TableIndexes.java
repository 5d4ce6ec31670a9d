package io.graflo.jdbc.graph;

import io.graflo.jdbc.NamePool;
import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.StorageIndex;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Gives a table the indexes that {@code db_profile} asks for, unless it has ones that do the same. It drops none. */
final class TableIndexes {
    private final TargetConnection database;
    private final GraphCatalog catalog;
    private final String table;

    TableIndexes(TargetConnection database, GraphCatalog catalog, String table) {
        this.database = database;
        this.catalog = catalog;
        this.table = table;
    }

    /** Makes sure of an index on these columns, which are given as SQL. */
    void require(StorageIndex index, List<String> columns) throws SQLException {
        if (indexes(table, index.unique()).containsValue(columns)) {
            return;
        }
        String wanted = Objects.requireNonNullElse(
                index.name(),
                table.toLowerCase(Locale.ROOT) + "_" + String.join("_", index.fields())
                        + (index.unique() ? "_key" : "_idx"));
        Set<String> taken = new HashSet<>(catalog.existing());
        // H2 does not list indexes among the names of a schema.
        for (String other : catalog.tables()) {
            taken.addAll(indexes(other, false).keySet());
        }
        String name = new NamePool(database.names(), taken).take(wanted);
        database.execute("CREATE " + (index.unique() ? "UNIQUE " : "") + "INDEX "
                + database.names().quote(name) + " ON " + database.qualified(table) + " (" + String.join(", ", columns)
                + ")");
        if (index.name() != null && !name.equalsIgnoreCase(wanted)) {
            catalog.note("index '" + wanted + "' is named " + name);
        }
    }

    /** The columns, as SQL, of each index that covers all rows of a table. */
    private Map<String, List<String>> indexes(String of, boolean onlyUnique) throws SQLException {
        Map<String, List<String>> indexes = new HashMap<>();
        try (ResultSet found =
                database.connection().getMetaData().getIndexInfo(null, database.schema(), of, onlyUnique, true)) {
            while (found.next()) {
                if (found.getString("FILTER_CONDITION") == null) {
                    indexes.computeIfAbsent(found.getString("INDEX_NAME"), name -> new ArrayList<>())
                            .add(database.names().quote(found.getString("COLUMN_NAME")));
                }
            }
        }
        return indexes;
    }
}
