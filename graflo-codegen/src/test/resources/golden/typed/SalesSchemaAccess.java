// Generated from typed.yaml. Edit the manifest, not this file.
package com.acme.graph.typed;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Generated;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.EdgeAccess;
import io.graflo.runtime.store.VertexAccess;
import java.util.List;
import org.jspecify.annotations.NullUnmarked;

/** Describes the types of {@link SalesManifest} to connectors, and reads them by position. */
@Generated
@NullUnmarked
final class SalesSchemaAccess {
    private SalesSchemaAccess() {
    }

    @Generated
    static final class CustomerAccess extends VertexAccess<Customer> {
        private static final VertexType TYPE = new VertexType(
                "customer",
                List.of(
                        new Property("email", PropertyType.STRING),
                        new Property("name", PropertyType.STRING)),
                new Identity(Identity.Mode.NATURAL, List.of("email")));

        static final CustomerAccess INSTANCE = new CustomerAccess();

        private CustomerAccess() {
            super(Customer.class, TYPE);
        }

        @Override
        protected Object get(Customer vertex, int index) {
            return switch (index) {
                case 0 -> vertex.email();
                case 1 -> vertex.name();
                default -> throw new IndexOutOfBoundsException(index);
            };
        }

        @Override
        protected Customer create(Object[] values) {
            return new Customer((String) values[0], (String) values[1]);
        }
    }

    @Generated
    static final class ProductAccess extends VertexAccess<Product> {
        private static final VertexType TYPE = new VertexType(
                "product",
                List.of(new Property("sku", PropertyType.STRING)),
                new Identity(Identity.Mode.NATURAL, List.of("sku")));

        static final ProductAccess INSTANCE = new ProductAccess();

        private ProductAccess() {
            super(Product.class, TYPE);
        }

        @Override
        protected Object get(Product vertex, int index) {
            return switch (index) {
                case 0 -> vertex.sku();
                default -> throw new IndexOutOfBoundsException(index);
            };
        }

        @Override
        protected Product create(Object[] values) {
            return new Product((String) values[0]);
        }
    }

    @Generated
    static final class CustomerBoughtProductAccess extends EdgeAccess<CustomerBoughtProduct> {
        private static final EdgeType TYPE = new EdgeType(
                "customer",
                "product",
                "bought",
                List.of(new Property("quantity", PropertyType.INT)));

        static final CustomerBoughtProductAccess INSTANCE = new CustomerBoughtProductAccess();

        private CustomerBoughtProductAccess() {
            super(CustomerBoughtProduct.class, TYPE);
        }

        @Override
        protected Object get(CustomerBoughtProduct edge, int index) {
            return switch (index) {
                case 0 -> edge.quantity();
                default -> throw new IndexOutOfBoundsException(index);
            };
        }

        @Override
        protected CustomerBoughtProduct copy(Edge edge, Vertex source, Vertex target,
                Object[] values) {
            return new CustomerBoughtProduct((Customer) source, (Product) target, (Long) values[0]);
        }
    }
}
