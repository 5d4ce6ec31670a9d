package io.graflo.runtime;

import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.MergeRule;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.store.EdgeAccess;
import io.graflo.runtime.store.StoredKeys;
import io.graflo.runtime.store.VertexAccess;
import io.graflo.runtime.value.Values;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rule for merging, on the vertices and edges of a {@link Graph}. */
record MemoryMerge(Schema schema) {
    Vertex upserted(Vertex stored, Vertex later) {
        return VertexAccess.withProperties(
                stored,
                merged(
                        stored.vertexSchema().properties(),
                        StoredKeys.fields(stored.vertexSchema()),
                        schema.mergeRules(stored.vertexType(), null, null),
                        stored.propertyMap(),
                        later.propertyMap()));
    }

    private List<MergeRule> rules(EdgeType declared) {
        return schema.mergeRules(String.valueOf(declared.source()), declared.relation(), declared.target());
    }

    /** Steps can give one type of edges as different classes, and the one with more properties holds the result. */
    Edge upserted(Edge stored, Edge later, EdgeType declared) {
        if (schema.edgesOnDuplicate() == Schema.OnDuplicate.IGNORE) {
            return stored;
        }
        Edge wider = later.edgeSchema().properties().size()
                        > stored.edgeSchema().properties().size()
                ? later
                : stored;
        return EdgeAccess.with(
                wider,
                wider.sourceVertex(),
                wider.targetVertex(),
                merged(
                        wider.edgeSchema().properties(),
                        declared.keyProperties(),
                        rules(declared),
                        stored.propertyMap(),
                        later.propertyMap()));
    }

    /** The edge with other ends. */
    static Edge between(Vertex source, Vertex target, Edge edge) {
        return EdgeAccess.with(
                edge,
                source,
                target,
                merged(edge.edgeSchema().properties(), List.of(), List.of(), edge.propertyMap(), Map.of()));
    }

    /** The values of a key stay as they first came, so 12.50 stays when 12.5 arrives. */
    private static @Nullable Object[] merged(
            List<Property> properties,
            List<String> key,
            List<MergeRule> rules,
            Map<String, Object> stored,
            Map<String, Object> later) {
        @Nullable Object[] values = new Object[properties.size()];
        for (int i = 0; i < values.length; i++) {
            String name = properties.get(i).name();
            Object old = stored.get(name);
            values[i] = old != null && (Values.isEmpty(later.get(name)) || key.contains(name)) ? old : later.get(name);
            if (old != null && values[i] != null && rules.stream().anyMatch(rule -> name.equals(rule.property()))) {
                values[i] = MergeRule.union(old, values[i]);
            }
        }
        return values;
    }
}
