// Generated from shop.yaml. Edit the manifest, not this file.
package com.acme.graph.shop;

import io.graflo.runtime.DirectedEdge;
import io.graflo.runtime.Generated;
import io.graflo.runtime.store.EdgeAccess;
import java.time.LocalDate;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/**
 * An edge {@code ordered} from {@code customer} to {@code product}.
 *
 * @param sourceVertex where the edge starts
 * @param targetVertex where the edge ends
 * @param quantity the property {@code quantity}
 * @param day the property {@code day}
 */
@Generated
@NullMarked
public record CustomerOrderedProduct(Customer sourceVertex, Product targetVertex,
        @Nullable Long quantity,
        @Nullable LocalDate day) implements ShopEdge, DirectedEdge<Customer, Product> {
    @Override
    public String relationName() {
        return "ordered";
    }

    @Override
    public void sendTo(ShopSink sink) {
        sink.customerOrderedProduct(this);
    }

    @Override
    public EdgeAccess<CustomerOrderedProduct> edgeAccess() {
        return ShopSchemaAccess.CustomerOrderedProductAccess.INSTANCE;
    }
}
