// Generated from example.yaml. Edit the manifest, not this file.
package com.acme.graph.example;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Generated;

/** Any edge of {@link ShopManifest}. */
@Generated
public sealed interface ShopEdge extends Edge permits CustomerOrderedProduct, CourierServesCustomer {
    /**
     * Calls the sink's method for this type.
     *
     * @param sink what receives this edge
     */
    void sendTo(ShopSink sink);
}
