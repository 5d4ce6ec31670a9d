package io.graflo.runtime.store;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.MergeRule;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.value.Key;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rule for edges that keep one target for each source. */
public final class SingleTargets {
    private SingleTargets() {}

    /** {@code REPLACE} or {@code EXCLUSIVE}; or null if a source can have many edges of that type. */
    public static MergeRule.@Nullable Kind kind(
            Schema schema, String source, @Nullable String relation, String target) {
        for (MergeRule rule : schema.mergeRules(source, relation, target)) {
            if (rule.property() == null) {
                return rule.kind();
            }
        }
        return null;
    }

    /** The same for the type of that edge. */
    public static MergeRule.@Nullable Kind kind(Schema schema, Edge edge) {
        return kind(
                schema,
                edge.sourceVertex().vertexType(),
                edge.relationName(),
                edge.targetVertex().vertexType());
    }

    /** Those of the edges that stay when they arrive in this order. */
    public static List<Edge> kept(Schema schema, Collection<Edge> edges, Consumer<Failure> failures) {
        Map<Key, Vertex> targets = new HashMap<>();
        for (Edge edge : edges) {
            MergeRule.Kind kind = kind(schema, edge);
            if (kind != null && (kind == MergeRule.Kind.REPLACE || !targets.containsKey(source(edge)))) {
                targets.put(source(edge), edge.targetVertex());
            }
        }
        List<Edge> kept = new ArrayList<>();
        for (Edge edge : edges) {
            Vertex target = targets.isEmpty() ? null : targets.get(source(edge));
            if (target == null || StoredKeys.of(target).equals(StoredKeys.of(edge.targetVertex()))) {
                kept.add(edge);
            } else if (kind(schema, edge) == MergeRule.Kind.EXCLUSIVE) {
                failures.accept(failure("", edge, target.keyMap().toString()));
            }
        }
        return kept;
    }

    private static Key source(Edge edge) {
        return new Key(EdgeDeclarations.nameOf(edge), StoredKeys.of(edge.sourceVertex()));
    }

    /** The failure of an exclusive edge whose source has that other target. */
    public static Failure failure(String resource, Edge edge, String other) {
        Map<String, @Nullable Object> key = edge.targetVertex().keyMap();
        return new Failure(
                Failure.Kind.EXCLUSIVE,
                resource,
                "edge",
                EdgeDeclarations.nameOf(edge),
                List.of(),
                List.copyOf(key.keySet()),
                new ArrayList<>(key.values()),
                List.of(),
                "its source has the target " + other + " already, and the edge has 'merge: exclusive'",
                null);
    }
}
