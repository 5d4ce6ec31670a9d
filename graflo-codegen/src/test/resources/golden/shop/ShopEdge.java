// Generated from shop.yaml. Edit the manifest, not this file.
package com.acme.graph.shop;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Generated;
import org.jspecify.annotations.NullMarked;

/** Any edge of {@link ShopManifest}. */
@Generated
@NullMarked
public sealed interface ShopEdge extends Edge permits CustomerOrderedProduct, CourierServesCustomer {
    /**
     * Calls the sink's method for this type.
     *
     * @param sink what receives this edge
     */
    void sendTo(ShopSink sink);
}
