// Generated from shop.yaml. Edit the manifest, not this file.
package com.acme.graph.shop;

import io.graflo.runtime.Generated;
import io.graflo.runtime.store.VertexAccess;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/**
 * A vertex of type {@code courier}. An absent property is null.
 *
 * @param code the property {@code code}
 * @param id the identity, a digest of {@code code}
 */
@Generated
@NullMarked
public record Courier(@Nullable String code, String id) implements ShopVertex {
    @Override
    public void sendTo(ShopSink sink) {
        sink.courier(this);
    }

    @Override
    public VertexAccess<Courier> vertexAccess() {
        return ShopSchemaAccess.CourierAccess.INSTANCE;
    }
}
