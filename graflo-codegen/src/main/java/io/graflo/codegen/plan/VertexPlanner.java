package io.graflo.codegen.plan;

import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.VertexProducer;
import io.graflo.codegen.link.VertexSlot;
import io.graflo.codegen.model.RouterStep;
import io.graflo.codegen.model.TransformStep;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plans the routers and vertex steps of one level, and chooses the variables that hold each slot. */
final class VertexPlanner {
    /** Up to this many pairs, each vertex gets a variable of its own. */
    private static final int MAX_UNROLLED = 6;

    private final LevelPlan plan;
    private final ConstantFolder formulas;
    private final PlannedView view;
    private final Map<TransformStep.Call, PlannedValue> dressed;
    private final MissingFieldPlanner expectations;
    private final List<VertexConstruction> makings = new ArrayList<>();
    private @Nullable PlannedValue pairs;

    VertexPlanner(
            LevelPlan plan,
            PlannedView view,
            Map<TransformStep.Call, PlannedValue> dressed,
            MissingFieldPlanner expectations) {
        this.plan = plan;
        this.formulas = new ConstantFolder(plan);
        this.view = view;
        this.dressed = dressed;
        this.expectations = expectations;
    }

    /** Whether some step of the level asks if a field is computed. */
    static boolean needsComputed(LevelNode level) {
        return level.makers().stream()
                .anyMatch(maker -> (maker.first() && maker.reading().kept() != null)
                        || !maker.slot().type().filters().isEmpty());
    }

    void planSteps() {
        for (RouterStep router : plan.node().steps().routers()) {
            plan.add(new PlanAction.Remark("Step " + router.place().number() + ": route by "
                    + router.typeField().text()));
            route(router);
        }
        for (VertexProducer maker : plan.node().makers()) {
            if (maker.router() == null) {
                int number = maker.place().number();
                plan.add(new PlanAction.Remark((number == 0 ? "Implied" : "Step " + number) + ": vertex "
                        + maker.slot().type().name()));
                make(maker);
            }
        }
        if (!plan.node().steps().routers().isEmpty()) {
            new RoutedSharing(plan, view, makings).plan();
        }
    }

    /** The results of the level's calls with a {@code dress}. */
    Collection<PlannedValue> dressedValues() {
        return dressed.values();
    }

    /** The list of the level's {@code dress} pairs, which is built only if something asks for it. */
    PlannedValue pairs() {
        if (pairs == null) {
            PlannedValue list = plan.add(new PlanAction.NewPairs(PlannedValue.result("pairs")))
                    .result();
            dressed.forEach((call, result) -> plan.add(new PlanAction.AddPair(list, call, result)));
            pairs = list;
        }
        return pairs;
    }

    private void route(RouterStep router) {
        List<VertexProducer> routes = plan.node().makers().stream()
                .filter(maker -> maker.router() != null && maker.place().equals(router.place()))
                .toList();
        PlannedValue field = view.value(router.typeField().text());
        expectations.of(field, router.typeField().text()).forEach(plan::add);
        List<VertexConstruction> made = routes.stream().map(this::making).toList();
        List<List<PlanAction.Expect>> expects =
                made.stream().map(expectations::of).toList();
        if (routes.stream().anyMatch(route -> route.slot().holdsSeveral())) {
            plan.add(new PlanAction.Route(
                    null,
                    router,
                    field,
                    List.of(),
                    made.stream().map(this::fill).toList(),
                    expects));
            return;
        }
        PlannedValue vertex =
                PlannedValue.result(router.role().equals(plan.node().key()) ? "vertex" : router.role() + " vertex");
        plan.add(new PlanAction.Route(vertex, router, field, made, List.of(), expects));
        routes.forEach(
                route -> plan.addHolder(new VertexHolder(route.slot(), VertexHolder.Form.ROUTED, vertex, Map.of())));
    }

    private void make(VertexProducer maker) {
        VertexSlot slot = maker.slot();
        if (slot.type().identity().mode() == Identity.Mode.SCHEMALESS) {
            plan.add(new PlanAction.FillOpen(list(slot), maker, view.whole(), dressed.isEmpty() ? null : pairs()));
            return;
        }
        VertexConstruction making = making(maker);
        expectations.of(making).forEach(plan::add);
        if (!slot.holdsSeveral()) {
            hold(hint(slot), making, PlannedValue.TRUE, true, Map.of());
        } else if (canUnroll(maker)) {
            unroll(making);
        } else {
            plan.add(fill(making));
        }
    }

    private void unroll(VertexConstruction making) {
        VertexProducer maker = making.maker();
        List<PlannedValue> succeeded = new ArrayList<>();
        for (TransformStep.Call call : maker.dresses()) {
            PlannedValue result = Objects.requireNonNull(dressed.get(call));
            String key = call.inputs().get(0).text();
            Map<String, PlannedValue> pair = Map.of(
                    call.targets().get(0).text(),
                    PlannedValue.text(key),
                    call.targets().get(1).text(),
                    result);
            PlannedValue condition = formulas.of(PlannedValue.Op.HAS_VALUE, "dressed", result);
            hold(key + " " + hint(maker.slot()), making.over(pair), condition, true, pair);
            succeeded.add(formulas.of(PlannedValue.Op.HAS_VALUE, "dressed", result));
        }
        hold(hint(maker.slot()), making, formulas.or("dressed", succeeded), false, Map.of());
    }

    /** Variables cannot merge, so the pairs must be sure to give different identities: by their keys. */
    private static boolean canUnroll(VertexProducer maker) {
        List<TransformStep.Call> dresses = maker.dresses();
        VertexType type = maker.slot().type();
        if (maker.slot().makers().size() > 1 || dresses.size() > MAX_UNROLLED || VertexConstruction.isWide(type)) {
            return false;
        }
        Set<String> keys = new HashSet<>();
        return dresses.size() == 1
                || (type.identity().mode() == Identity.Mode.NATURAL
                        && dresses.stream()
                                .allMatch(call -> keys.add(call.inputs().get(0).text()))
                        && type.identity().fields().stream().anyMatch(property -> takesKey(maker, property)));
    }

    private static boolean takesKey(VertexProducer maker, String property) {
        VertexType vertex = maker.slot().type();
        PropertyType type = vertex.properties().get(vertex.indexOf(property)).type();
        return (type == PropertyType.ANY || type == PropertyType.STRING)
                && maker.dresses().stream()
                        .allMatch(call -> call.targets().get(0).text().equals(maker.fieldOf(property)));
    }

    private void hold(
            String hint,
            VertexConstruction making,
            PlannedValue condition,
            boolean wanted,
            Map<String, PlannedValue> pair) {
        PlannedValue vertex = plan.add(new PlanAction.Make(PlannedValue.result(hint), making, condition, wanted))
                .result();
        plan.addHolder(new VertexHolder(making.maker().slot(), VertexHolder.Form.ONE, vertex, pair));
    }

    private PlanAction.Fill fill(VertexConstruction making) {
        VertexProducer maker = making.maker();
        return new PlanAction.Fill(list(maker.slot()), making, maker.dresses().isEmpty() ? null : pairs());
    }

    private PlannedValue list(VertexSlot slot) {
        if (plan.holders(slot).isEmpty()) {
            PlannedValue list = plan.add(new PlanAction.NewSlot(PlannedValue.result(hint(slot) + " slot"), slot))
                    .result();
            plan.addHolder(new VertexHolder(slot, VertexHolder.Form.MANY, list, Map.of()));
        }
        return plan.holders(slot).get(0).variable();
    }

    private VertexConstruction making(VertexProducer maker) {
        VertexType type = maker.slot().type();
        Set<String> paired = new HashSet<>();
        maker.dresses().forEach(call -> call.targets().forEach(target -> paired.add(target.text())));
        Set<Integer> filtered = new HashSet<>();
        type.filters().stream()
                .filter(filter -> !FilterAnalysis.testsNull(filter))
                .forEach(filter -> filtered.addAll(FilterAnalysis.properties(filter, type)));
        Map<Integer, PlannedValue> fields = new LinkedHashMap<>();
        Map<Integer, PlannedValue> computed = new LinkedHashMap<>();
        for (int i = 0; i < type.properties().size(); i++) {
            String property = type.properties().get(i).name();
            String name = maker.fieldOf(property);
            if (name == null
                    || (maker.onlyIfComputed(property) && !view.mayBeComputed(name))
                    || (type.identity().mode() == Identity.Mode.BLANK && maker.generates(property))) {
                continue;
            }
            PlannedField field = view.field(name);
            PlannedValue value = maker.onlyIfComputed(property)
                    ? formulas.choice(name, field.computed(), field.value(), PlannedValue.MISSING)
                    : view.value(name);
            if (property.equals(maker.reading().bare())) {
                value = orScalar(name, value);
            }
            if (value != PlannedValue.MISSING || paired.contains(name)) {
                fields.put(i, value);
                if (filtered.contains(i) && (field.computed() != PlannedValue.FALSE || paired.contains(name))) {
                    computed.put(i, field.computed());
                }
            }
        }
        VertexConstruction making = new VertexConstruction(maker, fields, computed);
        makings.add(making);
        return making;
    }

    /** A scalar that {@code any_key} meets outside a list is mostly a note on the entries beside it, such as a count. */
    private PlannedValue orScalar(String name, PlannedValue field) {
        return plan.node().anyKey()
                ? formulas.of(
                        PlannedValue.Op.OR_SCALAR,
                        name,
                        field,
                        plan.item(),
                        formulas.of(PlannedValue.Op.INDEX, "index"))
                : formulas.of(PlannedValue.Op.OR_SCALAR, name, field, plan.item());
    }

    private static String hint(VertexSlot slot) {
        return slot.role() == null || slot.makers().get(0).router() != null
                ? slot.type().name()
                : slot.role();
    }
}
