// Generated from typed.yaml. Edit the manifest, not this file.
package com.acme.graph.typed;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Generated;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Vertex;
import org.jspecify.annotations.NullMarked;

/** A sink with a method for each type of {@link SalesManifest}. */
@Generated
@NullMarked
public interface SalesSink extends GraphSink {
    /**
     * Receives one {@link Customer}.
     *
     * @param vertex what a record gave
     */
    void customer(Customer vertex);

    /**
     * Receives one {@link Product}.
     *
     * @param vertex what a record gave
     */
    void product(Product vertex);

    @Override
    default void vertex(Vertex vertex) {
        ((SalesVertex) vertex).sendTo(this);
    }

    /**
     * Receives one {@link CustomerBoughtProduct}.
     *
     * @param edge what a record gave
     */
    void customerBoughtProduct(CustomerBoughtProduct edge);

    @Override
    default void edge(Edge edge) {
        ((SalesEdge) edge).sendTo(this);
    }
}
