package io.graflo.codegen.bind;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.model.DatasetModel;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TableModel;
import io.graflo.codegen.symbol.JavaAccessor;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.codegen.symbol.JavaSymbols;
import io.graflo.codegen.symbol.JavaType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Binds the method of one derived dataset: its parameters to inputs, and its result to outputs. */
record DerivedBinder(
        DatasetModel.Computed dataset,
        FunctionRef function,
        JavaSymbols symbols,
        TableTypes types,
        Diagnostics diagnostics) {

    /** The one overload, or null if there is none or several, which is reported. */
    static @Nullable MethodSignature only(
            List<MethodSignature> overloads, FunctionRef function, Diagnostics diagnostics) {
        if (overloads.size() > 1) {
            diagnostics.report(
                    DiagnosticCode.AMBIGUOUS_FUNCTION,
                    function.foo().span(),
                    "several methods " + quote(function.foo().text()) + " fit: "
                            + overloads.stream().map(MethodSignature::toString).collect(Collectors.joining(" and ")),
                    "give them different names");
        }
        return overloads.size() == 1 ? overloads.get(0) : null;
    }

    /** The method, or null if it cannot be told. After an error, it lacks the inputs or outputs at fault. */
    @Nullable
    TableMethod bind(BiConsumer<DatasetModel.Source, TableType> onInput) {
        List<MethodSignature> all = new FunctionFinder(symbols, diagnostics, this::obstacle).find(function);
        List<MethodSignature> fitting = all.stream().filter(this::fits).toList();
        MethodSignature found =
                only(fitting.isEmpty() ? all.stream().limit(1).toList() : fitting, function, diagnostics);
        return found == null
                ? null
                : new TableMethod(found.owner(), found.method(), inputs(found, onInput), outputs(found));
    }

    private @Nullable String obstacle(MethodSignature signature) {
        if (signature.callObstacle() != null) {
            return signature.callObstacle();
        }
        for (JavaMethod.Parameter parameter : signature.method().parameters()) {
            String obstacle = types.obstacle(parameter.type(), true);
            if (obstacle != null) {
                return "no table can be passed to its parameter " + quote(signature.nameOf(parameter)) + ", since "
                        + obstacle;
            }
        }
        JavaType result = signature.method().result();
        String obstacle = result.isOf(JavaClass.Category.RECORD)
                ? types.recordObstacle(result.requireClass())
                : types.obstacle(result, false);
        for (JavaAccessor component : components(result)) {
            obstacle = obstacle != null ? obstacle : types.obstacle(component.type(), false);
        }
        return obstacle == null ? null : "its result cannot be stored, since " + obstacle;
    }

    private List<JavaAccessor> components(JavaType result) {
        return result.isOf(JavaClass.Category.RECORD) ? symbols.accessors(result.requireClass()) : List.of();
    }

    private List<JavaMethod.Parameter> tableParameters(MethodSignature signature) {
        return signature.method().parameters().stream()
                .filter(parameter -> types.of(parameter.type()).holder() != TableType.Holder.SESSION)
                .toList();
    }

    private DatasetModel.@Nullable Source sourceOf(MethodSignature signature, JavaMethod.Parameter parameter) {
        return dataset.sources().stream()
                .filter(source ->
                        signature.isNamed(parameter, source.parameter().text()))
                .findFirst()
                .orElse(null);
    }

    private boolean fits(MethodSignature signature) {
        List<JavaMethod.Parameter> parameters = tableParameters(signature);
        return parameters.size() == dataset.sources().size()
                && parameters.stream().allMatch(parameter -> sourceOf(signature, parameter) != null);
    }

    private List<TableMethod.Input> inputs(
            MethodSignature signature, BiConsumer<DatasetModel.Source, TableType> onInput) {
        List<TableMethod.Input> inputs = new ArrayList<>();
        List<DatasetModel.Source> spare = new ArrayList<>(dataset.sources());
        List<String> unfilled = new ArrayList<>();
        for (JavaMethod.Parameter parameter : signature.method().parameters()) {
            TableType type = types.of(parameter.type());
            DatasetModel.Source source = sourceOf(signature, parameter);
            if (type.holder() == TableType.Holder.SESSION) {
                inputs.add(new TableMethod.Input(null, type));
            } else if (source == null) {
                unfilled.add(signature.nameOf(parameter));
            } else {
                spare.remove(source);
                onInput.accept(source, type);
                inputs.add(new TableMethod.Input(source.table().text(), type));
            }
        }
        for (DatasetModel.Source source : spare) {
            SourceToken key = source.parameter();
            diagnostics.report(
                    DiagnosticCode.WRONG_ARGUMENTS,
                    key.span(),
                    "the input " + quote(key.text()) + " is no parameter of " + signature,
                    signature.nameable().size()
                                    < signature.method().parameters().size()
                            ? "the class file keeps no names; compile it with -parameters, or give each a @Name"
                            : MessageText.nearOrAll(key.text(), unfilled, "no input is given for"));
        }
        if (spare.size() < unfilled.size()) {
            diagnostics.report(
                    DiagnosticCode.WRONG_ARGUMENTS,
                    function.foo().span(),
                    "'inputs' has no dataset for " + MessageText.allOf(unfilled) + " of " + signature,
                    "each parameter needs an entry, such as '" + unfilled.get(0) + ": some_dataset'");
        }
        return List.copyOf(inputs);
    }

    private List<TableMethod.Result> outputs(MethodSignature signature) {
        JavaType result = signature.method().result();
        List<JavaAccessor> components = components(result);
        List<TableModel> tables = dataset.tables();
        if (tables.size() != Math.max(1, components.size())) {
            List<String> names =
                    components.stream().map(RowType.Own::otherColumn).toList();
            diagnostics.report(
                    DiagnosticCode.RESULT_MISMATCH,
                    Objects.requireNonNullElse(
                            dataset.outputsKey(), function.foo().span()),
                    signature + " returns " + MessageText.count(Math.max(1, components.size()), "table")
                            + ", but dataset " + quote(dataset.name().text()) + " stores " + tables.size(),
                    components.isEmpty()
                            ? "return a record with a component for each output"
                            : "write 'outputs: " + names + "'");
            return List.of();
        } else if (components.isEmpty()) {
            return List.of(new TableMethod.Result(tables.get(0).name().text(), null, types.of(result)));
        }
        List<@Nullable JavaAccessor> named = new ArrayList<>();
        List<JavaAccessor> rest = new ArrayList<>(components);
        for (TableModel table : tables) {
            JavaAccessor namesake = rest.stream()
                    .filter(component -> isNamed(component, table.name().text()))
                    .findFirst()
                    .orElse(null);
            rest.remove(namesake);
            named.add(namesake);
        }
        List<TableMethod.Result> outputs = new ArrayList<>();
        for (int i = 0; i < tables.size(); i++) {
            JavaAccessor component = Objects.requireNonNullElseGet(named.get(i), () -> rest.remove(0));
            outputs.add(new TableMethod.Result(tables.get(i).name().text(), component, types.of(component.type())));
        }
        return List.copyOf(outputs);
    }

    private static boolean isNamed(JavaAccessor component, String name) {
        return component.alias() != null
                ? name.equals(component.alias())
                : NameMapping.matches(name, component.property());
    }
}
