package io.graflo.codegen.flow;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TransformStep;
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
record TransformFlow(KnownFields view, FieldReadChecker reads, FunctionTypes functions, Diagnostics diagnostics) {

    void apply(TransformStep transform) {
        TransformStep.Guard guard = transform.guard();
        if (guard != null) {
            reads.readText(view, guard.field(), "when");
        }
        if (transform instanceof TransformStep.Rename step) {
            rename(step);
        } else if (transform instanceof TransformStep.SetFields step) {
            step.assignments().forEach(assignment -> set(assignment, guard != null));
        } else if (transform instanceof TransformStep.OnValues step) {
            onValues(step);
        } else if (transform instanceof TransformStep.OnKeys step) {
            onKeys(step);
        } else {
            view.forget();
        }
    }

    private void rename(TransformStep.Rename step) {
        Map<String, FieldValue> moved = new LinkedHashMap<>();
        for (TransformStep.Move move : step.moves()) {
            FieldValue value =
                    step.moves().size() == 1 ? reads.readOrBare(view, move.from()) : reads.read(view, move.from());
            moved.merge(move.to().text(), value, FieldValue::or);
        }
        if (step.guard() == null) {
            step.moves().forEach(move -> view.remove(move.from().text(), move.to()));
        }
        moved.forEach((name, value) -> view.write(name, value, step.guard() != null, true));
    }

    private void set(TransformStep.Assignment assignment, boolean guarded) {
        SourceToken field = assignment.field();
        FieldValue value = new FieldValue(
                ValueType.ofConstant(assignment.value()),
                new FieldValue.Origin(field.span(), "it is set here", false, null));
        view.write(field.text(), value, guarded, true);
        if (!guarded) {
            view.put(field.text(), value);
        }
    }

    private void onValues(TransformStep.OnValues step) {
        List<List<FieldValue>> results =
                step.calls().stream().map(call -> results(step, call)).toList();
        for (int i = 0; i < results.size(); i++) {
            TransformStep.Call call = step.calls().get(i);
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

    private void write(TransformStep.OnValues step, TransformStep.Call call, String name, FieldValue value) {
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

    private List<FieldValue> results(TransformStep.OnValues step, TransformStep.Call call) {
        List<FieldValue> arguments = arguments(step, call);
        FunctionRef function = step.function();
        List<FieldValue> results = function == null ? arguments : functions.call(step, call, function, arguments);
        // The key is the compiler's own doing, so a doubt about it is of the same weight as one about a shipped
        // function.
        return call.dress()
                ? List.of(
                        new FieldValue(
                                ValueType.of(ValueKind.TEXT),
                                new FieldValue.Origin(
                                        step.place().span(), "it gets the name of this step's input", true, null)),
                        results.get(0))
                : results;
    }

    private List<FieldValue> arguments(TransformStep.OnValues step, TransformStep.Call call) {
        if (call.wholeView()) {
            return List.of(new FieldValue(
                    ValueType.of(ValueKind.MAP),
                    new FieldValue.Origin(step.place().span(), "strategy all passes the whole view", true, null)));
        } else if (call.inputs().isEmpty()) {
            FieldValue bare = view.bare();
            if (bare == null && reads.declared()) {
                diagnostics.report(
                        DiagnosticCode.UNKNOWN_FIELD,
                        step.place().span(),
                        "a call without input takes a bare item, but the items here are maps");
            }
            return List.of(bare == null ? FieldValue.ANY : bare);
        } else if (step.takesBareItem()) {
            return List.of(reads.readOrBare(view, call.inputs().get(0)));
        }
        return call.inputs().stream().map(input -> reads.read(view, input)).toList();
    }

    private void onKeys(TransformStep.OnKeys step) {
        step.names().forEach(name -> reads.read(view, name));
        Function<String, Optional<String>> function = functions.keys(step);
        if (function == null || view.isOpen()) {
            view.forget();
            return;
        }
        Set<String> listed = step.names().stream().map(SourceToken::text).collect(Collectors.toSet());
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
            moves.forEach(move -> view.remove(
                    move.from(), new SourceToken(move.to(), step.place().span())));
        }
        for (Moved move : moves) {
            view.write(move.to(), move.value(), !certain, move.computed());
        }
    }

    private record Moved(String from, String to, FieldValue value, boolean computed) {}
}
