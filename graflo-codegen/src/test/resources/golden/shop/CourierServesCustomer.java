// Generated from shop.yaml. Edit the manifest, not this file.
package com.acme.graph.shop;

import io.graflo.runtime.DirectedEdge;
import io.graflo.runtime.Generated;
import io.graflo.runtime.store.EdgeAccess;
import org.jspecify.annotations.NullMarked;

/**
 * An edge {@code serves} from {@code courier} to {@code customer}.
 *
 * @param sourceVertex where the edge starts
 * @param targetVertex where the edge ends
 */
@Generated
@NullMarked
public record CourierServesCustomer(Courier sourceVertex,
        Customer targetVertex) implements ShopEdge, DirectedEdge<Courier, Customer> {
    @Override
    public String relationName() {
        return "serves";
    }

    @Override
    public void sendTo(ShopSink sink) {
        sink.courierServesCustomer(this);
    }

    @Override
    public EdgeAccess<CourierServesCustomer> edgeAccess() {
        return ShopSchemaAccess.CourierServesCustomerAccess.INSTANCE;
    }
}
