package io.graflo.runtime.cast;

import io.graflo.runtime.Drop;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.input.Views;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.ListVertex;
import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A vertex step in a manifest without a schema. Its vertices have whatever fields the view has. */
public final class OpenVertexStep {
    private final String type;
    private final Map<String, String> from;
    private final @Nullable Set<String> kept;
    private final boolean keepsComputed;

    /** The type of the latest shape. Threads race on it without harm, since it is immutable. */
    private VertexType latest;

    /** A step that takes every field. */
    public OpenVertexStep(String type) {
        this(type, Map.of(), null, false);
    }

    /**
     * A step that maps some properties from other fields.
     *
     * @param kept the only other fields that it takes, or null for all
     * @param keepsComputed whether it also takes computed fields
     */
    public OpenVertexStep(String type, Map<String, String> from, @Nullable List<String> kept, boolean keepsComputed) {
        this.type = type;
        this.from = from;
        this.kept = kept == null ? null : Set.copyOf(kept);
        this.keepsComputed = keepsComputed;
        this.latest = typeOf(List.of());
    }

    /** The slot with a vertex for each pair added, or the one vertex of the view if there is no pair. */
    public @Nullable SlotVertices<Vertex> make(
            @Nullable SlotVertices<Vertex> slot,
            Map<String, ?> view,
            List<DressedPair> pairs,
            boolean lookupOnly,
            Cast cast) {
        SlotVertices<Vertex> filled = slot;
        List<Map<String, @Nullable Object>> rows = DressedPair.rows(Views.copy(view), pairs);
        for (int i = 0; i < rows.size(); i++) {
            filled = SlotVertices.add(filled, vertex(rows.get(i), view, cast), null, lookupOnly);
        }
        return filled;
    }

    private @Nullable Vertex vertex(Map<String, @Nullable Object> row, Map<String, ?> view, Cast cast) {
        Map<String, @Nullable Object> properties = new TreeMap<>(row);
        if (kept != null) {
            Set<String> allowed = kept;
            properties
                    .keySet()
                    .removeIf(name -> !allowed.contains(name) && !(keepsComputed && Views.isComputed(view, name)));
        }
        from.forEach((property, field) -> properties.put(property, row.get(field)));
        properties.values().removeIf(Objects::isNull);
        if (properties.values().stream().allMatch(Values::isEmpty)) {
            cast.drop(Drop.Cause.EMPTY_IDENTITY, type);
            return null;
        }
        List<String> names = List.copyOf(properties.keySet());
        VertexType shape = latest;
        if (!shape.identity().fields().equals(names)) {
            shape = typeOf(names);
            latest = shape;
        }
        return cast.made(new ListVertex(shape, new ArrayList<>(properties.values())));
    }

    private VertexType typeOf(List<String> names) {
        List<Property> properties =
                names.stream().map(name -> new Property(name, PropertyType.ANY)).toList();
        return new VertexType(type, properties, new Identity(Identity.Mode.SCHEMALESS, names));
    }
}
