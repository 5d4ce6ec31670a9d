// Generated from example.yaml. Edit the manifest, not this file.
package com.acme.graph.example;

import static io.graflo.runtime.input.Fields.MISSING;
import static io.graflo.runtime.input.Fields.valueOf;

import io.graflo.runtime.Drop;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Generated;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Resource;
import io.graflo.runtime.cast.Cast;
import io.graflo.runtime.cast.Identities;
import io.graflo.runtime.cast.Mapping;
import io.graflo.runtime.cast.Results;
import io.graflo.runtime.cast.Step;
import io.graflo.runtime.cast.Visit;
import io.graflo.runtime.function.Text;
import io.graflo.runtime.input.ExpectedField;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Need;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.runtime.input.Views;
import io.graflo.runtime.value.Compare;
import io.graflo.runtime.value.Digest;
import io.graflo.runtime.value.Values;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The resource {@code orders}. */
@Generated
public final class OrdersResource implements Resource {
    /** The only instance. */
    public static final OrdersResource INSTANCE = new OrdersResource();

    private static final long serialVersionUID = 1L;

    private static final String NAME = "orders";

    private static final Slots FIELDS = Slots.of(List.of("name", "full_name", "email", "lines",
            "party", "quantity", "day"));

    private static final Step LOWER_EMAIL = new Step(Failure.Kind.TRANSFORM, NAME, "step 2",
            "graflo.text.lower", List.of("email"), List.of("email"));

    private static final ExpectedField PRODUCT_SKU_FIELD = new ExpectedField(0, "lines",
            List.of("sku"), "product.sku");

    private static final Mapping PRODUCT = new Mapping(NAME, "step 1 in lines", "product",
            List.of("sku", "price"));

    private static final Object PRICE_OPERAND = new BigDecimal("0");

    private static final ExpectedField KIND_FIELD = new ExpectedField(1, "party", List.of("kind"),
            null);

    private static final Mapping COURIER = new Mapping(NAME, "step 1 in party", "courier",
            List.of("code", "id"));

    private static final List<String> COURIER_HASHED = List.of("code");

    private static final ExpectedField COURIER_CODE_FIELD = new ExpectedField(2, "party",
            List.of("code"), "courier.code");

    private static final ExpectedField CUSTOMER_EMAIL_FIELD = new ExpectedField(3, "",
            List.of("email"), "customer.email");

    private static final Mapping CUSTOMER = new Mapping(NAME, "step 3", "customer", List.of("email",
            "full_name"));

    private static final Step LINK_CUSTOMER_TO_PRODUCT = new Step(Failure.Kind.DOCUMENT, NAME,
            "step 6", "customer -> product", List.of(), List.of());

    private static final Mapping CUSTOMER_ORDERED_TO_PRODUCT = new Mapping(NAME, "step 6",
            "customer -ordered-> product", List.of("quantity", "day"));

    private static final Step LINK_COURIER_TO_CUSTOMER = new Step(Failure.Kind.DOCUMENT, NAME,
            "an inferred edge", "courier -> customer, serves", List.of(), List.of());

    private static final Slots WRITTEN = Slots.of(List.of("name", "full_name", "email"));

    private static final Projection LINES_READ = Projection.of(List.of("day", "price", "quantity",
            "sku"));

    private static final Projection PARTY_READ = Projection.of(List.of("code", "id", "kind"));

    private static final Input INPUT = new Input(
            FIELDS,
            Projection.of(List.of("day", "email", "full_name", "name", "quantity"))
                    .with("lines", LINES_READ).with("party", PARTY_READ),
            List.of(
                    new Need(List.of("email"), "customer.email"),
                    new Need(List.of("lines"), null),
                    new Need(List.of("party"), null),
                    new Need(List.of("name", "full_name"), null)))
            .withNumbers(List.of("quantity"));

    private OrdersResource() {
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public void cast(Map<String, ?> record, GraphSink sink) {
        Cast cast = new Cast(sink);

        // Step 1: rename name
        Object rawName = FIELDS.get(record, 0, "name");
        Object fullName = rawName != MISSING ? rawName : FIELDS.get(record, 1, "full_name");

        // Step 2: graflo.text.lower on email
        Object email = callLower(FIELDS.get(record, 2, "email"), LOWER_EMAIL, cast);

        // Descend into lines
        LinesVisit linesVisits = Visit.each(FIELDS.get(record, 3, "lines"), "lines", cast,
                LinesVisit::new);

        // Descend into party
        PartyVisit partyVisits = Visit.each(FIELDS.get(record, 4, "party"), "party", cast,
                PartyVisit::new);

        // Step 3: vertex customer
        cast.expect(CUSTOMER_EMAIL_FIELD, email != MISSING);
        Customer customer = makeCustomer(email, fullName, cast);

        // What the edges need
        Object rawQuantity = FIELDS.get(record, 5, "quantity");
        Object rawDay = FIELDS.get(record, 6, "day");

        // Output
        GraphSink out = cast.open(sink);
        for (LinesVisit lines = linesVisits; lines != null; lines = lines.next()) {
            lines.send(out);
        }
        for (PartyVisit party = partyVisits; party != null; party = party.next()) {
            party.send(out);
        }
        if (customer != null) {
            out.vertex(customer);
        }

        // Step 6: customer -> product
        if (customer != null) {
            for (LinesVisit lines = linesVisits; lines != null; lines = lines.next()) {
                int linesMark = cast.mark();
                if (lines.product != null) {
                    cast.countEdge(LINK_CUSTOMER_TO_PRODUCT);
                    linkCustomerProduct(customer, lines.product, Fields.orElse(lines.rawQuantity,
                            rawQuantity), Fields.orElse(lines.rawDay, rawDay), cast, out);
                }
                cast.locate(linesMark, "lines", lines.index);
            }
        }

        // An inferred edge: courier -> customer
        for (PartyVisit party = partyVisits; party != null; party = party.next()) {
            if (party.partyVertex instanceof Courier source && customer != null) {
                cast.countEdge(LINK_COURIER_TO_CUSTOMER);
                out.edge(new CourierServesCustomer(source, customer));
            }
        }
        cast.close(sink);
    }

    @Override
    public Map<String, Object> transform(Map<String, ?> record, Consumer<Failure> failures) {
        Cast cast = new Cast();

        // Step 1: rename name
        Object rawName = FIELDS.get(record, 0, "name");
        Object fullName = rawName != MISSING ? rawName : FIELDS.get(record, 1, "full_name");

        // Step 2: graflo.text.lower on email
        Object email = callLower(FIELDS.get(record, 2, "email"), LOWER_EMAIL, cast);

        // The view
        Map<String, ?> view = WRITTEN.over(record, MISSING, fullName, email);
        return cast.view(view, failures);
    }

    @Override
    public Input input() {
        return INPUT;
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
        Object result;
        try {
            result = Text.lower(valueOf(input));
        } catch (Exception e) {
            result = e;
        }
        return Results.failed(result) ? step.fail(cast, result, input) : result;
    }

    /** Makes a {@code product} for step 1 in lines, or gives null. */
    private static Product makeLinesProduct(Object skuField, Object priceField, Cast cast) {
        String sku = PRODUCT.toText(0, skuField, cast);
        BigDecimal price = PRODUCT.toDecimal(1, priceField, cast);
        if (Identities.isBroken(sku, skuField)) {
            return cast.drop(Drop.Cause.BROKEN_IDENTITY, "product");
        }
        if (price != null && !Compare.ge(price, PRICE_OPERAND)) {
            return cast.drop(Drop.Cause.FILTERED, "product");
        }
        if (Values.isEmpty(sku)) {
            return cast.drop(Drop.Cause.EMPTY_IDENTITY, "product");
        }
        return cast.made(new Product(sku, price));
    }

    /** Makes a {@code courier} for step 1 in party, or gives null. */
    private static Courier makePartyCourier(Object codeField, Object idField, Cast cast) {
        String code = COURIER.toText(0, codeField, cast);
        String id = null;
        if (Identities.isGiven(code, codeField)) {
            if (Identities.isBroken(code, codeField)) {
                return cast.drop(Drop.Cause.BROKEN_IDENTITY, "courier");
            }
            id = Digest.of(COURIER_HASHED, cast.hashed("courier", code, codeField));
        }
        if (Values.isEmpty(id) && Identities.isDigest(idField)) {
            id = (String) idField;
        }
        if (Values.isEmpty(id)) {
            return cast.drop(Drop.Cause.EMPTY_IDENTITY, "courier");
        }
        return cast.made(new Courier(code, id));
    }

    /** Makes a {@code customer} for step 3, or gives null. */
    private static Customer makeCustomer(Object emailField, Object fullNameField, Cast cast) {
        String email = CUSTOMER.toText(0, emailField, cast);
        String fullName = CUSTOMER.toText(1, fullNameField, cast);
        if (Identities.isBroken(email, emailField)) {
            return cast.drop(Drop.Cause.BROKEN_IDENTITY, "customer");
        }
        if (Values.isEmpty(email)) {
            return cast.drop(Drop.Cause.EMPTY_IDENTITY, "customer");
        }
        return cast.made(new Customer(email, fullName));
    }

    /** Makes the edge of one pair, for step 6. */
    private static void linkCustomerProduct(Customer source, Product target, Object quantityField,
            Object dayField, Cast cast, GraphSink sink) {
        Long quantity = CUSTOMER_ORDERED_TO_PRODUCT.toInt(0, quantityField, cast);
        LocalDate day = CUSTOMER_ORDERED_TO_PRODUCT.toDate(1, dayField, cast);
        if (Identities.isBroken(quantity, quantityField) || Identities.isBroken(day, dayField)) {
            cast.drop(Drop.Cause.BROKEN_EDGE_KEY, "customer -ordered-> product");
            return;
        }
        sink.edge(new CustomerOrderedProduct(source, target, quantity, day));
    }

    /** {@return the only instance, in place of a deserialized one} */
    private Object readResolve() {
        return INSTANCE;
    }

    /** One item of {@code lines}. */
    @Generated
    private static final class LinesVisit extends Visit<LinesVisit> {
        Product product;

        Object rawQuantity;

        Object rawDay;

        int index;

        LinesVisit(Object element, String label, int position, Cast cast) {
            Map<String, ?> fields = Views.of(element);

            // Step 1: vertex product
            Object sku = Fields.orScalar(Fields.get(fields, "sku"), element);
            cast.expect(PRODUCT_SKU_FIELD, sku != MISSING);
            product = makeLinesProduct(sku, Fields.get(fields, "price"), cast);

            // What the edges need
            rawQuantity = Fields.get(fields, "quantity");
            rawDay = Fields.get(fields, "day");
            index = position;
        }

        void send(GraphSink sink) {
            if (product != null) {
                sink.vertex(product);
            }
        }
    }

    /** One item of {@code party}. */
    @Generated
    private static final class PartyVisit extends Visit<PartyVisit> {
        ShopVertex partyVertex;

        PartyVisit(Object element, String label, int position, Cast cast) {
            Map<String, ?> fields = Views.of(element);

            // Step 1: route by kind
            Object rawKind = Fields.get(fields, "kind");
            cast.expect(KIND_FIELD, rawKind != MISSING);
            Object rawCode = Fields.get(fields, "code");
            Object rawId = Fields.get(fields, "id");
            partyVertex = null;
            String kind = Fields.textOr(rawKind, "");
            switch (kind) {
                case "courier" -> {
                    cast.expect(COURIER_CODE_FIELD, rawCode != MISSING
                            || Identities.isDigest(rawId));
                    partyVertex = makePartyCourier(rawCode, rawId, cast);
                }
                default -> cast.dropValue(Drop.Cause.UNKNOWN_TYPE, "kind", rawKind);
            }
        }

        void send(GraphSink sink) {
            if (partyVertex != null) {
                sink.vertex(partyVertex);
            }
        }
    }
}
