package io.graflo.ingest;

import io.graflo.runtime.Drop;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.Resource;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.Convert;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Casts a JSON record that has a number with more digits than a double holds. Such a number is a float to functions,
 * digests and untyped properties, yet a DECIMAL or STRING property can keep all of it. So the record is cast a second
 * time with those numbers as text, and such properties take their digits from there.
 */
final class ExactCast implements GraphSink {
    private final GraphSink sink;
    private final List<Vertex> vertices = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();
    private final boolean reports;

    private ExactCast(GraphSink sink, boolean reports) {
        this.sink = sink;
        this.reports = reports;
    }

    static void cast(Resource resource, Map<String, ?> record, Map<String, ?> withText, GraphSink sink) {
        ExactCast rounded = new ExactCast(sink, true);
        resource.cast(record, rounded);
        ExactCast exact = new ExactCast(sink, false);
        try {
            resource.cast(withText, exact);
        } catch (RecordRejectedException needsFloats) {
            exact = rounded;
        }
        boolean sameVertices = exact.vertices.size() == rounded.vertices.size();
        IdentityHashMap<Vertex, Vertex> mended = new IdentityHashMap<>();
        for (int i = 0; i < rounded.vertices.size(); i++) {
            Vertex vertex = rounded.vertices.get(i);
            mended.put(vertex, sameVertices ? mend(vertex, exact.vertices.get(i)) : vertex);
            sink.vertex(Objects.requireNonNull(mended.get(vertex)));
        }
        for (int i = 0; i < rounded.edges.size(); i++) {
            Edge edge = rounded.edges.get(i);
            Edge other = exact.edges.size() == rounded.edges.size() ? exact.edges.get(i) : edge;
            sink.edge(edge.with(
                    mended.computeIfAbsent(edge.sourceVertex(), end -> mend(end, other.sourceVertex())),
                    mended.computeIfAbsent(edge.targetVertex(), end -> mend(end, other.targetVertex())),
                    mend(edge.edgeSchema().properties(), edge::propertyAt, other.propertyMap())));
        }
    }

    private static Vertex mend(Vertex vertex, Vertex exact) {
        return vertex.withProperties(mend(vertex.vertexSchema().properties(), vertex::propertyAt, exact.propertyMap()));
    }

    private static @Nullable Object[] mend(
            List<Property> properties, IntFunction<@Nullable Object> rounded, Map<String, Object> exact) {
        @Nullable Object[] values = new Object[properties.size()];
        for (int i = 0; i < values.length; i++) {
            Property property = properties.get(i);
            PropertyType type = property.itemType() == null ? property.type() : property.itemType();
            Object other = exact.get(property.name());
            boolean keepsDigits = type == PropertyType.DECIMAL
                    || type == PropertyType.STRING
                    || type == PropertyType.INT
                    || type == PropertyType.UINT;
            values[i] = keepsDigits && roundsTo(other, rounded.apply(i)) ? other : rounded.apply(i);
        }
        return values;
    }

    /** Whether both are one number, as far as a double tells. A digest or a random id is not. */
    private static boolean roundsTo(@Nullable Object exact, @Nullable Object rounded) {
        if (exact instanceof List<?> items && rounded instanceof List<?> others && items.size() == others.size()) {
            return IntStream.range(0, items.size())
                    .allMatch(
                            i -> Objects.equals(items.get(i), others.get(i)) || roundsTo(items.get(i), others.get(i)));
        }
        return nearest(exact) instanceof Double number && number.equals(nearest(rounded));
    }

    private static @Nullable Object nearest(@Nullable Object value) {
        return value instanceof Number number ? (Object) number.doubleValue() : Convert.toFloat(value);
    }

    @Override
    public void vertex(Vertex vertex) {
        vertices.add(vertex);
    }

    @Override
    public void edge(Edge edge) {
        edges.add(edge);
    }

    @Override
    public void failure(Failure failure) {
        if (reports) {
            sink.failure(failure);
        }
    }

    @Override
    public void dropped(Drop drop) {
        if (reports) {
            sink.dropped(drop);
        }
    }

    @Override
    public long maxEdgesPerStep() {
        return sink.maxEdgesPerStep();
    }
}
