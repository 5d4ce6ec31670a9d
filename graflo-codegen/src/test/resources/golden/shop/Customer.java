// Generated from example.yaml. Edit the manifest, not this file.
package com.acme.graph.example;

import io.graflo.runtime.Generated;
import io.graflo.runtime.store.VertexAccess;

/**
 * Someone who has ordered.
 *
 * <p>A vertex of type {@code customer}. An absent property is null.
 *
 * @param email the property {@code email}, the identity
 * @param fullName the property {@code full_name}
 */
@Generated
public record Customer(String email, String fullName) implements ShopVertex {
    @Override
    public void sendTo(ShopSink sink) {
        sink.customer(this);
    }

    @Override
    public VertexAccess<Customer> vertexAccess() {
        return ShopSchemaAccess.CustomerAccess.INSTANCE;
    }
}
