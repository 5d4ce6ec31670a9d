package io.graflo.codegen.plan;

import io.graflo.codegen.link.VertexProducer;
import io.graflo.codegen.model.RouterStep;
import io.graflo.runtime.Failure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Plans the rejection of a record in which a router's vertex and another would both be filled from one field, outside
 * their identities, and one of the two steps does not name it. Between two vertex steps, that is a build error.
 */
final class RoutedSharing {
    private static final int MAX_FIELDS = 32;

    private final LevelPlan plan;
    private final ConstantFolder formulas;
    private final PlannedView view;
    private final List<VertexConstruction> makings;

    /** The makings of one step that take a field, by their positions; and whether they name it. */
    private record Takers(List<Integer> makings, boolean named) {}

    RoutedSharing(LevelPlan plan, PlannedView view, List<VertexConstruction> makings) {
        this.plan = plan;
        this.formulas = new ConstantFolder(plan);
        this.view = view;
        this.makings = makings;
    }

    void plan() {
        Map<String, Map<List<Object>, Takers>> byField = new LinkedHashMap<>();
        Map<List<Object>, PlannedValue> values = new HashMap<>();
        for (int i = 0; i < makings.size(); i++) {
            VertexConstruction making = makings.get(i);
            VertexProducer maker = making.maker();
            for (Map.Entry<Integer, PlannedValue> field : making.fields().entrySet()) {
                String property = making.type().properties().get(field.getKey()).name();
                if (!maker.lookupOnly() && !making.type().identity().hasPart(property)) {
                    String name = making.fieldName(field.getKey());
                    boolean named = maker.reading().names(property);
                    byField.computeIfAbsent(name, key -> new LinkedHashMap<>())
                            .computeIfAbsent(List.of(maker.place(), named), key -> new Takers(new ArrayList<>(), named))
                            .makings()
                            .add(i);
                    values.put(List.of(name, i), field.getValue());
                }
            }
        }
        Map<List<Takers>, Map<String, PlannedValue>> conflicts = new LinkedHashMap<>();
        byField.forEach((name, groups) -> {
            List<Takers> all = List.copyOf(groups.values());
            // Routers run first, so the earlier of two is the router.
            for (int a = 0; a < all.size() && makerOf(all.get(a)).router() != null; a++) {
                Takers one = all.get(a);
                for (Takers other : all.subList(a + 1, all.size())) {
                    if (!(one.named() && other.named())
                            && !makerOf(one).place().equals(makerOf(other).place())) {
                        conflicts
                                .computeIfAbsent(List.of(one, other), key -> new LinkedHashMap<>())
                                .put(
                                        name,
                                        values.get(List.of(name, other.makings().get(0))));
                    }
                }
            }
        });
        plan.add(new PlanAction.Remark("Fields that two steps would both store"));
        conflicts.forEach((pair, fields) -> reject(pair.get(0), pair.get(1), fields));
    }

    private void reject(Takers one, Takers other, Map<String, PlannedValue> fields) {
        VertexProducer blamed = makerOf(other.named() ? one : other);
        String cause = "the vertices of " + plan.node().describe(makerOf(one).place()) + " and "
                + plan.node().describe(makerOf(other).place()) + " would both be filled from it; write 'lookup_only' or"
                + " 'extraction_scope: mapped_only' on the step that only refers to its vertex, or name the field in"
                + " 'from' on both";
        List<String> names = List.copyOf(fields.keySet());
        for (int from = 0; from < names.size(); from += MAX_FIELDS) {
            List<String> some = names.subList(from, Math.min(names.size(), from + MAX_FIELDS));
            List<List<PlannedValue>> conditions = new ArrayList<>(conditions(one));
            conditions.addAll(conditions(other));
            FailureSite site = new FailureSite(
                    Failure.Kind.DOCUMENT, plan.node().describe(blamed.place()), "shared field", some, List.of());
            plan.add(new PlanAction.RequireEmpty(
                    site, cause, conditions, some.stream().map(fields::get).toList()));
        }
    }

    /** That the step made a vertex, and by one of these routes. */
    private List<List<PlannedValue>> conditions(Takers takers) {
        List<VertexProducer> makers = takers.makings().stream()
                .distinct()
                .map(i -> makings.get(i).maker())
                .toList();
        List<PlannedValue> made = makers.stream()
                .flatMap(maker -> plan.holders(maker.slot()).stream())
                .map(VertexHolder::variable)
                .distinct()
                .map(variable -> formulas.of(PlannedValue.Op.IS_MADE, "made", variable))
                .toList();
        RouterStep router = makers.get(0).router();
        if (router == null || makers.size() == router.routes().size()) {
            return List.of(made);
        }
        String field = router.typeField().text();
        List<String> values =
                makers.stream().flatMap(maker -> maker.values().stream()).toList();
        return List.of(
                made,
                List.of(formulas.of(PlannedValue.Op.IS_ONE_OF, field + " values", values, List.of(view.value(field)))));
    }

    private VertexProducer makerOf(Takers takers) {
        return makings.get(takers.makings().get(0)).maker();
    }
}
