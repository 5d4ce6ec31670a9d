// Generated from shop.yaml. Edit the manifest, not this file.
package com.acme.graph.shop;

import io.graflo.runtime.Generated;
import io.graflo.runtime.store.VertexAccess;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/**
 * Someone who has ordered.
 *
 * <p>A vertex of type {@code customer}. An absent property is null.
 *
 * @param email the property {@code email}, the identity
 * @param fullName the property {@code full_name}
 */
@Generated
@NullMarked
public record Customer(String email, @Nullable String fullName) implements ShopVertex {
    @Override
    public void sendTo(ShopSink sink) {
        sink.customer(this);
    }

    @Override
    public VertexAccess<Customer> vertexAccess() {
        return ShopSchemaAccess.CustomerAccess.INSTANCE;
    }
}
