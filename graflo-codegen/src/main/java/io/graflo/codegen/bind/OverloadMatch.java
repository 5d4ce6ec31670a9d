package io.graflo.codegen.bind;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.diagnostic.NameSuggestions;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.flow.ValueType;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.function.Kind;
import io.graflo.runtime.function.Passed;
import io.graflo.runtime.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One overload, with a call's inputs and {@code params} laid over its parameters. */
final class OverloadMatch {
    private final MethodSignature signature;
    private final FunctionRef function;
    private final List<SourceSpan> inputs;
    private final List<BoundArgument> arguments = new ArrayList<>();
    private final List<JavaMethod.Parameter> inputParameters = new ArrayList<>();
    private final Map<String, JavaType> namedTypes = new HashMap<>();
    private final List<JavaMethod.Parameter> missing = new ArrayList<>();
    private final List<Diagnostic> faults = new ArrayList<>();
    private final List<FunctionRef.Param> unused;
    private int defaults;

    /** With {@code complete}, every required parameter needs a value; a named transform may leave some to its steps. */
    OverloadMatch(MethodSignature signature, FunctionRef function, List<SourceSpan> inputs, boolean complete) {
        this.signature = signature;
        this.function = function;
        this.inputs = inputs;
        this.unused = new ArrayList<>(function.params());
        signature.method().parameters().forEach(parameter -> arguments.add(fill(parameter)));
        unused.forEach(this::unknown);
        if (!takesAllInputs()) {
            int most = inputParameters.size();
            fault(
                    inputs.get(most),
                    "takes " + (most == 0 ? "no input" : "at most " + MessageText.count(most, "input")) + ", but gets "
                            + inputs.size());
            if (most == 1) {
                faults.add(faults.remove(faults.size() - 1).withHint(ResultCheck.EACH));
            }
        }
        // A misspelled parameter is also a missing one.
        if (complete && unused.isEmpty() && !missing.isEmpty()) {
            String names =
                    MessageText.allOf(missing.stream().map(signature::nameOf).toList());
            fault(function.span(), "gets no value for " + names + ", from input or from params");
        }
    }

    MethodSignature signature() {
        return signature;
    }

    List<BoundArgument> arguments() {
        return arguments;
    }

    List<Diagnostic> faults() {
        return faults;
    }

    /** Whether it would fit if some unquoted constants were text. */
    boolean lacksOnlyQuotes() {
        return !faults.isEmpty() && faults.stream().allMatch(fault -> fault.code() == DiagnosticCode.AMBIGUOUS_SCALAR);
    }

    boolean takesAllInputs() {
        return inputParameters.size() == inputs.size();
    }

    /** The parameter that receives that input. */
    JavaMethod.Parameter parameterOf(int input) {
        return inputParameters.get(input);
    }

    /** The type that receives each input, and then each entry of {@code params} that some parameter is named for. */
    List<Optional<JavaType>> receivers() {
        return Stream.concat(
                        inputParameters.stream().map(signature::inputType).map(Optional::of),
                        function.params().stream()
                                .map(param -> Optional.ofNullable(
                                        namedTypes.get(param.name().text()))))
                .toList();
    }

    /** How far the call is from listing just the parameters. As in Java, varargs come last. */
    int slack() {
        return defaults + (signature.method().varargs() ? Short.MAX_VALUE : 0);
    }

    /** The type of a constant. */
    static ValueType typeOf(FunctionRef.Param param) {
        return ValueType.ofKinds(Stream.of(Kind.values())
                .filter(kind -> ConstantReader.isOf(kind, param.value()))
                .toList());
    }

    private BoundArgument fill(JavaMethod.Parameter parameter) {
        if (parameter.passed() == Passed.By.OTHER_NAMES) {
            return otherNames(parameter);
        }
        List<FunctionRef.Param> named = unused.stream()
                .filter(param -> signature.isNamed(parameter, param.name().text()))
                .toList();
        boolean open =
                signature.method().parameters().stream().anyMatch(other -> other.passed() == Passed.By.OTHER_NAMES);
        if (parameter.passed() == Passed.By.POSITION && open) {
            named = List.of();
        }
        unused.removeAll(named);
        int next = inputParameters.size();
        boolean byPosition = parameter.passed() != Passed.By.NAME && next < inputs.size();
        for (int i = 0; i < named.size(); i++) {
            FunctionRef.Param param = named.get(i);
            if (parameter.passed() == Passed.By.POSITION) {
                fault(param, "takes '" + param.name().text() + "' only from input, not from params");
            } else if (byPosition || i > 0) {
                fault(
                        param,
                        "gets '" + param.name().text() + "' twice: "
                                + (byPosition
                                        ? "from input and from params"
                                        : "also as '" + named.get(0).name().text() + "'"));
            }
        }
        if (signature.isVarargs(parameter) && (byPosition || named.isEmpty())) {
            inputParameters.addAll(Collections.nCopies(byPosition ? inputs.size() - next : 0, parameter));
            return new BoundArgument.Rest(next, inputParameters.size());
        } else if (byPosition) {
            inputParameters.add(parameter);
            return new BoundArgument.Input(next);
        } else if (!named.isEmpty()) {
            namedTypes.put(named.get(0).name().text(), parameter.type());
            return new BoundArgument.Constant(constant(parameter, named.get(0)));
        } else if (parameter.fallback() != null) {
            defaults++;
            return new BoundArgument.Constant(ConstantReader.fallback(parameter, parameter.fallback()));
        }
        missing.add(parameter);
        return new BoundArgument.Constant(null);
    }

    private BoundArgument otherNames(JavaMethod.Parameter parameter) {
        JavaType itemType = Objects.requireNonNullElse(parameter.type().item(), parameter.type());
        JavaMethod.Parameter entry =
                new JavaMethod.Parameter(parameter.position(), null, null, itemType, null, List.of(), null);
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        for (FunctionRef.Param param : List.copyOf(unused)) {
            if (signature.nameable().stream()
                    .noneMatch(name -> NameMapping.matches(param.name().text(), name))) {
                entries.put(param.name().text(), constant(entry, param));
                unused.remove(param);
            }
        }
        return new BoundArgument.Constant(entries);
    }

    /** The error for a constant that the function cannot take. */
    static Diagnostic refusal(FunctionRef function, FunctionRef.Param param, Invalid invalid) {
        String message = "parameter '" + param.name().text() + "' of '"
                + function.foo().text() + "' cannot be " + Values.describe(param.value()) + ": " + invalid.cause();
        return new Diagnostic(DiagnosticCode.INVALID_PARAMETER, param.valueSpan(), message);
    }

    private @Nullable Object constant(JavaMethod.Parameter parameter, FunctionRef.Param param) {
        Object value = ConstantReader.read(parameter, param.value());
        if (!param.ambiguities().isEmpty() && ConstantReader.takesText(parameter)) {
            faults.addAll(param.ambiguities());
        } else if (value instanceof Invalid invalid) {
            boolean scalar = param.value() instanceof Number || param.value() instanceof Boolean;
            boolean quotable =
                    scalar && !(ConstantReader.read(parameter, String.valueOf(param.value())) instanceof Invalid);
            faults.add(refusal(function, param, invalid).withHint(quotable ? "put it in quotes" : null));
        }
        return value;
    }

    private void unknown(FunctionRef.Param param) {
        String name = param.name().text();
        List<JavaMethod.Parameter> parameters = signature.method().parameters();
        fault(
                param,
                "has no parameter '" + name + "'"
                        + (inputs.size() > 1 ? " when it gets " + MessageText.count(inputs.size(), "input") : ""));
        String hint = NameSuggestions.didYouMean(name, signature.nameable());
        if (signature.owner().inJdk()) {
            hint = "methods of the JDK take only inputs; to pass a constant, call it from a method of your own";
        } else if (!parameters.isEmpty() && parameters.get(0).name() == null) {
            hint = "its class file has no parameter names; compile it with -parameters, or give them with @Name";
        }
        faults.add(faults.remove(faults.size() - 1).withHint(hint));
    }

    /** A named transform's own faults are found without its steps, so an inherited one here is due to the step. */
    private void fault(FunctionRef.Param param, String problem) {
        SourceToken use = function.use();
        if (use == null || !param.inherited()) {
            fault(param.name().span(), problem);
        } else {
            fault(use.span(), problem);
            faults.add(faults.remove(faults.size() - 1)
                    .withNote(param.name().span(), "'" + use.text() + "' passes it here"));
        }
    }

    private void fault(SourceSpan span, String problem) {
        faults.add(new Diagnostic(
                DiagnosticCode.WRONG_ARGUMENTS,
                span,
                "function '" + function.foo().text() + "' " + problem));
    }
}
