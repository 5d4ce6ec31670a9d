package io.graflo.runtime.schema;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A vertex type.
 *
 * @param properties the declared ones, then those that only an identity names
 */
public record VertexType(
        String name,
        List<Property> properties,
        Identity identity,
        List<SecondaryIdentity> secondaryIdentities,
        List<Condition> filters,
        @Nullable String description)
        implements Serializable {

    /** A type with nothing but properties and an identity. */
    public VertexType(String name, List<Property> properties, Identity identity) {
        this(name, properties, identity, List.of(), List.of(), null);
    }

    /** The position of the property of that name, or -1. */
    public int indexOf(String property) {
        return Property.indexOf(properties, property);
    }
}
