// Generated from example.yaml. Edit the manifest, not this file.
package com.acme.graph.example;

import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import java.math.BigDecimal;
import java.util.List;

/**
 * A vertex of type {@code product}. An absent property is null.
 *
 * @param sku the property {@code sku}
 * @param price In euros.
 */
public record Product(String sku, BigDecimal price) implements ShopVertex {
    /** This type as the manifest describes it. */
    public static final VertexType TYPE = new VertexType(
            "product",
            List.of(
                    new Property("sku", PropertyType.STRING),
                    new Property("price", PropertyType.DECIMAL, null, "In euros.")),
            new Identity(Identity.Mode.NATURAL, List.of("sku")),
            List.of(),
            List.of(new Condition.Comparison("price", Condition.Comparator.GE, 0L)),
            null);

    @Override
    public VertexType vertexSchema() {
        return TYPE;
    }

    @Override
    public Object propertyAt(int index) {
        return switch (index) {
            case 0 -> sku;
            case 1 -> price;
            default -> throw new IndexOutOfBoundsException(index);
        };
    }

    @Override
    public Product withProperties(Object[] values) {
        return new Product((String) values[0], (BigDecimal) values[1]);
    }

    @Override
    public void sendTo(ShopSink sink) {
        sink.product(this);
    }
}
