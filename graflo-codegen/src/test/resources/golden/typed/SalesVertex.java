// Generated from typed.yaml. Edit the manifest, not this file.
package com.acme.graph.typed;

import io.graflo.runtime.Generated;
import io.graflo.runtime.Vertex;
import org.jspecify.annotations.NullMarked;

/** Any vertex of {@link SalesManifest}. */
@Generated
@NullMarked
public sealed interface SalesVertex extends Vertex permits Customer, Product {
    /**
     * Calls the sink's method for this type.
     *
     * @param sink what receives this vertex
     */
    void sendTo(SalesSink sink);
}
