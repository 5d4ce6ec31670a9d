// Generated from typed.yaml. Edit the manifest, not this file.
package com.acme.graph.typed;

import static io.graflo.runtime.input.Fields.MISSING;

import com.acme.sales.Order;
import io.graflo.runtime.Drop;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Generated;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.Resource;
import io.graflo.runtime.cast.Cast;
import io.graflo.runtime.cast.DescendItems;
import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.cast.PropertyMapping;
import io.graflo.runtime.cast.Step;
import io.graflo.runtime.function.Text;
import io.graflo.runtime.input.ExpectedField;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.NeededField;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.runtime.input.Views;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.NullUnmarked;

/** What {@link OrdersResource} does with maps, whose fields can be missing or of any type. */
@Generated
@NullUnmarked
abstract class OrdersMapResource implements Resource {
    private static final long serialVersionUID = 1L;

    private static final String NAME = "orders";

    @Override
    public void cast(Map<String, ?> record, GraphSink sink) {
        Cast cast = new Cast(sink);

        // Step 1: rename buyer
        Object rawBuyer = Steps.FIELDS.get(record, 0, "buyer");
        Object name = rawBuyer != MISSING ? rawBuyer : Steps.FIELDS.get(record, 1, "name");

        // Step 2: graflo.text.lower on email
        Object email = callLower(Steps.FIELDS.get(record, 2, "email"), Steps.LOWER_EMAIL, cast);

        // Step 4: descend into lines, early since transform() needs its steps too
        LineVisit[] lines = visitEachLine(Steps.FIELDS.get(record, 3, "lines"), cast);

        // transform() and rows() end here
        if (cast.wantsView()) {
            cast.giveView(Steps.WRITTEN.over(record, MISSING, name, email));
            return;
        }

        // Step 3: vertex customer
        cast.noteSeen(Steps.CUSTOMER_EMAIL_FIELD, email != MISSING,
                Fields.unlessTrivial(name) != MISSING);
        Customer customer = makeCustomer(email, name, cast);

        // What the edges need
        Object rawQuantity = Steps.FIELDS.get(record, 4, "quantity");

        // The sink gets all of the record, or none of it
        cast.startOutput();
        for (LineVisit line : lines) {
            line.emit(cast);
        }
        cast.emit(customer);

        // An inferred edge: customer -> product
        if (customer != null) {
            for (LineVisit line : lines) {
                int lineMark = cast.mark();
                if (line.product != null) {
                    cast.countEdge(Steps.LINK_CUSTOMER_TO_PRODUCT);
                    linkCustomerToProduct(customer, line.product, Fields.orElse(line.rawQuantity,
                            rawQuantity), cast);
                }
                cast.locate(lineMark, "lines", line.index);
            }
        }
        cast.finish();
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Input input() {
        return Descriptions.INPUT;
    }

    @Override
    public boolean looksUpEnds() {
        return false;
    }

    /** Calls {@code graflo.text.lower}. */
    private static Object callLower(Object input, Step step, Cast cast) {
        if (input == MISSING) {
            return MISSING;
        }
        Object result = Text.lower(Fields.valueOf(input));
        return result instanceof Invalid ? step.fail(cast, result, input) : result;
    }

    /** Calls {@code com.acme.sales.Order.sku_of}. */
    private static Object callSkuOf(Object input, Step step, Cast cast) {
        if (input == MISSING) {
            return MISSING;
        }
        try {
            Object article = Convert.toText(Fields.valueOf(input));
            if (article instanceof Invalid refusal) {
                return step.fail(cast, refusal, input);
            }
            return Order.skuOf((String) article);
        } catch (Exception e) {
            return step.fail(cast, e, input);
        }
    }

    /** The {@code product} of step 2 in lines, or null if it is dropped. */
    private static Product makeProduct(Object skuField, Cast cast) {
        String sku = Steps.PRODUCT.toText("sku", skuField, cast);
        if (Identities.isBroken(sku, skuField)) {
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
    private static LineVisit visitLine(Object element, int position, Cast cast) {
        if (element == null) {
            return null;
        }
        int mark = cast.mark();

        Map<String, ?> fields = Views.of(element);

        // Step 1: com.acme.sales.Order.sku_of on article
        Object newSku = callSkuOf(Fields.orBare(Fields.get(fields, "article"), element),
                Steps.SKU_OF_ARTICLE, cast);
        Object sku = newSku != MISSING ? newSku : Fields.get(fields, "sku");

        // transform() and rows() need no more of this item
        if (cast.wantsView()) {
            cast.locate(mark, "lines", position);
            return null;
        }

        // Step 2: vertex product
        cast.noteSeen(Steps.ARTICLE_FIELD, sku != MISSING);
        Product product = makeProduct(sku, cast);

        // What the edges need
        Object rawQuantity = Fields.get(fields, "quantity");
        int index = position;

        cast.locate(mark, "lines", position);
        return new LineVisit(product, rawQuantity, index);
    }

    /** Visits each item of 'lines'. */
    private static LineVisit[] visitEachLine(Object field, Cast cast) {
        List<?> items = DescendItems.asList(field);
        if (items == null) {
            return DescendItems.withoutNulls(new LineVisit[] {visitLine(Fields.valueOf(field), -1,
                    cast)});
        }
        LineVisit[] visits = new LineVisit[items.size()];
        for (int i = 0; i < visits.length; i++) {
            visits[i] = visitLine(items.get(i), i, cast);
        }
        return DescendItems.withoutNulls(visits);
    }

    /** The {@code customer} of step 3, or null if it is dropped. */
    private static Customer makeCustomer(Object emailField, Object nameField, Cast cast) {
        String email = Steps.CUSTOMER.toText("email", emailField, cast);
        String name = Steps.CUSTOMER.toText("name", nameField, cast);
        if (Identities.isBroken(email, emailField)) {
            Steps.CUSTOMER.drop(Drop.Cause.BROKEN_IDENTITY, cast);
            return null;
        }
        if (Values.isEmpty(email)) {
            Steps.CUSTOMER.drop(Drop.Cause.EMPTY_IDENTITY, cast);
            return null;
        }
        return cast.made(new Customer(email, name));
    }

    /** Makes the edge of one pair, for an inferred edge. */
    private static void linkCustomerToProduct(Customer source, Product target, Object quantityField,
            Cast cast) {
        Long quantity = Steps.CUSTOMER_BOUGHT_PRODUCT.toInt("quantity", quantityField, cast);
        if (Identities.isBroken(quantity, quantityField)) {
            Steps.CUSTOMER_BOUGHT_PRODUCT.drop(Drop.Cause.BROKEN_EDGE_KEY, cast);
            return;
        }
        cast.emit(new CustomerBoughtProduct(source, target, quantity));
    }

    /** What one item of {@code lines} gives, and what its edges need. */
    @Generated
    private record LineVisit(Product product, Object rawQuantity, int index) {
        void emit(Cast cast) {
            cast.emit(product);
        }
    }

    /** The constants of the steps, and what their failures say. */
    @Generated
    private static final class Steps {
        static final Slots FIELDS = Slots.of(List.of("buyer", "name", "email", "lines",
                "quantity"));

        static final Step LOWER_EMAIL = new Step(Failure.Kind.TRANSFORM, NAME, "step 2",
                "graflo.text.lower", List.of("email"), List.of("email"));

        static final Step SKU_OF_ARTICLE = new Step(Failure.Kind.TRANSFORM, NAME, "step 1 in lines",
                "com.acme.sales.Order.sku_of", List.of("article"), List.of("sku"));

        static final ExpectedField ARTICLE_FIELD = new ExpectedField(0, "lines", List.of("article",
                "sku"), null);

        static final PropertyMapping PRODUCT = new PropertyMapping(NAME, "step 2 in lines",
                "product");

        static final Slots WRITTEN = Slots.of(List.of("buyer", "name", "email"));

        static final ExpectedField CUSTOMER_EMAIL_FIELD = new ExpectedField(1, "", List.of("email"),
                "customer.email");

        static final PropertyMapping CUSTOMER = new PropertyMapping(NAME, "step 3", "customer");

        static final PropertyMapping CUSTOMER_BOUGHT_PRODUCT = new PropertyMapping(NAME,
                "an inferred edge", "customer -bought-> product");

        static final Step LINK_CUSTOMER_TO_PRODUCT = new Step(Failure.Kind.DOCUMENT, NAME,
                "an inferred edge", "customer -> product, bought", List.of(), List.of());
    }

    /** What only connectors need to know. */
    @Generated
    private static final class Descriptions {
        static final Input INPUT = new Input(
                Steps.FIELDS,
                Projection.of(Steps.FIELDS.names()),
                List.of(
                        new NeededField(List.of("email"), null),
                        new NeededField(List.of("lines"), null),
                        new NeededField(List.of("buyer", "name"), null)))
                .withNumbers(List.of("quantity"));
    }
}
