// Generated from example.yaml. Edit the manifest, not this file.
package com.acme.graph.example;

import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import java.util.List;

/**
 * A vertex of type {@code courier}. An absent property is null.
 *
 * @param code the property {@code code}
 * @param id the property {@code id}
 */
public record Courier(String code, Object id) implements ShopVertex {
    /** This type as the manifest describes it. */
    public static final VertexType TYPE = new VertexType(
            "courier",
            List.of(
                    new Property("code", PropertyType.STRING),
                    new Property("id", PropertyType.ANY)),
            new Identity(
                    Identity.Mode.HASH,
                    List.of("id"),
                    List.of(new Identity.Branch("", List.of("code"), List.of())),
                    false));

    @Override
    public VertexType vertexSchema() {
        return TYPE;
    }

    @Override
    public Object propertyAt(int index) {
        return switch (index) {
            case 0 -> code;
            case 1 -> id;
            default -> throw new IndexOutOfBoundsException(index);
        };
    }

    @Override
    public Courier withProperties(Object[] values) {
        return new Courier((String) values[0], values[1]);
    }

    @Override
    public void sendTo(ShopSink sink) {
        sink.courier(this);
    }
}
