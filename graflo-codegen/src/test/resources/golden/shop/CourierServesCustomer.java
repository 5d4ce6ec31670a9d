// Generated from example.yaml. Edit the manifest, not this file.
package com.acme.graph.example;

import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.EdgeType;
import java.util.List;

/**
 * An edge {@code serves} from {@code courier} to {@code customer}.
 *
 * @param sourceVertex where the edge starts
 * @param targetVertex where the edge ends
 */
public record CourierServesCustomer(Courier sourceVertex,
        Customer targetVertex) implements ShopEdge {
    /** This type as the manifest describes it. */
    public static final EdgeType TYPE = new EdgeType("courier", "customer", "serves", List.of());

    @Override
    public EdgeType edgeSchema() {
        return TYPE;
    }

    @Override
    public String relationName() {
        return "serves";
    }

    @Override
    public Object propertyAt(int index) {
        throw new IndexOutOfBoundsException(index);
    }

    @Override
    public CourierServesCustomer with(Vertex source, Vertex target, Object[] values) {
        return new CourierServesCustomer((Courier) source, (Customer) target);
    }

    @Override
    public void sendTo(ShopSink sink) {
        sink.courierServesCustomer(this);
    }
}
