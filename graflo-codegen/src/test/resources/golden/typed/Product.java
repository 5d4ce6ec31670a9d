// Generated from typed.yaml. Edit the manifest, not this file.
package com.acme.graph.typed;

import io.graflo.runtime.Generated;
import io.graflo.runtime.store.VertexAccess;
import org.jspecify.annotations.NullMarked;

/**
 * A vertex of type {@code product}.
 *
 * @param sku the property {@code sku}, the identity
 */
@Generated
@NullMarked
public record Product(String sku) implements SalesVertex {
    @Override
    public void sendTo(SalesSink sink) {
        sink.product(this);
    }

    @Override
    public VertexAccess<Product> vertexAccess() {
        return SalesSchemaAccess.ProductAccess.INSTANCE;
    }
}
