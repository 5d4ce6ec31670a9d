// Generated from example.yaml. Edit the manifest, not this file.
package com.acme.graph.example;

import io.graflo.runtime.Generated;
import io.graflo.runtime.Vertex;

/** Any vertex of {@link ShopManifest}. */
@Generated
public sealed interface ShopVertex extends Vertex permits Customer, Product, Courier {
    /**
     * Calls the sink's method for this type.
     *
     * @param sink what receives this vertex
     */
    void sendTo(ShopSink sink);
}
