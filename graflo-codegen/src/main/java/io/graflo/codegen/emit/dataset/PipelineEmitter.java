package io.graflo.codegen.emit.dataset;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.bind.BoundDataset;
import io.graflo.codegen.bind.TableMethod;
import io.graflo.codegen.emit.FormatEmitter;
import io.graflo.codegen.emit.Singleton;
import io.graflo.codegen.emit.dataset.PathWriter.Cut;
import io.graflo.codegen.emit.resource.SharedSteps;
import io.graflo.codegen.emit.type.Types;
import io.graflo.codegen.java.Comments;
import io.graflo.codegen.java.Literals;
import io.graflo.codegen.model.DatasetModel;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.plan.dataset.PipelinePlan;
import io.graflo.codegen.plan.dataset.PipelinePlan.StagePlan;
import io.graflo.codegen.plan.dataset.RowAction;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.dataset.Yield;
import io.graflo.runtime.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the methods of a pipeline. Each action is a method that calls the next one's, so rows are never collected. */
final class PipelineEmitter {
    private final BoundDataset dataset;
    private final PipelinePlan plan;
    private final SharedSteps shared;
    private final Types types;
    private final List<MethodSpec> steps = new ArrayList<>();

    PipelineEmitter(BoundDataset dataset, PipelinePlan plan, SharedSteps shared, Types types) {
        this.dataset = dataset;
        this.plan = plan;
        this.shared = shared;
        this.types = types;
    }

    void addTo(TypeSpec.Builder type) {
        DatasetModel.Shaped model = (DatasetModel.Shaped) dataset.model();
        Connector connector = model.connector();
        type.addMethod(Singleton.getter(
                "connector",
                ClassName.get(String.class),
                Literals.scalar(connector == null ? null : connector.name())));
        type.addMethod(Singleton.getter("input", ClassName.get(Input.class), shared.input(plan.input())));
        List<CodeBlock> stages =
                IntStream.range(0, plan.stages().size()).mapToObj(this::stage).toList();
        type.addMethod(DatasetEmitter.listGetter("stages", Stage.class, stages, shared));
        if (plan.cursorField() != null) {
            type.addMethod(
                    Singleton.getter("cursorField", ClassName.get(String.class), Literals.scalar(plan.cursorField())));
        }
        if (!plan.computed().isEmpty()) {
            List<CodeBlock> fields =
                    plan.computed().stream().map(Literals::string).toList();
            type.addMethod(DatasetEmitter.listGetter("computed", String.class, fields, shared));
        }
        addExcludes(type);
        FormatEmitter.addTo(type, model.format(), shared.constants());
        addParentKey();
        type.addMethods(steps);
    }

    private CodeBlock stage(int index) {
        StagePlan stage = plan.stages().get(index);
        if (stage.step() instanceof RowStep.Slice slice) {
            long stop = slice.range().stop();
            CodeBlock end = stop == Long.MAX_VALUE ? CodeBlock.of("$T.MAX_VALUE", Long.class) : Literals.scalar(stop);
            return CodeBlock.of(
                    "new $T($L, $L)",
                    Stage.Slice.class,
                    Literals.scalar(slice.range().start()),
                    end);
        } else if (stage.step() instanceof RowStep.Batch batch) {
            TableMethod method = dataset.method(batch);
            String name = batch.place().number() == 0
                    ? "lastBatch"
                    : "step" + batch.place().number() + "Batch";
            steps.add(new TableCallWriter(method, shared, types).batch(name));
            return CodeBlock.of(
                    "new $T($L,$W$L,$W$T.$L,$W$T::$L)",
                    Stage.Batch.class,
                    Literals.string(method.label()),
                    batch.size(),
                    Stage.OnError.class,
                    batch.onError(),
                    shared.className(),
                    name);
        }
        List<String> names = stage.actions().stream()
                .map(action -> action instanceof RowAction.Fit ? "fitStage" + (index + 1) : name(action))
                .toList();
        addChain(stage.actions(), names, true, row -> CodeBlock.of("out.add($L)", row));
        return CodeBlock.of("($T) $T::$L", Stage.Rows.class, shared.className(), names.get(0));
    }

    private void addParentKey() {
        if (!plan.parentKey().isEmpty()) {
            List<String> names = plan.parentKey().stream()
                    .map(action -> parentName(Objects.requireNonNull(action.step())))
                    .toList();
            addChain(plan.parentKey(), names, false, row -> CodeBlock.of("parentKey($L, out)", row));
            steps.add(method("parentKey", "Tells of a record whose earlier rows are to be replaced, even by none.")
                    .addCode(ActionWriter.parentKey(dataset.outputs().get(0)))
                    .build());
        }
    }

    private static MethodSpec.Builder method(String name, String javadoc) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc("$L\n", javadoc)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
                .addParameter(SharedSteps.RECORD)
                .addParameter(Yield.class, "out");
    }

    private void addChain(List<RowAction> actions, List<String> names, boolean forRows, UnaryOperator<CodeBlock> end) {
        for (int i = 0; i < actions.size(); i++) {
            RowAction action = actions.get(i);
            String next = i + 1 < names.size() ? names.get(i + 1) : null;
            MethodSpec.Builder method =
                    method(names.get(i), forRows ? javadoc(action) : "What that step adds to the parent key.");
            if (forRows
                    && action.step() instanceof RowStep.Pluck pluck
                    && !plan.parentKey().isEmpty()) {
                method.addStatement("$L(record, out)", parentName(pluck));
            }
            ActionWriter writer =
                    new ActionWriter(shared, next == null ? end : row -> CodeBlock.of("$L($L, out)", next, row));
            steps.add(method.addCode(body(action, writer, forRows)).build());
        }
    }

    private CodeBlock body(RowAction action, ActionWriter writer, boolean forRows) {
        RowStep step = action.step();
        if (action instanceof RowAction.Transforms run) {
            return writer.transforms(run, forRows);
        } else if (action instanceof RowAction.Fit fit) {
            return writer.fit(fit.row(), types.row(fit.row()));
        } else if (action instanceof RowAction.Ignore ignore) {
            return writer.ignore(ignore);
        } else if (step instanceof RowStep.Pluck pluck) {
            return forRows ? writer.pluck(pluck) : writer.membersAlone(pluck);
        } else if (step instanceof RowStep.Keep keep) {
            return writer.filter(keep);
        }
        return step instanceof RowStep.Exclude exclude
                ? writer.exclude(exclude)
                : writer.flatten((RowStep.Flatten) Objects.requireNonNull(step));
    }

    private void addExcludes(TypeSpec.Builder type) {
        List<CodeBlock> entries = dataset.steps().stream()
                .flatMap(step -> step instanceof RowStep.Exclude exclude ? exclude.paths().stream() : Stream.empty())
                .map(path -> path.written().text())
                .distinct()
                .map(Literals::string)
                .toList();
        if (entries.isEmpty()) {
            return;
        }
        MethodSpec.Builder redact = Singleton.override("redact", SharedSteps.ROW)
                .addParameter(int.class, "stage")
                .addParameter(SharedSteps.RECORD)
                .addCode("return switch (stage) {\n$>");
        for (int i = 0; i < plan.stages().size(); i++) {
            List<Cut> cuts = plan.stages().get(i).excluded().stream()
                    .map(path -> new Cut(path, null))
                    .toList();
            if (!cuts.isEmpty()) {
                CodeBlock.Builder code = CodeBlock.builder();
                CodeBlock row = new PathWriter(shared, shared.locals("record")).without(cuts, code);
                MethodSpec.Builder method = MethodSpec.methodBuilder("helper")
                        .returns(SharedSteps.ROW)
                        .addParameter(SharedSteps.RECORD);
                method.addCode(code.addStatement("return $L", row).build());
                redact.addStatement(
                        "case $L -> $L(record)",
                        i,
                        shared.helper("without excluded", "The row without what later steps exclude.", method));
            }
        }
        type.addMethod(DatasetEmitter.listGetter("excludes", String.class, entries, shared))
                .addMethod(redact.addStatement("default -> record")
                        .addCode("$<};\n")
                        .build());
    }

    private static String name(RowAction action) {
        RowStep step = action.step();
        return step == null ? "ignore" : "step" + step.place().number() + kind(step);
    }

    private static String parentName(RowStep step) {
        return "step" + step.place().number() + "Parent";
    }

    private static String kind(RowStep step) {
        if (step instanceof RowStep.Keep || step instanceof RowStep.Transforms) {
            return step instanceof RowStep.Keep ? "Filter" : "Transform";
        }
        return step instanceof RowStep.Exclude ? "Exclude" : step instanceof RowStep.Pluck ? "Pluck" : "Flatten";
    }

    private static String javadoc(RowAction action) {
        RowStep step = action.step();
        if (step == null) {
            return action instanceof RowAction.Fit
                    ? "Rejects a row that does not fit the columns, which would otherwise fail its whole batch."
                    : "Drops what is to become no column.";
        } else if (step instanceof RowStep.Pluck pluck) {
            return "Makes a row of each element under "
                    + Comments.code(pluck.path().written().text()) + ".";
        } else if (step instanceof RowStep.Keep || step instanceof RowStep.Exclude) {
            return step instanceof RowStep.Keep ? "Passes on the rows that match." : "Hides what is excluded.";
        }
        return step instanceof RowStep.Flatten
                ? "Turns nested maps into fields."
                : "Runs transforms, whose view becomes the row.";
    }
}
