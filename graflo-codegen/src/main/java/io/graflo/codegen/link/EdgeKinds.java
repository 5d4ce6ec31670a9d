package io.graflo.codegen.link;

import io.graflo.runtime.schema.EdgeType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The edge types of a manifest: the declared ones, and those that its steps turn out to make. */
final class EdgeKinds {
    private final Map<Triple, EdgeKind> kinds = new LinkedHashMap<>();
    private final Map<TypePair, List<EdgeType>> declared = new LinkedHashMap<>();

    EdgeKinds(List<EdgeType> declarations) {
        for (EdgeType edge : declarations) {
            TypePair types = typesOf(edge);
            declared.computeIfAbsent(types, key -> new ArrayList<>()).add(edge);
            kinds.put(new Triple(types, edge.relation()), new EdgeKind(edge));
        }
    }

    static TypePair typesOf(EdgeType edge) {
        return new TypePair(Objects.requireNonNull(edge.source()), Objects.requireNonNull(edge.target()));
    }

    List<EdgeKind> all() {
        return List.copyOf(kinds.values());
    }

    Set<TypePair> declaredPairs() {
        return declared.keySet();
    }

    List<EdgeType> declaredBetween(@Nullable TypePair types) {
        return declared.getOrDefault(types, List.of());
    }

    /** The type that is declared with exactly this relation, or with none if it is null. */
    @Nullable
    EdgeKind exactly(@Nullable TypePair types, @Nullable String relation) {
        EdgeKind kind = kinds.get(new Triple(types, relation));
        return kind == null || kind.declaration().undeclared() ? null : kind;
    }

    /** The declaration that covers such an edge: the one with its relation, or else the one with none. */
    @Nullable
    EdgeKind declarationOf(@Nullable TypePair types, @Nullable String relation) {
        EdgeKind exact = exactly(types, relation);
        return exact != null ? exact : exactly(types, null);
    }

    /** The type of undeclared edges; with no {@code types}, the one for ends of any type. */
    EdgeKind undeclared(@Nullable TypePair types, @Nullable String relation) {
        return kinds.computeIfAbsent(
                new Triple(types, relation),
                key -> new EdgeKind(new EdgeType(
                        types == null ? null : types.source(),
                        types == null ? null : types.target(),
                        relation,
                        List.of(),
                        List.of(),
                        true,
                        false,
                        null)));
    }

    private record Triple(
            @Nullable TypePair types, @Nullable String relation) {}
}
