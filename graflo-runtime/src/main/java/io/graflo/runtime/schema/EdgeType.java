package io.graflo.runtime.schema;

import java.io.Serializable;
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

    /**
     * The properties that tell two edges with the same ends apart: those of the first identity, which may be none; or
     * without identities, all.
     */
    public List<String> keyProperties() {
        if (identities.isEmpty()) {
            return properties.stream().map(Property::name).toList();
        }
        return identities.get(0).stream()
                .filter(name -> !name.equals("source") && !name.equals("target"))
                .toList();
    }
}
