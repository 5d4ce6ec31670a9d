package io.graflo.codegen.plan;

import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.model.Transform;
import io.graflo.runtime.Failure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Plans the transform steps of one level. */
final class TransformPlanner {
    private final ResourceModel resource;
    private final LevelPlan plan;
    private final Formulas formulas;
    private final View view;
    private final Map<Transform.Call, Value> dressed = new LinkedHashMap<>();

    TransformPlanner(ResourceModel resource, LevelPlan plan, View view) {
        this.resource = resource;
        this.plan = plan;
        this.formulas = new Formulas(plan);
        this.view = view;
    }

    /** Converts fields as the resource's {@code types} say. They do not become computed. */
    void convertTypes(ItemFields item) {
        for (Transform.OnValues step : resource.types()) {
            for (Transform.Call call : step.calls()) {
                String name = call.inputs().get(0).text();
                Value old = view.local(name, true);
                Site site = new Site(Failure.Kind.DOCUMENT, "types", label(step), List.of(name), List.of(name));
                List<Value> arguments = List.of(formulas.of(Value.Op.UNLESS_NULL, name, old));
                Value result = Value.result("converted " + name);
                plan.add(new Action.Call(result, site, step, call, arguments, Value.TRUE, false));
                item.replace(name, formulas.choice(name, formulas.isPresent(result), result, old));
            }
        }
    }

    void plan(Transform step) {
        if (step instanceof Transform.Rename rename) {
            rename(rename);
        } else if (step instanceof Transform.SetFields set) {
            set(set);
        } else if (step instanceof Transform.OnValues values) {
            call(values);
        } else {
            renameKeys((Transform.OnKeys) step);
        }
    }

    /** The result of each call with a {@code dress}. */
    Map<Transform.Call, Value> dressed() {
        return dressed;
    }

    private void set(Transform.SetFields step) {
        Value guard = begin(step, "set " + names(step.written().toList()));
        for (Transform.Assignment assignment : step.assignments()) {
            String name = assignment.field().text();
            view.assign(name, guard, plan.add(Value.literal(name, assignment.value())));
        }
    }

    private void rename(Transform.Rename step) {
        List<Transform.Move> moves = step.moves();
        Value guard = begin(
                step, "rename " + names(moves.stream().map(Transform.Move::from).toList()));
        List<Value> moved = new ArrayList<>();
        for (Transform.Move move : moves) {
            String from = move.from().text();
            Value source = read(from, moves.size() == 1);
            if (resource.failFast()) {
                Site site = site(step, "rename", List.of(move.from()), List.of());
                plan.add(new Action.Require(site, source, guard));
            }
            moved.add(formulas.choice("moved " + from, guard, source, Value.MISSING));
        }
        moves.forEach(move -> view.remove(move.from().text(), guard));
        for (int i = 0; i < moves.size(); i++) {
            view.write(moves.get(i).to().text(), moved.get(i), moved.get(i));
        }
    }

    private void call(Transform.OnValues step) {
        List<Token> inputs =
                step.calls().stream().flatMap(call -> call.inputs().stream()).toList();
        Value guard = begin(step, label(step) + (inputs.isEmpty() ? "" : " on " + names(inputs)));
        List<Value> results = new ArrayList<>();
        for (Transform.Call call : step.calls()) {
            Value result = Value.result(hint(call));
            Site site = site(step, label(step), call.inputs(), call.targets());
            List<Value> arguments = arguments(call, step.takesBareItem());
            plan.add(new Action.Call(result, site, step, call, arguments, guard, resource.failFast()));
            results.add(result);
        }
        for (int i = 0; i < results.size(); i++) {
            Transform.Call call = step.calls().get(i);
            if (guard == Value.TRUE && isInPlace(call)) {
                view.rewrite(call.targets().get(0).text(), results.get(i));
            } else {
                write(call, results.get(i));
            }
        }
    }

    private List<Value> arguments(Transform.Call call, boolean takesBareItem) {
        if (call.wholeView()) {
            Value whole = view.whole();
            if (whole.op() == Value.Op.ITEM || whole.op() == Value.Op.FIELDS || whole.op() == Value.Op.RESULT) {
                // That may be the caller's own map, which a function must not be able to change.
                whole = formulas.of(Value.Op.OVERLAY, "view", whole);
            }
            return List.of(isNested() ? formulas.of(Value.Op.VIEW_OR_BARE, "view", whole, plan.item()) : whole);
        } else if (call.inputs().isEmpty()) {
            return List.of(orBare(Value.MISSING));
        }
        return call.inputs().stream()
                .map(input -> read(input.text(), takesBareItem))
                .toList();
    }

    private void write(Transform.Call call, Value result) {
        List<String> targets = texts(call.targets());
        if (call.dress()) {
            Value key = formulas.of(Value.Op.DRESS_KEY, "key", texts(call.inputs()), List.of(result));
            view.write(targets.get(0), result, key);
            view.write(targets.get(1), result, result);
            dressed.put(call, result);
        } else if (targets.isEmpty()) {
            view.replace(formulas.of(Value.Op.WITH_ENTRIES, "view", view.whole(), result));
        } else if (targets.size() == 1) {
            view.write(targets.get(0), result, result);
        } else {
            for (int i = 0; i < targets.size(); i++) {
                Value part = formulas.of(Value.Op.PART, targets.get(i), List.of(String.valueOf(i)), List.of(result));
                view.write(targets.get(i), result, part);
            }
        }
    }

    private void renameKeys(Transform.OnKeys step) {
        Value guard = begin(step, step.function().label() + " on the keys");
        Value renamed = Value.result("renamed");
        Site site = site(step, step.function().label(), List.of(), List.of());
        plan.add(new Action.RenameKeys(renamed, site, step, view.whole(), guard));
        view.replace(renamed);
    }

    /** Starts on a step, and returns its guard. */
    private Value begin(Transform step, String summary) {
        plan.add(new Action.Remark("Step " + step.place().number() + ": " + summary));
        Transform.Guard guard = step.guard();
        if (guard == null) {
            return Value.TRUE;
        }
        String field = guard.field().text();
        return formulas.of(Value.Op.IS_ONE_OF, field + " matches", guard.values(), List.of(view.value(field)));
    }

    /** A bare item stands in for a field of its own level only. */
    private Value read(String name, boolean takesBareItem) {
        Value field = view.value(name);
        return takesBareItem && !(FieldPath.of(name) instanceof FieldPath.Outer) ? orBare(field) : field;
    }

    private Value orBare(Value field) {
        return isNested() ? formulas.of(Value.Op.OR_BARE, "input", field, plan.item()) : field;
    }

    private boolean isNested() {
        return plan.node().parent() != null;
    }

    private Site site(Transform step, String label, List<Token> inputs, List<Token> targets) {
        Failure.Kind kind = resource.tolerateErrors() ? Failure.Kind.TRANSFORM : Failure.Kind.DOCUMENT;
        return new Site(kind, plan.node().describe(step.place()), label, texts(inputs), texts(targets));
    }

    private static boolean isInPlace(Transform.Call call) {
        return call.inputs().size() == 1 && texts(call.inputs()).equals(texts(call.targets()));
    }

    private static String label(Transform.OnValues step) {
        return step.function() == null ? "dress" : step.function().label();
    }

    private static String hint(Transform.Call call) {
        if (call.dress()) {
            return call.inputs().get(0).text();
        }
        if (isInPlace(call)) {
            return call.targets().get(0).text();
        }
        return call.targets().isEmpty() ? "entries" : "new " + String.join(" ", texts(call.targets()));
    }

    private static String names(List<Token> fields) {
        return String.join(", ", texts(fields.subList(0, Math.min(4, fields.size()))))
                + (fields.size() > 4 ? ", ..." : "");
    }

    private static List<String> texts(List<Token> tokens) {
        return tokens.stream().map(Token::text).toList();
    }
}
