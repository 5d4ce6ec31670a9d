// Generated from typed.yaml. Edit the manifest, not this file.
package com.acme.graph.typed;

import io.graflo.runtime.Generated;
import io.graflo.runtime.store.VertexAccess;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/**
 * A vertex of type {@code customer}. An absent property is null.
 *
 * @param email the property {@code email}, the identity
 * @param name the property {@code name}
 */
@Generated
@NullMarked
public record Customer(String email, @Nullable String name) implements SalesVertex {
    @Override
    public void sendTo(SalesSink sink) {
        sink.customer(this);
    }

    @Override
    public VertexAccess<Customer> vertexAccess() {
        return SalesSchemaAccess.CustomerAccess.INSTANCE;
    }
}
