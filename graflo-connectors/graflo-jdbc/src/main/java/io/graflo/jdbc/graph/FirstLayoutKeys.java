package io.graflo.jdbc.graph;

import io.graflo.spi.DataType;
import io.graflo.spi.Json;
import io.graflo.spi.TypeKey;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads {@code keyed_by} as layout 1 has it: a vertex's fields with their types, or the names of an edge's. */
final class FirstLayoutKeys {
    private FirstLayoutKeys() {}

    static TypeKey read(String keyedBy, List<GraphCatalog.ColumnEntry> columns) {
        Object stored = Json.parse(keyedBy);
        Map<String, List<String>> fields = new LinkedHashMap<>();
        if (stored instanceof Map<?, ?> vertex) {
            // The type of a list's items was not recorded.
            vertex.forEach((name, type) ->
                    fields.put(name.toString(), "LIST".equals(type) ? List.of() : List.of(type.toString())));
            return TypeKey.unrecorded(fields, false);
        }
        Map<String, List<String>> properties = new TreeMap<>();
        for (GraphCatalog.ColumnEntry column : columns) {
            DataType type = column.type();
            if (type != null) {
                // An untyped property has a text column too.
                properties.put(
                        column.property(),
                        type.equals(DataType.TEXT) ? List.of("STRING", "ANY") : List.of(PropertyColumns.nameOf(type)));
            }
        }
        if (stored instanceof List<?> named) {
            named.forEach(name -> fields.put(name.toString(), properties.getOrDefault(name.toString(), List.of())));
            return TypeKey.unrecorded(fields, false);
        }
        return TypeKey.unrecorded(properties, true);
    }
}
