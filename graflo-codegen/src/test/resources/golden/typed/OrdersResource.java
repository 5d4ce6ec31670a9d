// Generated from typed.yaml. Edit the manifest, not this file.
package com.acme.graph.typed;

import com.acme.sales.Order;
import io.graflo.runtime.Drop;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Generated;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.TypedResource;
import io.graflo.runtime.call.ObjectFields;
import io.graflo.runtime.call.ReturnedValues;
import io.graflo.runtime.cast.Cast;
import io.graflo.runtime.cast.DescendItems;
import io.graflo.runtime.cast.PropertyMapping;
import io.graflo.runtime.cast.Step;
import io.graflo.runtime.function.Text;
import io.graflo.runtime.value.Values;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.NullUnmarked;

/** The resource {@code orders}. */
@Generated
@NullUnmarked
public final class OrdersResource extends OrdersMapResource implements TypedResource<Order> {
    /** The only instance. */
    public static final OrdersResource INSTANCE = new OrdersResource();

    private static final long serialVersionUID = 1L;

    private static final String NAME = "orders";

    private OrdersResource() {
    }

    @Override
    public void cast(Order order, GraphSink sink) {
        Cast cast = new Cast(sink);

        // Step 1: rename buyer
        // Step 2: graflo.text.lower on email
        String email = Text.lower(order.email());

        // Step 3: vertex customer
        Customer customer = makeCustomer(email, order.buyer(), cast);

        // Step 4: descend into lines
        LineVisit[] lines = visitEachLine(order.lines(), cast);

        // The sink gets all of the record, or none of it
        cast.startOutput();
        for (LineVisit line : lines) {
            line.emit(cast);
        }
        cast.emit(customer);

        // An inferred edge: customer -> product
        if (customer != null) {
            for (LineVisit line : lines) {
                if (line.product != null) {
                    cast.emit(Steps.LINK_CUSTOMER_TO_PRODUCT, new CustomerBoughtProduct(customer,
                            line.product, line.quantity));
                }
            }
        }
        cast.finish();
    }

    @Override
    public Map<String, Object> fieldsOf(Order record) {
        return new OrderFields(record);
    }

    /** The {@code customer} of step 3, or null if it is dropped. */
    private static Customer makeCustomer(String email, String name, Cast cast) {
        if (Values.isEmpty(email)) {
            Steps.CUSTOMER.drop(Drop.Cause.EMPTY_IDENTITY, cast);
            return null;
        }
        return cast.made(new Customer(email, name));
    }

    /** Calls {@code com.acme.sales.Order.sku_of}. */
    private static String callSkuOf(String input, Step step, Cast cast) {
        try {
            return Order.skuOf(input);
        } catch (Exception e) {
            step.fail(cast, e, input);
            return null;
        }
    }

    /** The {@code product} of step 2 in lines, or null if it is dropped. */
    private static Product makeProduct(String sku, boolean skuFailed, Cast cast) {
        if (skuFailed) {
            Steps.PRODUCT.drop(Drop.Cause.BROKEN_IDENTITY, cast);
            return null;
        }
        if (Values.isEmpty(sku)) {
            Steps.PRODUCT.drop(Drop.Cause.EMPTY_IDENTITY, cast);
            return null;
        }
        return cast.made(new Product(sku));
    }

    /** Runs the steps on one item of 'lines'. */
    private static LineVisit visitLine(Order.Line line, int position, Cast cast) {
        if (line == null) {
            return null;
        }
        int mark = cast.mark();

        // Step 1: com.acme.sales.Order.sku_of on article
        int skuMark = cast.mark();
        String sku = callSkuOf(line.article(), Steps.SKU_OF_ARTICLE, cast);
        boolean skuFailed = cast.failedSince(skuMark);

        // Step 2: vertex product
        Product product = makeProduct(sku, skuFailed, cast);

        // What the edges need
        Long quantity = (long) line.quantity();

        cast.locate(mark, "lines", position);
        return new LineVisit(product, quantity);
    }

    /** Visits each item of 'lines'. */
    private static LineVisit[] visitEachLine(List<? extends Order.Line> list, Cast cast) {
        var items = DescendItems.of(list);
        LineVisit[] visits = new LineVisit[items.size()];
        for (int i = 0; i < visits.length; i++) {
            visits[i] = visitLine(items.get(i), i, cast);
        }
        return DescendItems.withoutNulls(visits);
    }

    /** {@return the only instance, in place of a deserialized one} */
    private Object readResolve() {
        return INSTANCE;
    }

    /** What one item of {@code lines} gives, and what its edges need. */
    @Generated
    private record LineVisit(Product product, Long quantity) {
        void emit(Cast cast) {
            cast.emit(product);
        }
    }

    /** The constants of the steps, and what their failures say. */
    @Generated
    private static final class Steps {
        static final PropertyMapping CUSTOMER = new PropertyMapping(NAME, "step 3", "customer");

        static final Step SKU_OF_ARTICLE = new Step(Failure.Kind.TRANSFORM, NAME, "step 1 in lines",
                "com.acme.sales.Order.sku_of", List.of("article"), List.of("sku"));

        static final PropertyMapping PRODUCT = new PropertyMapping(NAME, "step 2 in lines",
                "product");

        static final Step LINK_CUSTOMER_TO_PRODUCT = new Step(Failure.Kind.DOCUMENT, NAME,
                "an inferred edge", "customer -> product, bought", List.of(), List.of());
    }

    /** Shows one {@code Order} as a map, to {@code transform} and to steps that take a whole view. */
    @Generated
    private static final class OrderFields extends ObjectFields<Order> {
        private static final List<String> NAMES = List.of("email", "buyer", "lines");

        OrderFields(Order source) {
            super(source, NAMES);
        }

        @Override
        protected Object field(String name, Object absent) {
            return switch (name) {
                case "email" -> source().email();
                case "buyer" -> source().buyer();
                case "lines" -> ReturnedValues.toValue(source().lines(), Order.Line.class,
                        LineFields::new);
                default -> absent;
            };
        }
    }

    /** Shows one {@code Line} as a map, to {@code transform} and to steps that take a whole view. */
    @Generated
    private static final class LineFields extends ObjectFields<Order.Line> {
        private static final List<String> NAMES = List.of("article", "quantity");

        LineFields(Order.Line source) {
            super(source, NAMES);
        }

        @Override
        protected Object field(String name, Object absent) {
            return switch (name) {
                case "article" -> source().article();
                case "quantity" -> (long) source().quantity();
                default -> absent;
            };
        }
    }
}
