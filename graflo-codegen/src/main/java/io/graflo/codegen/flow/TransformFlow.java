package io.graflo.codegen.flow;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.model.Transform;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Applies transform steps to what is known of a view. */
final class TransformFlow {
    private final View view;
    private final Reads reads;
    private final Functions functions;
    private final Diagnostics diagnostics;

    TransformFlow(View view, Reads reads, Functions functions, Diagnostics diagnostics) {
        this.view = view;
        this.reads = reads;
        this.functions = functions;
        this.diagnostics = diagnostics;
    }

    void apply(Transform transform) {
        Transform.Guard guard = transform.guard();
        if (guard != null) {
            reads.readText(view, guard.field(), "when");
        }
        if (transform instanceof Transform.Rename step) {
            rename(step);
        } else if (transform instanceof Transform.SetFields step) {
            step.assignments().forEach(assignment -> set(assignment, guard != null));
        } else if (transform instanceof Transform.OnValues step) {
            onValues(step);
        } else if (transform instanceof Transform.OnKeys step) {
            onKeys(step);
        } else {
            view.forget();
        }
    }

    private void rename(Transform.Rename step) {
        Map<String, Value> moved = new LinkedHashMap<>();
        for (Transform.Move move : step.moves()) {
            Value value =
                    step.moves().size() == 1 ? reads.readOrBare(view, move.from()) : reads.read(view, move.from());
            moved.merge(move.to().text(), value, Value::or);
        }
        if (step.guard() == null) {
            step.moves().forEach(move -> view.remove(move.from().text(), move.to()));
        }
        moved.forEach((name, value) -> view.write(name, value, step.guard() != null, true));
    }

    private void set(Transform.Assignment assignment, boolean guarded) {
        Token field = assignment.field();
        Value value = new Value(
                ValueType.ofConstant(assignment.value()),
                new Value.Origin(field.span(), "it is set here", false, null));
        view.write(field.text(), value, guarded, true);
        if (!guarded) {
            view.put(field.text(), value);
        }
    }

    private void onValues(Transform.OnValues step) {
        List<List<Value>> results =
                step.calls().stream().map(call -> results(step, call)).toList();
        for (int i = 0; i < results.size(); i++) {
            Transform.Call call = step.calls().get(i);
            if (call.targets().isEmpty()) {
                view.forget();
            }
            for (int target = 0; target < call.targets().size(); target++) {
                write(
                        step,
                        call,
                        call.targets().get(target).text(),
                        results.get(i).get(target));
            }
        }
    }

    private void write(Transform.OnValues step, Transform.Call call, String name, Value value) {
        boolean inPlace =
                call.inputs().size() == 1 && call.inputs().get(0).text().equals(name);
        view.write(name, value, step.guard() != null, true);
        if (inPlace && step.guard() == null) {
            view.put(name, value);
        }
        if (call.dress()) {
            view.addPair(name, value);
        }
    }

    private List<Value> results(Transform.OnValues step, Transform.Call call) {
        List<Value> arguments = arguments(step, call);
        FunctionRef function = step.function();
        List<Value> results = function == null ? arguments : functions.call(step, call, function, arguments);
        // The key is the compiler's own doing, so a doubt about it is of the same weight as one about a shipped
        // function.
        return call.dress()
                ? List.of(
                        new Value(
                                ValueType.of(Sort.TEXT),
                                new Value.Origin(
                                        step.place().span(), "it gets the name of this step's input", true, null)),
                        results.get(0))
                : results;
    }

    private List<Value> arguments(Transform.OnValues step, Transform.Call call) {
        if (call.wholeView()) {
            return List.of(new Value(
                    ValueType.of(Sort.MAP),
                    new Value.Origin(step.place().span(), "strategy all passes the whole view", true, null)));
        } else if (call.inputs().isEmpty()) {
            Value bare = view.bare();
            if (bare == null && reads.isDeclared()) {
                diagnostics.report(
                        Code.UNKNOWN_FIELD,
                        step.place().span(),
                        "a call without input takes a bare item, but the items here are maps");
            }
            return List.of(bare == null ? Value.ANY : bare);
        } else if (step.takesBareItem()) {
            return List.of(reads.readOrBare(view, call.inputs().get(0)));
        }
        return call.inputs().stream().map(input -> reads.read(view, input)).toList();
    }

    private void onKeys(Transform.OnKeys step) {
        step.names().forEach(name -> reads.read(view, name));
        Function<String, Optional<String>> function = functions.keys(step);
        if (function == null || view.isOpen()) {
            view.forget();
            return;
        }
        Set<String> listed = step.names().stream().map(Token::text).collect(Collectors.toSet());
        List<Moved> moves = new ArrayList<>();
        Set<String> names = new HashSet<>();
        // If the step can fail or be skipped, the old names may stay.
        boolean certain = step.guard() == null;
        for (String name : view.names()) {
            Optional<String> result =
                    listed.contains(name) == step.include() ? function.apply(name) : Optional.of(name);
            certain &= result.isPresent() && names.add(result.get());
            if (result.isPresent() && !result.get().equals(name)) {
                moves.add(new Moved(
                        name, result.get(), Objects.requireNonNull(view.get(name)), view.mayBeComputed(name)));
            }
        }
        if (certain) {
            moves.forEach(move ->
                    view.remove(move.from(), new Token(move.to(), step.place().span())));
        }
        for (Moved move : moves) {
            view.write(move.to(), move.value(), !certain, move.computed());
        }
    }

    private record Moved(String from, String to, Value value, boolean computed) {}
}
