package io.graflo.codegen.bind;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.Span;
import io.graflo.codegen.flow.Functions;
import io.graflo.codegen.flow.Sort;
import io.graflo.codegen.flow.Value;
import io.graflo.codegen.flow.ValueType;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.model.Transform;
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
final class CallBinder implements Functions {
    private static final int MAX_SHOWN = 6;

    private final JavaSymbols symbols;
    private final Diagnostics diagnostics;
    private final FunctionFinder finder;
    private final Set<Token> faultyEntries = new HashSet<>();
    private final IdentityHashMap<Object, BoundFunction> bound = new IdentityHashMap<>();

    CallBinder(JavaSymbols symbols, Diagnostics diagnostics) {
        this.symbols = symbols;
        this.diagnostics = diagnostics;
        this.finder = new FunctionFinder(symbols, diagnostics, Signature::obstacle);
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
    public List<Value> call(Transform.OnValues step, Transform.Call call, FunctionRef function, List<Value> arguments) {
        BoundFunction chosen = bind(function, call.inputs(), arguments, step.guard() != null);
        if (chosen == null) {
            return Collections.nCopies(call.dress() ? 1 : call.targets().size(), Value.ANY);
        }
        bound.put(call, chosen);
        return new ResultCheck(chosen, function, diagnostics).values(call, step.spread(), arguments);
    }

    @Override
    public @Nullable Function<String, Optional<String>> keys(Transform.OnKeys step) {
        BoundFunction chosen = bind(
                step.function(),
                List.of(),
                List.of(new Value(
                        ValueType.of(Sort.TEXT),
                        new Value.Origin(step.place().span(), "this step passes the names of fields", true, null))),
                false);
        if (chosen == null) {
            return null;
        }
        bound.put(step, chosen);
        new ResultCheck(chosen, step.function(), diagnostics)
                .require(Sort.TEXT, "with target keys it has to give a name");
        return Shipped.onNames(chosen);
    }

    private @Nullable BoundFunction bind(
            FunctionRef function, List<Token> inputs, List<Value> values, boolean guarded) {
        if (faultyEntries.contains(function.foo())
                && function.params().stream().allMatch(FunctionRef.Param::inherited)) {
            return null;
        }
        Span at = (function.use() != null ? function.use() : function.foo()).span();
        List<Match> fitting = fitting(
                function,
                inputs.isEmpty()
                        ? List.of(at)
                        : inputs.stream().map(Token::span).toList(),
                true);
        if (fitting.isEmpty()) {
            return null;
        }
        // A guard may select just the records for which the last writer was skipped.
        List<ValueType> possible = values.stream()
                .map(value -> guarded ? value.type().or(value.leftover()) : value.type())
                .toList();
        List<Match> reached = fitting.stream()
                .filter(match -> unreached(match, possible).isEmpty())
                .toList();
        List<ValueType> given = Stream.concat(
                        values.stream().map(Value::type),
                        function.params().stream().map(Match::typeOf))
                .toList();
        List<Match> best = Overloads.best(reached.isEmpty() ? fitting : reached, given);
        Match match = best.get(0);
        if (reached.isEmpty()) {
            for (int i : unreached(match, possible)) {
                reportMismatch(
                        function,
                        match,
                        i,
                        inputs.isEmpty() ? new Token("", at) : inputs.get(i),
                        values.get(i),
                        !inputs.isEmpty());
            }
        } else if (best.size() > 1) {
            String message = "'" + function.foo().text() + "' could be "
                    + signatures(best.stream().map(Match::signature).toList());
            diagnostics.report(
                    new Diagnostic(Code.AMBIGUOUS_FUNCTION, at, message)
                            .withHint(
                                    "give the fields a type, in the resource's types or input, or give one method another @Name"));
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
        Invalid invalid = Shipped.onMatch(chosen);
        if (invalid == null) {
            return;
        }
        for (FunctionRef.Param param : function.params()) {
            // Among the arguments the pattern is parsed, and the others are as they are written.
            if (chosen.arguments().contains(new Argument.Constant(param.value()))) {
                diagnostics.report(Match.refusal(function, param, invalid));
            }
        }
    }

    private static List<Integer> unreached(Match match, List<ValueType> types) {
        return IntStream.range(0, types.size())
                .filter(i -> !Overloads.reaches(
                        types.get(i), match.signature().inputType(match.parameterOf(i)), match.parameterOf(i)))
                .boxed()
                .toList();
    }

    private void reportMismatch(FunctionRef function, Match match, int input, Token field, Value value, boolean named) {
        Signature signature = match.signature();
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
    private List<Match> fitting(FunctionRef function, List<Span> inputs, boolean complete) {
        List<Signature> overloads = finder.find(function);
        List<Match> matches = overloads.stream()
                .map(signature -> new Match(signature, function, inputs, complete))
                .toList();
        for (Match match : matches) {
            if (match.lacksOnlyQuotes()) {
                // Another overload may take the boolean or the number, but that would be a guess.
                match.faults().forEach(diagnostics::report);
                return List.of();
            }
        }
        List<Match> fitting =
                matches.stream().filter(match -> match.faults().isEmpty()).toList();
        if (fitting.isEmpty()
                && !matches.isEmpty()
                && !finder.reportSyntaxError(
                        function.module(), overloads.get(0).owner().name().canonicalName())) {
            Match nearest = Collections.min(
                    matches,
                    Comparator.comparing((Match match) -> !match.takesAllInputs())
                            .thenComparingLong(match -> match.faults().stream()
                                    .filter(fault -> fault.code() == Code.WRONG_ARGUMENTS)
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
                diagnostics.report(fault.code() == Code.WRONG_ARGUMENTS ? fault.withHint(both) : fault);
            }
        }
        return fitting;
    }

    private static String signatures(List<Signature> all) {
        String shown = all.stream().limit(MAX_SHOWN).map(Signature::toString).collect(Collectors.joining(" or "));
        return all.size() > MAX_SHOWN ? shown + " and " + (all.size() - MAX_SHOWN) + " more" : shown;
    }

    private BoundFunction boundTo(Match match) {
        Signature signature = match.signature();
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
