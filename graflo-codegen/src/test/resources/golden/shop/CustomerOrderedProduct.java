// Generated from example.yaml. Edit the manifest, not this file.
package com.acme.graph.example;

import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.time.LocalDate;
import java.util.List;

/**
 * An edge {@code ordered} from {@code customer} to {@code product}.
 *
 * @param sourceVertex where the edge starts
 * @param targetVertex where the edge ends
 * @param quantity the property {@code quantity}
 * @param day the property {@code day}
 */
public record CustomerOrderedProduct(Customer sourceVertex, Product targetVertex, Long quantity,
        LocalDate day) implements ShopEdge {
    /** This type as the manifest describes it. */
    public static final EdgeType TYPE = new EdgeType(
            "customer",
            "product",
            "ordered",
            List.of(
                    new Property("quantity", PropertyType.INT),
                    new Property("day", PropertyType.DATE)));

    @Override
    public EdgeType edgeSchema() {
        return TYPE;
    }

    @Override
    public String relationName() {
        return "ordered";
    }

    @Override
    public Object propertyAt(int index) {
        return switch (index) {
            case 0 -> quantity;
            case 1 -> day;
            default -> throw new IndexOutOfBoundsException(index);
        };
    }

    @Override
    public CustomerOrderedProduct with(Vertex source, Vertex target, Object[] values) {
        return new CustomerOrderedProduct((Customer) source, (Product) target, (Long) values[0],
                (LocalDate) values[1]);
    }

    @Override
    public void sendTo(ShopSink sink) {
        sink.customerOrderedProduct(this);
    }
}
