package io.graflo.codegen.plan;

import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TransformStep;
import io.graflo.runtime.Failure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Plans the transform steps of one level. */
final class TransformPlanner {
    private final ResourceModel resource;
    private final LevelPlan plan;
    private final ConstantFolder formulas;
    private final PlannedView view;
    private final Map<TransformStep.Call, PlannedValue> dressed = new LinkedHashMap<>();

    TransformPlanner(ResourceModel resource, LevelPlan plan, PlannedView view) {
        this.resource = resource;
        this.plan = plan;
        this.formulas = new ConstantFolder(plan);
        this.view = view;
    }

    /** Converts fields as the resource's {@code types} say. They do not become computed. */
    void convertTypes(ItemFields item) {
        for (TransformStep.OnValues step : resource.types()) {
            for (TransformStep.Call call : step.calls()) {
                String name = call.inputs().get(0).text();
                PlannedValue old = view.local(name, true);
                FailureSite site =
                        new FailureSite(Failure.Kind.DOCUMENT, "types", label(step), List.of(name), List.of(name));
                List<PlannedValue> arguments = List.of(formulas.of(PlannedValue.Op.UNLESS_NULL, name, old));
                PlannedValue result = PlannedValue.result("converted " + name);
                plan.add(new PlanAction.Call(result, site, step, call, arguments, PlannedValue.TRUE, false));
                item.replace(name, formulas.choice(name, formulas.isPresent(result), result, old));
            }
        }
    }

    void plan(TransformStep step) {
        if (step instanceof TransformStep.Rename rename) {
            rename(rename);
        } else if (step instanceof TransformStep.SetFields set) {
            set(set);
        } else if (step instanceof TransformStep.OnValues values) {
            call(values);
        } else {
            renameKeys((TransformStep.OnKeys) step);
        }
    }

    /** The result of each call with a {@code dress}. */
    Map<TransformStep.Call, PlannedValue> dressed() {
        return dressed;
    }

    private void set(TransformStep.SetFields step) {
        PlannedValue guard = begin(step, "set " + names(step.written().toList()));
        for (TransformStep.Assignment assignment : step.assignments()) {
            String name = assignment.field().text();
            view.assign(name, guard, plan.add(PlannedValue.literal(name, assignment.value())));
        }
    }

    private void rename(TransformStep.Rename step) {
        List<TransformStep.Move> moves = step.moves();
        PlannedValue guard = begin(
                step,
                "rename " + names(moves.stream().map(TransformStep.Move::from).toList()));
        List<PlannedValue> moved = new ArrayList<>();
        for (TransformStep.Move move : moves) {
            String from = move.from().text();
            PlannedValue source = read(from, moves.size() == 1);
            if (resource.failFast() && !plan.isPresent(source)) {
                FailureSite site = site(step, "rename", List.of(move.from()), List.of());
                plan.add(new PlanAction.Require(site, source, guard));
            }
            moved.add(formulas.choice("moved " + from, guard, source, PlannedValue.MISSING));
        }
        moves.forEach(move -> view.remove(move.from().text(), guard));
        Map<String, PlannedValue> targets = new LinkedHashMap<>();
        for (int i = 0; i < moves.size(); i++) {
            TransformStep.Move move = moves.get(i);
            targets.merge(move.to().text(), moved.get(i), (earlier, later) -> either(step, move, earlier, later));
        }
        targets.forEach((name, value) -> view.write(name, value, value));
    }

    /** Of two fields that get one name, the one that has a value. A record in which they have different ones is rejected. */
    private PlannedValue either(
            TransformStep.Rename step, TransformStep.Move move, PlannedValue earlier, PlannedValue later) {
        String name = move.to().text();
        plan.add(new PlanAction.RequireEmpty(
                new FailureSite(
                        Failure.Kind.DOCUMENT,
                        plan.node().describe(step.place()),
                        "rename",
                        List.of(move.from().text()),
                        List.of()),
                "another field that becomes '" + name
                        + "' has a different value; to let one of them win, rename it in a later step",
                List.of(List.of(formulas.of(PlannedValue.Op.CONFLICT, name + " differs", earlier, later))),
                List.of(later)));
        PlannedValue filled = formulas.orElse(
                name,
                formulas.of(PlannedValue.Op.UNLESS_TRIVIAL, name, later),
                formulas.of(PlannedValue.Op.UNLESS_TRIVIAL, name, earlier));
        return formulas.orElse(name, filled, formulas.orElse(name, later, earlier));
    }

    private void call(TransformStep.OnValues step) {
        List<SourceToken> inputs =
                step.calls().stream().flatMap(call -> call.inputs().stream()).toList();
        PlannedValue guard = begin(step, label(step) + (inputs.isEmpty() ? "" : " on " + names(inputs)));
        List<PlannedValue> results = new ArrayList<>();
        for (TransformStep.Call call : step.calls()) {
            PlannedValue result = PlannedValue.result(hint(call));
            FailureSite site = site(step, label(step), call.inputs(), call.targets());
            List<PlannedValue> arguments = arguments(call, step.takesBareItem());
            plan.add(new PlanAction.Call(result, site, step, call, arguments, guard, resource.failFast()));
            results.add(result);
        }
        for (int i = 0; i < results.size(); i++) {
            TransformStep.Call call = step.calls().get(i);
            if (guard == PlannedValue.TRUE && isInPlace(call)) {
                view.rewrite(call.targets().get(0).text(), results.get(i));
            } else {
                write(call, results.get(i));
            }
        }
    }

    private List<PlannedValue> arguments(TransformStep.Call call, boolean takesBareItem) {
        if (call.wholeView()) {
            PlannedValue whole = view.whole();
            if (whole.op() == PlannedValue.Op.ITEM
                    || whole.op() == PlannedValue.Op.FIELDS
                    || whole.op() == PlannedValue.Op.RESULT) {
                // That may be the caller's own map, which a function must not be able to change.
                whole = formulas.of(PlannedValue.Op.OVERLAY, "view", whole);
            }
            return List.of(isNested() ? formulas.of(PlannedValue.Op.VIEW_OR_BARE, "view", whole, plan.item()) : whole);
        } else if (call.inputs().isEmpty()) {
            return List.of(orBare(PlannedValue.MISSING));
        }
        return call.inputs().stream()
                .map(input -> read(input.text(), takesBareItem))
                .toList();
    }

    private void write(TransformStep.Call call, PlannedValue result) {
        List<String> targets = texts(call.targets());
        if (call.dress()) {
            PlannedValue key = formulas.of(PlannedValue.Op.DRESS_KEY, "key", texts(call.inputs()), List.of(result));
            view.write(targets.get(0), result, key);
            view.write(targets.get(1), result, result);
            dressed.put(call, result);
        } else if (targets.isEmpty()) {
            view.replace(formulas.of(PlannedValue.Op.WITH_ENTRIES, "view", view.whole(), result));
        } else if (targets.size() == 1) {
            view.write(targets.get(0), result, result);
        } else {
            for (int i = 0; i < targets.size(); i++) {
                PlannedValue part =
                        formulas.of(PlannedValue.Op.PART, targets.get(i), List.of(String.valueOf(i)), List.of(result));
                view.write(targets.get(i), result, part);
            }
        }
    }

    private void renameKeys(TransformStep.OnKeys step) {
        PlannedValue guard = begin(step, step.function().label() + " on the keys");
        PlannedValue renamed = PlannedValue.result("renamed");
        FailureSite site = site(step, step.function().label(), List.of(), List.of());
        plan.add(new PlanAction.RenameKeys(renamed, site, step, view.whole(), guard));
        view.replace(renamed);
    }

    /** Starts on a step, and returns its guard. */
    private PlannedValue begin(TransformStep step, String summary) {
        plan.add(new PlanAction.Remark("Step " + step.place().number() + ": " + summary, true));
        TransformStep.Guard guard = step.guard();
        if (guard == null) {
            return PlannedValue.TRUE;
        }
        String field = guard.field().text();
        return formulas.of(PlannedValue.Op.IS_ONE_OF, field + " matches", guard.values(), List.of(view.value(field)));
    }

    /** A bare item stands in for a field of its own level only. */
    private PlannedValue read(String name, boolean takesBareItem) {
        PlannedValue field = view.value(name);
        return takesBareItem && !(FieldPath.of(name) instanceof FieldPath.Outer) ? orBare(field) : field;
    }

    private PlannedValue orBare(PlannedValue field) {
        return isNested() ? formulas.of(PlannedValue.Op.OR_BARE, "input", field, plan.item()) : field;
    }

    private boolean isNested() {
        return plan.node().parent() != null;
    }

    private FailureSite site(TransformStep step, String label, List<SourceToken> inputs, List<SourceToken> targets) {
        Failure.Kind kind = resource.tolerateErrors() ? Failure.Kind.TRANSFORM : Failure.Kind.DOCUMENT;
        return new FailureSite(kind, plan.node().describe(step.place()), label, texts(inputs), texts(targets));
    }

    private static boolean isInPlace(TransformStep.Call call) {
        return call.inputs().size() == 1 && texts(call.inputs()).equals(texts(call.targets()));
    }

    private static String label(TransformStep.OnValues step) {
        return step.function() == null ? "dress" : step.function().label();
    }

    private String hint(TransformStep.Call call) {
        if (call.dress()) {
            return call.inputs().get(0).text();
        }
        // Of a typed input, no field of that name is left to fall back on.
        if (isInPlace(call) || (plan.shape() != null && call.targets().size() == 1)) {
            String name = call.targets().get(0).text();
            boolean taken = plan.node().slots().stream()
                            .anyMatch(slot -> name.equals(slot.type().name()))
                    || plan.node().children().stream().anyMatch(child -> name.equals(child.key()));
            return taken ? name + " field" : name;
        }
        return call.targets().isEmpty() ? "entries" : "new " + String.join(" ", texts(call.targets()));
    }

    private static String names(List<SourceToken> fields) {
        return String.join(", ", texts(fields.subList(0, Math.min(4, fields.size()))))
                + (fields.size() > 4 ? ", ..." : "");
    }

    private static List<String> texts(List<SourceToken> tokens) {
        return tokens.stream().map(SourceToken::text).toList();
    }
}
