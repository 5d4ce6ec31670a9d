package io.graflo.jdbc.graph;

import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.GraphChanges;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * A column whose property the manifest has dropped, or given another type.
 *
 * @param rewritten whether its table has rows, which the run all writes again or deletes
 */
record OutdatedColumn(
        TypeName type, String table, GraphCatalog.ColumnEntry column, boolean rewritten, boolean dropped) {
    /** Those that these changes remove. */
    static List<OutdatedColumn> all(
            TargetConnection database, GraphCatalog catalog, GraphTypes types, GraphChanges changes)
            throws SQLException {
        List<OutdatedColumn> outdated = new ArrayList<>();
        for (TypeName type : catalog.types()) {
            String table = Objects.requireNonNull(catalog.table(type));
            boolean rewritten =
                    changes.retyped().contains(type) || changes.emptied().contains(type);
            // A table without rows has no key to tell of a retyped column.
            if (!types.has(type)
                    || !(rewritten
                            || (changes.keys().containsKey(type)
                                    && !database.hasRow("SELECT 1 FROM " + database.qualified(table))))) {
                continue;
            }
            List<GraphCatalog.ColumnEntry> columns = catalog.columns(table);
            Set<String> retyped = new HashSet<>();
            for (GraphCatalog.ColumnEntry column : columns) {
                int index = Property.indexOf(types.properties(type), column.property());
                if (index >= 0
                        && column.type() != null
                        && !column.type()
                                .equals(PropertyColumns.typeOf(
                                        types.properties(type).get(index)))) {
                    retyped.add(column.property());
                }
            }
            for (GraphCatalog.ColumnEntry column : columns) {
                boolean dropped = rewritten && !GraphReader.gives(types, type, column.property());
                if (dropped || retyped.contains(column.property())) {
                    outdated.add(new OutdatedColumn(type, table, column, rewritten, dropped));
                }
            }
        }
        return outdated;
    }
}
