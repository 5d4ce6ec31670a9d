// Generated from typed.yaml. Edit the manifest, not this file.
package com.acme.graph.typed;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Generated;
import org.jspecify.annotations.NullMarked;

/** Any edge of {@link SalesManifest}. */
@Generated
@NullMarked
public sealed interface SalesEdge extends Edge permits CustomerBoughtProduct {
    /**
     * Calls the sink's method for this type.
     *
     * @param sink what receives this edge
     */
    void sendTo(SalesSink sink);
}
