package io.graflo.codegen.bind;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.model.DatasetModel;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.StepLocation;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.codegen.symbol.JavaSymbols;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.dataset.Stage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Binds the batch steps of one pipeline, and finds the one that convention adds. */
final class BatchBinder {
    private static final String CONVENTIONAL = "transform";

    private final DatasetModel.Shaped dataset;
    private final JavaSymbols symbols;
    private final TableTypes types;
    private final Diagnostics diagnostics;
    private final String className;
    private final Map<RowStep.Batch, TableMethod> methods = new LinkedHashMap<>();

    BatchBinder(DatasetModel.Shaped dataset, JavaSymbols symbols, TableTypes types, Diagnostics diagnostics) {
        this.dataset = dataset;
        this.symbols = symbols;
        this.types = types;
        this.diagnostics = diagnostics;
        className = symbols.options().packageName() + ".transforms."
                + JavaNames.type(dataset.name().text());
    }

    BoundDataset bind() {
        List<RowStep> steps = new ArrayList<>(dataset.steps());
        JavaClass owner = symbols.find(className);
        boolean present = owner != null
                && symbols.methods(owner).stream()
                        .anyMatch(method -> new MethodSignature(owner, method).isNamed(CONVENTIONAL));
        boolean called = false;
        for (RowStep step : steps) {
            if (step instanceof RowStep.Batch batch) {
                called |= batch.function() == null;
                bindWritten(batch, present);
            }
        }
        List<TableMethod> own = methods.values().stream()
                .filter(method -> method.owner().equals(owner))
                .toList();
        called |= own.stream()
                .anyMatch(method -> new MethodSignature(method.owner(), method.method()).isNamed(CONVENTIONAL));
        if (present && !called) {
            RowStep.Batch last = new RowStep.Batch(
                    new StepLocation(dataset.name().span(), 0), null, RowStep.Batch.SIZE, Stage.OnError.QUARANTINE);
            steps.add(last);
            bindConventional(last);
        } else if (owner != null && !present && !called && own.isEmpty()) {
            diagnostics.report(
                    DiagnosticCode.IDLE_CONVENTION,
                    dataset.name().span(),
                    "class " + className + " is named after dataset "
                            + quote(dataset.name().text()) + ", but has no method 'transform'",
                    "a static 'transform' from a list of rows to another would be the dataset's last step");
        }
        return new BoundDataset(dataset, List.of(dataset.table().output()), List.copyOf(steps), methods, null);
    }

    private void bindWritten(RowStep.Batch step, boolean conventionPresent) {
        FunctionRef function = step.function();
        if (function != null) {
            bind(step, function, "");
        } else if (conventionPresent) {
            bindConventional(step);
        } else {
            diagnostics.report(
                    DiagnosticCode.UNKNOWN_FUNCTION,
                    step.place().span(),
                    "this 'batch' names no method, and there is no " + className + "." + CONVENTIONAL,
                    "write that method, or name another with 'module' and 'foo'");
        }
    }

    private void bindConventional(RowStep.Batch step) {
        SourceSpan span = step.place().span();
        FunctionRef function =
                new FunctionRef(new SourceToken(className, span), new SourceToken(CONVENTIONAL, span), List.of(), null);
        bind(step, function, "; its class is named after the dataset");
        if (methods.containsKey(step)) {
            diagnostics.report(
                    DiagnosticCode.CONVENTION,
                    span,
                    "dataset " + quote(dataset.name().text()) + (step.place().number() == 0 ? " ends with " : " calls ")
                            + className + "." + CONVENTIONAL + ", found by its name");
        }
    }

    private void bind(RowStep.Batch step, FunctionRef function, String context) {
        FunctionFinder finder = new FunctionFinder(symbols, diagnostics, signature -> {
            String obstacle = obstacle(signature);
            return obstacle == null ? null : obstacle + context;
        });
        MethodSignature found = DerivedBinder.only(finder.find(function), function, diagnostics);
        if (found != null) {
            String table = dataset.table().name().text();
            JavaMethod method = found.method();
            methods.put(
                    step,
                    new TableMethod(
                            found.owner(),
                            method,
                            List.of(new TableMethod.Input(
                                    table, types.of(method.parameters().get(0).type()))),
                            List.of(new TableMethod.Result(table, null, types.of(method.result())))));
        }
    }

    private @Nullable String obstacle(MethodSignature signature) {
        JavaMethod method = signature.method();
        if (signature.callObstacle() != null) {
            return signature.callObstacle();
        } else if (method.parameters().size() != 1
                || !method.parameters().get(0).type().is(List.class)
                || !method.result().is(List.class)) {
            return "a batch method takes one List of rows and returns another";
        }
        String obstacle = obstacle(method.parameters().get(0).type(), true);
        return obstacle != null ? obstacle : obstacle(method.result(), false);
    }

    private @Nullable String obstacle(JavaType list, boolean passed) {
        String obstacle = types.obstacle(list, passed);
        RowType own = RowType.Generated.of(dataset.table().output());
        RowType row = obstacle == null ? types.of(list).row() : null;
        if (row == null || row instanceof RowType.Maps || row.equals(own)) {
            return obstacle;
        }
        return "the rows of dataset " + quote(dataset.name().text()) + " are "
                + (own instanceof RowType.Generated record ? record.simpleName() + " or " : "")
                + "Map<String, Object>, not " + list.arguments().get(0);
    }
}
