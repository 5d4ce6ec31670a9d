// Generated from shop.yaml. Edit the manifest, not this file.
package com.acme.graph.shop;

import io.graflo.runtime.Generated;
import io.graflo.runtime.store.VertexAccess;
import java.math.BigDecimal;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/**
 * A vertex of type {@code product}. An absent property is null.
 *
 * @param sku the property {@code sku}, the identity
 * @param price In euros.
 */
@Generated
@NullMarked
public record Product(String sku, @Nullable BigDecimal price) implements ShopVertex {
    @Override
    public void sendTo(ShopSink sink) {
        sink.product(this);
    }

    @Override
    public VertexAccess<Product> vertexAccess() {
        return ShopSchemaAccess.ProductAccess.INSTANCE;
    }
}
