// Generated from shop.yaml. Edit the manifest, not this file.
package com.acme.graph.shop;

import io.graflo.runtime.Generated;
import io.graflo.runtime.Vertex;
import org.jspecify.annotations.NullMarked;

/** Any vertex of {@link ShopManifest}. */
@Generated
@NullMarked
public sealed interface ShopVertex extends Vertex permits Customer, Product, Courier {
    /**
     * Calls the sink's method for this type.
     *
     * @param sink what receives this vertex
     */
    void sendTo(ShopSink sink);
}
