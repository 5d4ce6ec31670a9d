package io.graflo.codegen.bind;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.flow.FieldValue;
import io.graflo.codegen.flow.FunctionTypes;
import io.graflo.codegen.flow.ValueKind;
import io.graflo.codegen.flow.ValueType;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.codegen.symbol.JavaSymbols;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.Invalid;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Binds each call to one method, as the fields are followed. */
final class CallBinder implements FunctionTypes {
    private static final int MAX_SHOWN = 6;

    private final JavaSymbols symbols;
    private final Diagnostics diagnostics;
    private final FunctionFinder finder;
    private final Set<SourceToken> faultyEntries = new HashSet<>();
    private final IdentityHashMap<Object, BoundFunction> bound = new IdentityHashMap<>();

    CallBinder(JavaSymbols symbols, Diagnostics diagnostics) {
        this.symbols = symbols;
        this.diagnostics = diagnostics;
        this.finder = new FunctionFinder(symbols, diagnostics, MethodSignature::obstacle);
    }

    IdentityHashMap<Object, BoundFunction> bound() {
        return bound;
    }

    /** Checks a named transform by itself. Whatever step uses it passes at least one input. */
    void checkEntry(FunctionRef function) {
        if (fitting(function, List.of(function.foo().span()), false).isEmpty()) {
            faultyEntries.add(function.foo());
        }
    }

    @Override
    public List<FieldValue> call(
            TransformStep.OnValues step, TransformStep.Call call, FunctionRef function, List<FieldValue> arguments) {
        BoundFunction chosen = bind(function, call.inputs(), arguments, step.guard() != null);
        if (chosen == null) {
            return Collections.nCopies(call.dress() ? 1 : call.targets().size(), FieldValue.ANY);
        }
        bound.put(call, chosen);
        return new ResultCheck(chosen, function, diagnostics).values(call, step.spread(), arguments);
    }

    @Override
    public @Nullable Function<String, Optional<String>> keys(TransformStep.OnKeys step) {
        BoundFunction chosen = bind(
                step.function(),
                List.of(),
                List.of(new FieldValue(
                        ValueType.of(ValueKind.TEXT),
                        new FieldValue.Origin(
                                step.place().span(), "this step passes the names of fields", true, null))),
                false);
        if (chosen == null) {
            return null;
        }
        bound.put(step, chosen);
        new ResultCheck(chosen, step.function(), diagnostics)
                .require(ValueKind.TEXT, "with target keys it has to give a name");
        return ShippedFunctions.onNames(chosen);
    }

    private @Nullable BoundFunction bind(
            FunctionRef function, List<SourceToken> inputs, List<FieldValue> values, boolean guarded) {
        if (faultyEntries.contains(function.foo())
                && function.params().stream().allMatch(FunctionRef.Param::inherited)) {
            return null;
        }
        SourceSpan at = function.span();
        List<OverloadMatch> fitting = fitting(
                function,
                inputs.isEmpty()
                        ? List.of(at)
                        : inputs.stream().map(SourceToken::span).toList(),
                true);
        if (fitting.isEmpty()) {
            return null;
        }
        // A guard may select just the records for which the last writer was skipped.
        List<ValueType> possible = values.stream()
                .map(value -> guarded ? value.type().or(value.leftover()) : value.type())
                .toList();
        List<OverloadMatch> reached = fitting.stream()
                .filter(match -> unreached(match, possible).isEmpty())
                .toList();
        List<ValueType> given = Stream.concat(
                        values.stream().map(FieldValue::type),
                        function.params().stream().map(OverloadMatch::typeOf))
                .toList();
        List<OverloadMatch> best = OverloadResolver.best(reached.isEmpty() ? fitting : reached, given);
        OverloadMatch match = best.get(0);
        if (reached.isEmpty()) {
            for (int i : unreached(match, possible)) {
                reportMismatch(
                        function,
                        match,
                        i,
                        inputs.isEmpty() ? new SourceToken("", at) : inputs.get(i),
                        values.get(i),
                        !inputs.isEmpty());
            }
        } else if (best.size() > 1) {
            String message = "'" + function.foo().text() + "' could be "
                    + signatures(best.stream().map(OverloadMatch::signature).toList());
            diagnostics.report(
                    DiagnosticCode.AMBIGUOUS_FUNCTION,
                    at,
                    message,
                    "give the fields a type, in the resource's types or input, or give one method another @Name");
            return null;
        }
        BoundFunction chosen = boundTo(match);
        checkAgainstPattern(function, chosen);
        new ThreadSafetyCheck(symbols, diagnostics)
                .check(chosen.owner(), chosen.method(), function.foo().span());
        return chosen;
    }

    /** Reports the constant that goes with a pattern, such as a group, if the pattern does not allow it. */
    private void checkAgainstPattern(FunctionRef function, BoundFunction chosen) {
        Invalid invalid = ShippedFunctions.onMatch(chosen);
        if (invalid == null) {
            return;
        }
        for (FunctionRef.Param param : function.params()) {
            // Among the arguments the pattern is parsed, and the others are as they are written.
            if (chosen.arguments().contains(new BoundArgument.Constant(param.value()))) {
                diagnostics.report(OverloadMatch.refusal(function, param, invalid));
            }
        }
    }

    private static List<Integer> unreached(OverloadMatch match, List<ValueType> types) {
        return IntStream.range(0, types.size())
                .filter(i -> !OverloadResolver.reaches(
                        types.get(i), match.signature().inputType(match.parameterOf(i)), match.parameterOf(i)))
                .boxed()
                .toList();
    }

    private void reportMismatch(
            FunctionRef function, OverloadMatch match, int input, SourceToken field, FieldValue value, boolean named) {
        MethodSignature signature = match.signature();
        JavaMethod.Parameter parameter = match.parameterOf(input);
        String takes = parameter.takes().isEmpty()
                ? "has the type " + signature.inputType(parameter)
                : "takes " + ConstantReader.describe(parameter.takes());
        String message = (named ? "field '" + field.text() + "' holds " : "the argument is ")
                + value.type().describe() + ", but parameter '" + signature.nameOf(parameter) + "' of '"
                + function.foo().text() + "' " + takes;
        diagnostics.report(value.mismatch(field.span(), message, signature.isShipped()));
    }

    /** The overloads that fit by count, names and constants. If none does, the faults of the nearest are reported. */
    private List<OverloadMatch> fitting(FunctionRef function, List<SourceSpan> inputs, boolean complete) {
        List<MethodSignature> overloads = finder.find(function);
        List<OverloadMatch> matches = overloads.stream()
                .map(signature -> new OverloadMatch(signature, function, inputs, complete))
                .toList();
        for (OverloadMatch match : matches) {
            if (match.lacksOnlyQuotes()) {
                // Another overload may take the boolean or the number, but that would be a guess.
                match.faults().forEach(diagnostics::report);
                return List.of();
            }
        }
        List<OverloadMatch> fitting =
                matches.stream().filter(match -> match.faults().isEmpty()).toList();
        if (fitting.isEmpty()
                && !matches.isEmpty()
                && !finder.reportSyntaxError(
                        function.module(), overloads.get(0).owner().name().canonicalName())) {
            OverloadMatch nearest = Collections.min(
                    matches,
                    Comparator.comparing((OverloadMatch match) -> !match.takesAllInputs())
                            .thenComparingLong(match -> match.faults().stream()
                                    .filter(fault -> fault.code() == DiagnosticCode.WRONG_ARGUMENTS)
                                    .count())
                            .thenComparingInt(match -> -match.receivers().stream()
                                    .mapToInt(type -> type.isPresent() ? 1 : 0)
                                    .sum()));
            String considered =
                    (overloads.size() == 1 ? "its signature is " : "its signatures are ") + signatures(overloads);
            for (Diagnostic fault : nearest.faults()) {
                String hint = fault.hint();
                String both = hint == null
                        ? considered
                        : hint + (hint.endsWith("?") ? " (" + considered + ")" : "; " + considered);
                diagnostics.report(fault.code() == DiagnosticCode.WRONG_ARGUMENTS ? fault.withHint(both) : fault);
            }
        }
        return fitting;
    }

    private static String signatures(List<MethodSignature> all) {
        String shown =
                all.stream().limit(MAX_SHOWN).map(MethodSignature::toString).collect(Collectors.joining(" or "));
        return all.size() > MAX_SHOWN ? shown + " and " + (all.size() - MAX_SHOWN) + " more" : shown;
    }

    private BoundFunction boundTo(OverloadMatch match) {
        MethodSignature signature = match.signature();
        JavaMethod method = signature.method();
        JavaType result = method.result().is(Optional.class) ? method.result().requireItem() : method.result();
        JavaClass record = result.isOf(JavaClass.Category.RECORD) ? result.declaration() : null;
        return new BoundFunction(
                signature.owner(),
                method,
                signature.isShipped(),
                List.copyOf(match.arguments()),
                symbols.methods(signature.owner()).stream()
                        .filter(other -> other.name().equals(method.name()) && !other.equals(method))
                        .toList(),
                record,
                record == null ? List.of() : symbols.accessors(record));
    }
}
