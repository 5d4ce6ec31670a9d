// Generated from shop.yaml. Edit the manifest, not this file.
package com.acme.graph.shop;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Generated;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Vertex;
import org.jspecify.annotations.NullMarked;

/** A sink with a method for each type of {@link ShopManifest}. */
@Generated
@NullMarked
public interface ShopSink extends GraphSink {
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

    /**
     * Receives one {@link Courier}.
     *
     * @param vertex what a record gave
     */
    void courier(Courier vertex);

    @Override
    default void vertex(Vertex vertex) {
        ((ShopVertex) vertex).sendTo(this);
    }

    /**
     * Receives one {@link CustomerOrderedProduct}.
     *
     * @param edge what a record gave
     */
    void customerOrderedProduct(CustomerOrderedProduct edge);

    /**
     * Receives one {@link CourierServesCustomer}.
     *
     * @param edge what a record gave
     */
    void courierServesCustomer(CourierServesCustomer edge);

    @Override
    default void edge(Edge edge) {
        ((ShopEdge) edge).sendTo(this);
    }
}
