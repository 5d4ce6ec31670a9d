// Generated from shop.yaml. Edit the manifest, not this file.
package com.acme.graph.shop;

import static io.graflo.runtime.input.Fields.MISSING;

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
import io.graflo.runtime.value.Digest;
import io.graflo.runtime.value.ValueComparisons;
import io.graflo.runtime.value.Values;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.NullUnmarked;

/** The resource {@code orders}. */
@Generated
@NullUnmarked
public final class OrdersResource implements Resource {
    /** The only instance. */
    public static final OrdersResource INSTANCE = new OrdersResource();

    private static final long serialVersionUID = 1L;

    private static final String NAME = "orders";

    private OrdersResource() {
    }

    @Override
    public void cast(Map<String, ?> record, GraphSink sink) {
        Cast cast = new Cast(sink);

        // Step 1: rename name
        Object rawName = Steps.FIELDS.get(record, 0, "name");
        Object fullName = rawName != MISSING ? rawName : Steps.FIELDS.get(record, 1, "full_name");

        // Step 2: graflo.text.lower on email
        Object email = callLower(Steps.FIELDS.get(record, 2, "email"), Steps.LOWER_EMAIL, cast);

        // transform() and rows() end here
        if (cast.wantsView()) {
            cast.giveView(Steps.WRITTEN.over(record, MISSING, fullName, email));
            return;
        }

        // Step 3: vertex customer
        cast.noteSeen(Steps.CUSTOMER_EMAIL_FIELD, email != MISSING);
        Customer customer = makeCustomer(email, fullName, cast);

        // Step 4: descend into lines
        LineVisit[] lines = visitEachLine(Steps.FIELDS.get(record, 3, "lines"), cast);

        // Step 5: descend into party
        PartyVisit[] partyItems = visitEachParty(Steps.FIELDS.get(record, 4, "party"), cast);

        // What the edges need
        Object rawQuantity = Steps.FIELDS.get(record, 5, "quantity");
        Object rawDay = Steps.FIELDS.get(record, 6, "day");

        // The sink gets all of the record, or none of it
        cast.startOutput();
        for (LineVisit line : lines) {
            line.emit(cast);
        }
        for (PartyVisit party : partyItems) {
            party.emit(cast);
        }
        cast.emit(customer);

        // Step 6: customer -> product
        if (customer != null) {
            for (LineVisit line : lines) {
                int lineMark = cast.mark();
                if (line.product != null) {
                    cast.countEdge(Steps.LINK_CUSTOMER_TO_PRODUCT);
                    linkCustomerToProduct(customer, line.product, Fields.orElse(line.rawQuantity,
                            rawQuantity), Fields.orElse(line.rawDay, rawDay), cast);
                }
                cast.locate(lineMark, "lines", line.index);
            }
        }

        // An inferred edge: courier -> customer
        for (PartyVisit party : partyItems) {
            if (party.vertex instanceof Courier source && customer != null) {
                cast.emit(Steps.LINK_COURIER_TO_CUSTOMER, new CourierServesCustomer(source,
                        customer));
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

    /** The {@code customer} of step 3, or null if it is dropped. */
    private static Customer makeCustomer(Object emailField, Object fullNameField, Cast cast) {
        String email = Steps.CUSTOMER.toText("email", emailField, cast);
        String fullName = Steps.CUSTOMER.toText("full_name", fullNameField, cast);
        if (Identities.isBroken(email, emailField)) {
            Steps.CUSTOMER.drop(Drop.Cause.BROKEN_IDENTITY, cast);
            return null;
        }
        if (Values.isEmpty(email)) {
            Steps.CUSTOMER.drop(Drop.Cause.EMPTY_IDENTITY, cast);
            return null;
        }
        return cast.made(new Customer(email, fullName));
    }

    /** The {@code product} of step 1 in lines, or null if it is dropped. */
    private static Product makeProduct(Object skuField, Object priceField, Cast cast) {
        String sku = Steps.PRODUCT.toText("sku", skuField, cast);
        BigDecimal price = Steps.PRODUCT.toDecimal("price", priceField, cast);
        if (Identities.isBroken(sku, skuField)) {
            Steps.PRODUCT.drop(Drop.Cause.BROKEN_IDENTITY, cast);
            return null;
        }
        if (price != null && !ValueComparisons.ge(price, Steps.PRICE_OPERAND)) {
            Steps.PRODUCT.drop(Drop.Cause.FILTERED, cast);
            return null;
        }
        if (Values.isEmpty(sku)) {
            Steps.PRODUCT.drop(Drop.Cause.EMPTY_IDENTITY, cast);
            return null;
        }
        return cast.made(new Product(sku, price));
    }

    /** Runs the steps on one item of 'lines'. */
    private static LineVisit visitLine(Object element, int position, Cast cast) {
        if (element == null) {
            return null;
        }
        int mark = cast.mark();

        Map<String, ?> fields = Views.of(element);

        // Step 1: vertex product
        Object sku = Fields.orScalar(Fields.get(fields, "sku"), element);
        cast.noteSeen(Steps.PRODUCT_SKU_FIELD, sku != MISSING);
        Product product = makeProduct(sku, Fields.get(fields, "price"), cast);

        // What the edges need
        Object rawQuantity = Fields.get(fields, "quantity");
        Object rawDay = Fields.get(fields, "day");
        int index = position;

        cast.locate(mark, "lines", position);
        return new LineVisit(product, rawQuantity, rawDay, index);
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

    /** The {@code courier} of step 1 in party, or null if it is dropped. */
    private static Courier makeCourier(Object codeField, Object idField, Cast cast) {
        String code = Steps.COURIER.toText("code", codeField, cast);
        String id = null;
        if (Identities.isGiven(code, codeField)) {
            if (Identities.isBroken(code, codeField)) {
                Steps.COURIER.drop(Drop.Cause.BROKEN_IDENTITY, cast);
                return null;
            }
            id = Digest.of(Steps.COURIER_HASHED, cast.hashed("courier", code, codeField));
        }
        if (Values.isEmpty(id) && Identities.isDigest(idField)) {
            id = (String) idField;
        }
        if (Values.isEmpty(id)) {
            Steps.COURIER.drop(Drop.Cause.EMPTY_IDENTITY, cast);
            return null;
        }
        return cast.made(new Courier(code, id));
    }

    /** Runs the steps on one item of 'party'. */
    private static PartyVisit visitParty(Object element, int position, Cast cast) {
        if (element == null) {
            return null;
        }
        int mark = cast.mark();

        Map<String, ?> fields = Views.of(element);

        // Step 1: route by kind
        Object rawKind = Fields.get(fields, "kind");
        cast.noteSeen(Steps.KIND_FIELD, rawKind != MISSING);
        Object rawCode = Fields.get(fields, "code");
        Object rawId = Fields.get(fields, "id");
        ShopVertex vertex = null;
        String route = Fields.textOr(rawKind, "");
        switch (route) {
            case "courier" -> {
                cast.noteSeen(Steps.COURIER_CODE_FIELD, rawCode != MISSING
                        || Identities.isDigest(rawId));
                vertex = makeCourier(rawCode, rawId, cast);
            }
            default -> cast.dropValue(Drop.Cause.UNKNOWN_TYPE, "kind", rawKind);
        }

        cast.locate(mark, "party", position);
        return new PartyVisit(vertex);
    }

    /** Visits each item of 'party'. */
    private static PartyVisit[] visitEachParty(Object field, Cast cast) {
        List<?> items = DescendItems.asList(field);
        if (items == null) {
            return DescendItems.withoutNulls(new PartyVisit[] {visitParty(Fields.valueOf(field), -1,
                    cast)});
        }
        PartyVisit[] visits = new PartyVisit[items.size()];
        for (int i = 0; i < visits.length; i++) {
            visits[i] = visitParty(items.get(i), i, cast);
        }
        return DescendItems.withoutNulls(visits);
    }

    /** Makes the edge of one pair, for step 6. */
    private static void linkCustomerToProduct(Customer source, Product target, Object quantityField,
            Object dayField, Cast cast) {
        Long quantity = Steps.CUSTOMER_ORDERED_PRODUCT.toInt("quantity", quantityField, cast);
        LocalDate day = Steps.CUSTOMER_ORDERED_PRODUCT.toDate("day", dayField, cast);
        if (Identities.isBroken(quantity, quantityField) || Identities.isBroken(day, dayField)) {
            Steps.CUSTOMER_ORDERED_PRODUCT.drop(Drop.Cause.BROKEN_EDGE_KEY, cast);
            return;
        }
        cast.emit(new CustomerOrderedProduct(source, target, quantity, day));
    }

    /** {@return the only instance, in place of a deserialized one} */
    private Object readResolve() {
        return INSTANCE;
    }

    /** What one item of {@code lines} gives, and what its edges need. */
    @Generated
    private record LineVisit(Product product, Object rawQuantity, Object rawDay, int index) {
        void emit(Cast cast) {
            cast.emit(product);
        }
    }

    /** What one item of {@code party} gives, and what its edges need. */
    @Generated
    private record PartyVisit(ShopVertex vertex) {
        void emit(Cast cast) {
            cast.emit(vertex);
        }
    }

    /** The constants of the steps, and what their failures say. */
    @Generated
    private static final class Steps {
        static final Slots FIELDS = Slots.of(List.of("name", "full_name", "email", "lines", "party",
                "quantity", "day"));

        static final Step LOWER_EMAIL = new Step(Failure.Kind.TRANSFORM, NAME, "step 2",
                "graflo.text.lower", List.of("email"), List.of("email"));

        static final Slots WRITTEN = Slots.of(List.of("name", "full_name", "email"));

        static final ExpectedField CUSTOMER_EMAIL_FIELD = new ExpectedField(0, "", List.of("email"),
                "customer.email");

        static final PropertyMapping CUSTOMER = new PropertyMapping(NAME, "step 3", "customer");

        static final ExpectedField PRODUCT_SKU_FIELD = new ExpectedField(1, "lines", List.of("sku"),
                "product.sku");

        static final PropertyMapping PRODUCT = new PropertyMapping(NAME, "step 1 in lines",
                "product");

        static final Object PRICE_OPERAND = new BigDecimal("0");

        static final ExpectedField KIND_FIELD = new ExpectedField(2, "party", List.of("kind"),
                null);

        static final PropertyMapping COURIER = new PropertyMapping(NAME, "step 1 in party",
                "courier");

        static final List<String> COURIER_HASHED = List.of("code");

        static final ExpectedField COURIER_CODE_FIELD = new ExpectedField(3, "party",
                List.of("code"), "courier.code");

        static final PropertyMapping CUSTOMER_ORDERED_PRODUCT = new PropertyMapping(NAME, "step 6",
                "customer -ordered-> product");

        static final Step LINK_CUSTOMER_TO_PRODUCT = new Step(Failure.Kind.DOCUMENT, NAME, "step 6",
                "customer -> product", List.of(), List.of());

        static final Step LINK_COURIER_TO_CUSTOMER = new Step(Failure.Kind.DOCUMENT, NAME,
                "an inferred edge", "courier -> customer, serves", List.of(), List.of());
    }

    /** What only connectors need to know. */
    @Generated
    private static final class Descriptions {
        static final Projection LINES = Projection.of(List.of("day", "price", "quantity", "sku"));

        static final Projection PARTY = Projection.of(List.of("code", "id", "kind"));

        static final Input INPUT = new Input(
                Steps.FIELDS,
                Projection.of(List.of("day", "email", "full_name", "name", "quantity"))
                        .with("lines", Descriptions.LINES).with("party", Descriptions.PARTY),
                List.of(
                        new NeededField(List.of("email"), "customer.email"),
                        new NeededField(List.of("name", "full_name"), null),
                        new NeededField(List.of("lines"), null),
                        new NeededField(List.of("party"), null)))
                .withNumbers(List.of("quantity"));
    }
}
