// Generated from typed.yaml. Edit the manifest, not this file.
package com.acme.graph.typed;

import io.graflo.runtime.DirectedEdge;
import io.graflo.runtime.Generated;
import io.graflo.runtime.store.EdgeAccess;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/**
 * An edge {@code bought} from {@code customer} to {@code product}.
 *
 * @param sourceVertex where the edge starts
 * @param targetVertex where the edge ends
 * @param quantity the property {@code quantity}
 */
@Generated
@NullMarked
public record CustomerBoughtProduct(Customer sourceVertex, Product targetVertex,
        @Nullable Long quantity) implements SalesEdge, DirectedEdge<Customer, Product> {
    @Override
    public String relationName() {
        return "bought";
    }

    @Override
    public void sendTo(SalesSink sink) {
        sink.customerBoughtProduct(this);
    }

    @Override
    public EdgeAccess<CustomerBoughtProduct> edgeAccess() {
        return SalesSchemaAccess.CustomerBoughtProductAccess.INSTANCE;
    }
}
