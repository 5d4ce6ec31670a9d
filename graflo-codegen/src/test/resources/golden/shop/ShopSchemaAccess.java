// Generated from shop.yaml. Edit the manifest, not this file.
package com.acme.graph.shop;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Generated;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.EdgeAccess;
import io.graflo.runtime.store.VertexAccess;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.NullUnmarked;

/** Describes the types of {@link ShopManifest} to connectors, and reads them by position. */
@Generated
@NullUnmarked
final class ShopSchemaAccess {
    private ShopSchemaAccess() {
    }

    @Generated
    static final class CustomerAccess extends VertexAccess<Customer> {
        private static final VertexType TYPE = new VertexType(
                "customer",
                List.of(
                        new Property("email", PropertyType.STRING),
                        new Property("full_name", PropertyType.STRING)),
                new Identity(Identity.Mode.NATURAL, List.of("email")),
                List.of(),
                List.of(),
                "Someone who has ordered.");

        static final CustomerAccess INSTANCE = new CustomerAccess();

        private CustomerAccess() {
            super(Customer.class, TYPE);
        }

        @Override
        protected Object get(Customer vertex, int index) {
            return switch (index) {
                case 0 -> vertex.email();
                case 1 -> vertex.fullName();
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
                List.of(
                        new Property("sku", PropertyType.STRING),
                        new Property("price", PropertyType.DECIMAL, null, "In euros.")),
                new Identity(Identity.Mode.NATURAL, List.of("sku")),
                List.of(),
                List.of(new Condition.Comparison("price", Condition.Comparator.GE, 0L)),
                null);

        static final ProductAccess INSTANCE = new ProductAccess();

        private ProductAccess() {
            super(Product.class, TYPE);
        }

        @Override
        protected Object get(Product vertex, int index) {
            return switch (index) {
                case 0 -> vertex.sku();
                case 1 -> vertex.price();
                default -> throw new IndexOutOfBoundsException(index);
            };
        }

        @Override
        protected Product create(Object[] values) {
            return new Product((String) values[0], (BigDecimal) values[1]);
        }
    }

    @Generated
    static final class CourierAccess extends VertexAccess<Courier> {
        private static final VertexType TYPE = new VertexType(
                "courier",
                List.of(
                        new Property("code", PropertyType.STRING),
                        new Property("id", PropertyType.ANY)),
                new Identity(
                        Identity.Mode.HASH,
                        List.of("id"),
                        List.of(new Identity.Branch("", List.of("code"), List.of())),
                        false));

        static final CourierAccess INSTANCE = new CourierAccess();

        private CourierAccess() {
            super(Courier.class, TYPE);
        }

        @Override
        protected Object get(Courier vertex, int index) {
            return switch (index) {
                case 0 -> vertex.code();
                case 1 -> vertex.id();
                default -> throw new IndexOutOfBoundsException(index);
            };
        }

        @Override
        protected Courier create(Object[] values) {
            return new Courier((String) values[0], (String) values[1]);
        }
    }

    @Generated
    static final class CustomerOrderedProductAccess extends EdgeAccess<CustomerOrderedProduct> {
        private static final EdgeType TYPE = new EdgeType(
                "customer",
                "product",
                "ordered",
                List.of(
                        new Property("quantity", PropertyType.INT),
                        new Property("day", PropertyType.DATE)));

        static final CustomerOrderedProductAccess INSTANCE = new CustomerOrderedProductAccess();

        private CustomerOrderedProductAccess() {
            super(CustomerOrderedProduct.class, TYPE);
        }

        @Override
        protected Object get(CustomerOrderedProduct edge, int index) {
            return switch (index) {
                case 0 -> edge.quantity();
                case 1 -> edge.day();
                default -> throw new IndexOutOfBoundsException(index);
            };
        }

        @Override
        protected CustomerOrderedProduct copy(Edge edge, Vertex source, Vertex target,
                Object[] values) {
            return new CustomerOrderedProduct((Customer) source, (Product) target, (Long) values[0],
                    (LocalDate) values[1]);
        }
    }

    @Generated
    static final class CourierServesCustomerAccess extends EdgeAccess<CourierServesCustomer> {
        private static final EdgeType TYPE = new EdgeType("courier", "customer", "serves",
                List.of());

        static final CourierServesCustomerAccess INSTANCE = new CourierServesCustomerAccess();

        private CourierServesCustomerAccess() {
            super(CourierServesCustomer.class, TYPE);
        }

        @Override
        protected CourierServesCustomer copy(Edge edge, Vertex source, Vertex target,
                Object[] values) {
            return new CourierServesCustomer((Courier) source, (Customer) target);
        }
    }
}
