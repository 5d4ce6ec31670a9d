// Generated from example.yaml. Edit the manifest, not this file.
package com.acme.graph.example;

import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import java.util.List;

/**
 * Someone who has ordered.
 *
 * <p>A vertex of type {@code customer}. An absent property is null.
 *
 * @param email the property {@code email}
 * @param fullName the property {@code full_name}
 */
public record Customer(String email, String fullName) implements ShopVertex {
    /** This type as the manifest describes it. */
    public static final VertexType TYPE = new VertexType(
            "customer",
            List.of(
                    new Property("email", PropertyType.STRING),
                    new Property("full_name", PropertyType.STRING)),
            new Identity(Identity.Mode.NATURAL, List.of("email")),
            List.of(),
            List.of(),
            "Someone who has ordered.");

    @Override
    public VertexType vertexSchema() {
        return TYPE;
    }

    @Override
    public Object propertyAt(int index) {
        return switch (index) {
            case 0 -> email;
            case 1 -> fullName;
            default -> throw new IndexOutOfBoundsException(index);
        };
    }

    @Override
    public Customer withProperties(Object[] values) {
        return new Customer((String) values[0], (String) values[1]);
    }

    @Override
    public void sendTo(ShopSink sink) {
        sink.customer(this);
    }
}
