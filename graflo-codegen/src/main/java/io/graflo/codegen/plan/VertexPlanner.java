package io.graflo.codegen.plan;

import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.Maker;
import io.graflo.codegen.link.Slot;
import io.graflo.codegen.model.Router;
import io.graflo.codegen.model.Transform;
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
    private final Formulas formulas;
    private final View view;
    private final Map<Transform.Call, Value> dressed;
    private final Expectations expectations;
    private final List<Making> makings = new ArrayList<>();
    private @Nullable Value pairs;

    VertexPlanner(LevelPlan plan, View view, Map<Transform.Call, Value> dressed, Expectations expectations) {
        this.plan = plan;
        this.formulas = new Formulas(plan);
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
        for (Router router : plan.node().steps().routers()) {
            plan.add(new Action.Remark("Step " + router.place().number() + ": route by "
                    + router.typeField().text()));
            route(router);
        }
        for (Maker maker : plan.node().makers()) {
            if (maker.router() == null) {
                int number = maker.place().number();
                plan.add(new Action.Remark((number == 0 ? "Implied" : "Step " + number) + ": vertex "
                        + maker.slot().type().name()));
                make(maker);
            }
        }
        if (!plan.node().steps().routers().isEmpty()) {
            new RoutedSharing(plan, view, makings).plan();
        }
    }

    /** The results of the level's calls with a {@code dress}. */
    Collection<Value> dressedValues() {
        return dressed.values();
    }

    /** The list of the level's {@code dress} pairs, which is built only if something asks for it. */
    Value pairs() {
        if (pairs == null) {
            Value list = plan.add(new Action.NewPairs(Value.result("pairs"))).result();
            dressed.forEach((call, result) -> plan.add(new Action.AddPair(list, call, result)));
            pairs = list;
        }
        return pairs;
    }

    private void route(Router router) {
        List<Maker> routes = plan.node().makers().stream()
                .filter(maker -> maker.router() != null && maker.place().equals(router.place()))
                .toList();
        Value field = view.value(router.typeField().text());
        expectations.of(field, router.typeField().text()).forEach(plan::add);
        List<Making> made = routes.stream().map(this::making).toList();
        List<List<Action.Expect>> expects = made.stream().map(expectations::of).toList();
        if (routes.stream().anyMatch(route -> route.slot().holdsSeveral())) {
            plan.add(new Action.Route(
                    null,
                    router,
                    field,
                    List.of(),
                    made.stream().map(this::fill).toList(),
                    expects));
            return;
        }
        Value vertex = Value.result(router.role() + " vertex");
        plan.add(new Action.Route(vertex, router, field, made, List.of(), expects));
        routes.forEach(route -> plan.addHolder(new Holder(route.slot(), Holder.Form.ROUTED, vertex, Map.of())));
    }

    private void make(Maker maker) {
        Slot slot = maker.slot();
        if (slot.type().identity().mode() == Identity.Mode.SCHEMALESS) {
            plan.add(new Action.FillOpen(list(slot), maker, view.whole(), dressed.isEmpty() ? null : pairs()));
            return;
        }
        Making making = making(maker);
        expectations.of(making).forEach(plan::add);
        if (!slot.holdsSeveral()) {
            hold(hint(slot), making, Value.TRUE, true, Map.of());
        } else if (canUnroll(maker)) {
            unroll(making);
        } else {
            plan.add(fill(making));
        }
    }

    private void unroll(Making making) {
        Maker maker = making.maker();
        List<Value> succeeded = new ArrayList<>();
        for (Transform.Call call : maker.dresses()) {
            Value result = Objects.requireNonNull(dressed.get(call));
            String key = call.inputs().get(0).text();
            Map<String, Value> pair = Map.of(
                    call.targets().get(0).text(),
                    Value.text(key),
                    call.targets().get(1).text(),
                    result);
            Value condition = formulas.of(Value.Op.HAS_VALUE, "dressed", result);
            hold(key + " " + hint(maker.slot()), making.over(pair), condition, true, pair);
            succeeded.add(formulas.of(Value.Op.HAS_VALUE, "dressed", result));
        }
        hold(hint(maker.slot()), making, formulas.or("dressed", succeeded), false, Map.of());
    }

    /** Variables cannot merge, so the pairs must be sure to give different identities: by their keys. */
    private static boolean canUnroll(Maker maker) {
        List<Transform.Call> dresses = maker.dresses();
        VertexType type = maker.slot().type();
        if (maker.slot().makers().size() > 1 || dresses.size() > MAX_UNROLLED || Making.isWide(type)) {
            return false;
        }
        Set<String> keys = new HashSet<>();
        return dresses.size() == 1
                || (type.identity().mode() == Identity.Mode.NATURAL
                        && dresses.stream()
                                .allMatch(call -> keys.add(call.inputs().get(0).text()))
                        && type.identity().fields().stream().anyMatch(property -> takesKey(maker, property)));
    }

    private static boolean takesKey(Maker maker, String property) {
        VertexType vertex = maker.slot().type();
        PropertyType type = vertex.properties().get(vertex.indexOf(property)).type();
        return (type == PropertyType.ANY || type == PropertyType.STRING)
                && maker.dresses().stream()
                        .allMatch(call -> call.targets().get(0).text().equals(maker.fieldOf(property)));
    }

    private void hold(String hint, Making making, Value condition, boolean wanted, Map<String, Value> pair) {
        Value vertex = plan.add(new Action.Make(Value.result(hint), making, condition, wanted))
                .result();
        plan.addHolder(new Holder(making.maker().slot(), Holder.Form.ONE, vertex, pair));
    }

    private Action.Fill fill(Making making) {
        Maker maker = making.maker();
        return new Action.Fill(list(maker.slot()), making, maker.dresses().isEmpty() ? null : pairs());
    }

    private Value list(Slot slot) {
        if (plan.holders(slot).isEmpty()) {
            Value list = plan.add(new Action.NewSlot(Value.result(hint(slot) + " slot"), slot))
                    .result();
            plan.addHolder(new Holder(slot, Holder.Form.MANY, list, Map.of()));
        }
        return plan.holders(slot).get(0).variable();
    }

    private Making making(Maker maker) {
        VertexType type = maker.slot().type();
        Set<String> paired = new HashSet<>();
        maker.dresses().forEach(call -> call.targets().forEach(target -> paired.add(target.text())));
        Set<Integer> filtered = new HashSet<>();
        type.filters().stream()
                .filter(filter -> !Filters.testsNull(filter))
                .forEach(filter -> filtered.addAll(Filters.properties(filter, type)));
        Map<Integer, Value> fields = new LinkedHashMap<>();
        Map<Integer, Value> computed = new LinkedHashMap<>();
        for (int i = 0; i < type.properties().size(); i++) {
            String property = type.properties().get(i).name();
            String name = maker.fieldOf(property);
            if (name == null
                    || (maker.onlyIfComputed(property) && !view.mayBeComputed(name))
                    || (type.identity().mode() == Identity.Mode.BLANK && maker.generates(property))) {
                continue;
            }
            Field field = view.field(name);
            Value value = maker.onlyIfComputed(property)
                    ? formulas.choice(name, field.computed(), field.value(), Value.MISSING)
                    : view.value(name);
            if (property.equals(maker.reading().bare())) {
                value = orScalar(name, value);
            }
            if (value != Value.MISSING || paired.contains(name)) {
                fields.put(i, value);
                if (filtered.contains(i) && (field.computed() != Value.FALSE || paired.contains(name))) {
                    computed.put(i, field.computed());
                }
            }
        }
        Making making = new Making(maker, fields, computed);
        makings.add(making);
        return making;
    }

    /** A scalar that {@code any_key} meets outside a list is mostly a note on the entries beside it, such as a count. */
    private Value orScalar(String name, Value field) {
        return plan.node().anyKey()
                ? formulas.of(Value.Op.OR_SCALAR, name, field, plan.item(), formulas.of(Value.Op.INDEX, "index"))
                : formulas.of(Value.Op.OR_SCALAR, name, field, plan.item());
    }

    private static String hint(Slot slot) {
        return slot.role() == null || slot.makers().get(0).router() != null
                ? slot.type().name()
                : slot.role();
    }
}
