package io.graflo.runtime.store;

import io.graflo.runtime.Edge;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.Schema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds what a schema says of the edges of one type in the graph, whichever steps make them. */
public final class EdgeDeclarations {
    private EdgeDeclarations() {}

    /** The identities of their declaration, whether there is one, and all properties that they can have. */
    public static EdgeType of(Schema schema, String source, @Nullable String relation, String target) {
        EdgeType declaration = null;
        List<Property> undeclared = List.of();
        for (EdgeType type : schema.edges()) {
            boolean ends = type.source() == null || (source.equals(type.source()) && target.equals(type.target()));
            if (ends && (type.relation() == null || type.relation().equals(relation))) {
                if (type.undeclared()) {
                    undeclared = union(undeclared, type.properties());
                } else if (declaration == null || type.relation() != null) {
                    declaration = type;
                }
            }
        }
        return declaration == null
                ? new EdgeType(source, target, relation, undeclared, List.of(), true, false, null)
                : new EdgeType(
                        source,
                        target,
                        relation,
                        declaration.properties(),
                        declaration.identities(),
                        false,
                        declaration.undirected(),
                        declaration.description());
    }

    /** The properties of both lists. One that has two types has none. */
    public static List<Property> union(List<Property> first, List<Property> second) {
        if (first.isEmpty() || first.equals(second)) {
            return second;
        }
        Map<String, Property> all = new LinkedHashMap<>();
        for (Property property : first) {
            all.put(property.name(), property);
        }
        for (Property property : second) {
            Property other = all.putIfAbsent(property.name(), property);
            if (other != null && (other.type() != property.type() || other.itemType() != property.itemType())) {
                all.put(property.name(), new Property(property.name(), PropertyType.ANY));
            }
        }
        return List.copyOf(all.values());
    }

    /** An edge's type as messages name it, such as {@code van -[parks_at]-> yard}. */
    public static String nameOf(Edge edge) {
        String relation = edge.relationName();
        return edge.sourceVertex().vertexType()
                + (relation == null ? " --> " : " -[" + relation + "]-> ")
                + edge.targetVertex().vertexType();
    }
}
