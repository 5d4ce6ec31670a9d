package io.graflo.runtime.schema;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An edge type. The one that stands for every undeclared edge of a router has neither source nor target.
 *
 * @param relation null if the edges have none, or take it from data
 * @param properties those of the declaration, then those that steps add
 * @param identities the declaration's token lists
 * @param undeclared whether steps make these edges although the schema does not list them
 */
public record EdgeType(
        @Nullable String source,
        @Nullable String target,
        @Nullable String relation,
        List<Property> properties,
        List<List<String>> identities,
        boolean undeclared,
        boolean undirected,
        @Nullable String description)
        implements Serializable {

    /** A declared, directed type with no identities and no description. */
    public EdgeType(
            @Nullable String source, @Nullable String target, @Nullable String relation, List<Property> properties) {
        this(source, target, relation, properties, List.of(), false, false, null);
    }

    /** The properties that tell two edges with the same ends apart: those of the first identity, or else all. */
    public List<String> keyProperties() {
        List<String> named = new ArrayList<>(identities.isEmpty() ? List.of() : identities.get(0));
        named.removeAll(List.of("source", "target"));
        if (named.isEmpty()) {
            for (Property property : properties) {
                named.add(property.name());
            }
        }
        return List.copyOf(named);
    }
}
