package io.graflo.ingest;

import io.graflo.ingest.lines.LineBuffer;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.Json;
import io.graflo.spi.TypeName;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds what a store is given from the vertices and edges that records were cast into. */
final class TypedBatches {
    private final GraphTypes types;
    private final boolean insertOnly;
    private final List<Batch.Vertices> vertices = new ArrayList<>();
    private final List<Batch.Edges> edges = new ArrayList<>();

    private TypedBatches(GraphTypes types, boolean insertOnly) {
        this.types = types;
        this.insertOnly = insertOnly;
    }

    /**
     * The batch of the rows that only insert, and then that of the others; an empty one is left out. Lines are parsed
     * only if they come without their values, from a temporary file or a shuffle.
     */
    static List<Batch> of(GraphTypes types, List<LineBuffer> batch) {
        TypedBatches inserts = new TypedBatches(types, true);
        TypedBatches upserts = new TypedBatches(types, false);
        for (LineBuffer lines : batch) {
            List<Object> values = lines.values(types);
            inserts.add(lines, values);
            upserts.add(lines, values);
        }
        return Stream.of(inserts, upserts)
                .filter(rows -> !rows.vertices.isEmpty() || !rows.edges.isEmpty())
                .map(rows -> new Batch(rows.vertices, rows.edges, rows.insertOnly))
                .toList();
    }

    private void add(LineBuffer lines, List<Object> values) {
        List<Object> own = IntStream.range(0, lines.count())
                .filter(line -> lines.isInsertOnly(line) == insertOnly)
                .mapToObj(values::get)
                .toList();
        if (own.isEmpty()) {
            return;
        }
        if (lines.type() instanceof EdgeName name) {
            addEdges(name, lines.properties(), own);
            return;
        }
        Map<String, Batch.VertexRow> rows = new LinkedHashMap<>();
        for (Object value : own) {
            Vertex vertex = (Vertex) value;
            Batch.VertexRow row = row(vertex.vertexSchema(), vertex.propertyMap());
            rows.merge(
                    row.key(),
                    row,
                    (earlier, later) -> new Batch.VertexRow(
                            earlier.key(), merge(lines.type(), earlier.properties(), later.properties())));
        }
        vertices.add(new Batch.Vertices(
                types.vertex(lines.type().toString()), lines.properties(), List.copyOf(rows.values())));
    }

    private void addEdges(EdgeName name, List<Property> properties, List<Object> own) {
        List<String> key = new ArrayList<>(types.keyProperties(name, properties));
        key.removeIf(property -> Property.indexOf(properties, property) < 0);
        Map<List<String>, Batch.EdgeRow> rows = new LinkedHashMap<>();
        for (Object value : own) {
            Edge edge = (Edge) value;
            Map<String, Object> values = stored(properties, List.of(), edge.propertyMap());
            Batch.EdgeRow row = new Batch.EdgeRow(
                    end(edge.sourceVertex()),
                    end(edge.targetVertex()),
                    GraphKeys.of(types.edge(name), key, values),
                    values);
            rows.merge(
                    row.keys(),
                    row,
                    (earlier, later) -> new Batch.EdgeRow(
                            earlier.source(),
                            earlier.target(),
                            earlier.key(),
                            merge(name, earlier.properties(), later.properties())));
        }
        edges.add(new Batch.Edges(
                name,
                types.vertex(name.source()),
                types.vertex(name.target()),
                properties,
                key,
                List.copyOf(rows.values())));
    }

    private Map<String, Object> merge(TypeName type, Map<String, Object> earlier, Map<String, Object> later) {
        return insertOnly ? earlier : types.merge(type, earlier, later);
    }

    private static Batch.VertexRow end(Vertex end) {
        return row(end.vertexSchema(), end.keyMap(GraphKeys.fieldsOf(end.vertexSchema())));
    }

    private static Batch.VertexRow row(VertexType type, Map<String, ?> cast) {
        Map<String, Object> values = stored(type.properties(), type.identity().fields(), cast);
        return new Batch.VertexRow(GraphKeys.of(type, GraphKeys.fieldsOf(type), values), values);
    }

    /** The values as {@link Batch} describes them. An untyped decimal in an identity loses its last zeros. */
    private static Map<String, Object> stored(List<Property> properties, List<String> identity, Map<String, ?> cast) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Property property : properties) {
            Object value = cast.get(property.name());
            PropertyType type = property.type() == PropertyType.LIST ? property.itemType() : property.type();
            if (type == PropertyType.ANY && value instanceof BigDecimal decimal && identity.contains(property.name())) {
                value = decimal.stripTrailingZeros();
            }
            value = stored(value, type == null || type == PropertyType.ANY);
            if (value != null) {
                values.put(property.name(), value);
            }
        }
        return values;
    }

    private static @Nullable Object stored(@Nullable Object value, boolean untyped) {
        if (value instanceof List<?> list) {
            return list.stream()
                    .<@Nullable Object>map(item -> stored(item, untyped))
                    .toList();
        }
        if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> members = new LinkedHashMap<>();
            map.forEach((name, item) -> members.put(String.valueOf(name), stored(item, true)));
            return members;
        }
        if (!untyped) {
            // Every store gives 1E+3 back as 1000.
            return value instanceof BigDecimal decimal && decimal.scale() < 0 ? decimal.setScale(0) : value;
        }
        return value instanceof String || value instanceof Long || value instanceof Double || value instanceof Boolean
                ? value
                : Json.parse(Json.text(value));
    }
}
