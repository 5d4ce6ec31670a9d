package io.graflo.codegen.emit.dataset;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.bind.BoundDataset;
import io.graflo.codegen.bind.TableMethod;
import io.graflo.codegen.emit.SingletonClass;
import io.graflo.codegen.emit.resource.ClassMembers;
import io.graflo.codegen.emit.type.GeneratedTypes;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.model.DatasetModel;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.plan.dataset.PipelinePlan;
import io.graflo.codegen.plan.dataset.PipelinePlan.StagePlan;
import io.graflo.codegen.plan.dataset.RowAction;
import io.graflo.codegen.plan.dataset.SourceNumbers;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.dataset.StageResult;
import io.graflo.runtime.input.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** Writes the methods of a pipeline. Each action is a method that calls the next one's, so rows are never collected. */
final class PipelineEmitter {
    private final BoundDataset dataset;
    private final PipelinePlan plan;
    private final ClassMembers members;
    private final GeneratedTypes types;
    private final List<MethodSpec> steps = new ArrayList<>();

    PipelineEmitter(BoundDataset dataset, PipelinePlan plan, ClassMembers members, GeneratedTypes types) {
        this.dataset = dataset;
        this.plan = plan;
        this.members = members;
        this.types = types;
    }

    /** The methods of the steps. Those that describe the pipeline are added to the type. */
    List<MethodSpec> steps(TypeSpec.Builder type) {
        DatasetModel.Shaped model = (DatasetModel.Shaped) dataset.model();
        Connector connector = model.connector();
        type.addMethod(SingletonClass.getter(
                "connector",
                ClassName.get(String.class),
                JavaLiterals.scalar(connector == null ? null : connector.name())));
        List<String> numbers = SourceNumbers.of(plan, members::numbers);
        type.addMethod(
                SingletonClass.getter("input", ClassName.get(Input.class), members.input(plan.input(), numbers)));
        List<CodeBlock> stages =
                IntStream.range(0, plan.stages().size()).mapToObj(this::stage).toList();
        type.addMethod(DatasetEmitter.listGetter("stages", Stage.class, stages, members));
        new PipelineFactsEmitter(plan, members, type).add(dataset);
        addDeletion(type, model.deletedWhen());
        members.addFormat(type, model.format());
        addParentKey();
        return steps;
    }

    private CodeBlock stage(int index) {
        StagePlan stage = plan.stages().get(index);
        if (stage.step() instanceof RowStep.Slice slice) {
            long stop = slice.range().stop();
            CodeBlock end =
                    stop == Long.MAX_VALUE ? CodeBlock.of("$T.MAX_VALUE", Long.class) : JavaLiterals.scalar(stop);
            return CodeBlock.of(
                    "new $T($L, $L)",
                    Stage.Slice.class,
                    JavaLiterals.scalar(slice.range().start()),
                    end);
        } else if (stage.step() instanceof RowStep.Batch batch) {
            TableMethod method = dataset.method(batch);
            String name = batch.place().number() == 0
                    ? "lastBatch"
                    : "step" + batch.place().number() + "Batch";
            steps.add(new TableCallWriter(method, members, types).batch(name));
            return CodeBlock.of(
                    "new $T($L,$W$L,$W$T.$L,$W$T::$L)",
                    Stage.Batch.class,
                    JavaLiterals.string(method.label()),
                    batch.size(),
                    Stage.OnError.class,
                    batch.onError(),
                    members.className,
                    name);
        }
        List<String> names = stage.actions().stream()
                .map(action -> action instanceof RowAction.Fit ? "fitStage" + (index + 1) : name(action))
                .toList();
        addChain(stage.actions(), names, true, row -> CodeBlock.of("out.add($L)", row));
        return CodeBlock.of("($T) $T::$L", Stage.Rows.class, members.className, names.get(0));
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
                .addParameter(ClassMembers.RECORD)
                .addParameter(StageResult.class, "out");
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
                CodeBlock present = new PathWriter(members, members.locals("record")).isPresent(pluck.path());
                method.beginControlFlow("if ($L$L)", present, deletes() ? " || out.isDeletion()" : "")
                        .addStatement("$L(record, out)", parentName(pluck))
                        .endControlFlow();
            }
            ActionWriter writer =
                    new ActionWriter(members, next == null ? end : row -> CodeBlock.of("$L($L, out)", next, row));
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
            return writer.filter(keep, deletes());
        }
        return step instanceof RowStep.Exclude exclude
                ? writer.exclude(exclude)
                : writer.flatten((RowStep.Flatten) Objects.requireNonNull(step));
    }

    private void addDeletion(TypeSpec.Builder type, RowStep.@Nullable Keep deletedWhen) {
        if (deletedWhen == null) {
            return;
        }
        List<CodeBlock> fields = deletedWhen.fields().stream()
                .map(SourceToken::text)
                .distinct()
                .map(JavaLiterals::string)
                .toList();
        CodeBlock.Builder code = CodeBlock.builder();
        CodeBlock holds = new RowFilterWriter(members, members.locals("record"), code).holds(deletedWhen.condition());
        type.addMethod(DatasetEmitter.listGetter("deletionFields", String.class, fields, members))
                .addMethod(SingletonClass.override("isDeletion", TypeName.BOOLEAN)
                        .addParameter(ClassMembers.RECORD)
                        .addParameter(StageResult.class, "out")
                        .addCode(code.addStatement("return $L", holds).build())
                        .build());
    }

    private boolean deletes() {
        return ((DatasetModel.Shaped) dataset.model()).deletedWhen() != null;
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
                    + CommentText.code(pluck.path().written().text()) + ".";
        } else if (step instanceof RowStep.Keep || step instanceof RowStep.Exclude) {
            return step instanceof RowStep.Keep ? "Passes on the rows that match." : "Hides what is excluded.";
        }
        return step instanceof RowStep.Flatten
                ? "Turns nested maps into fields."
                : "Runs transforms, whose view becomes the row.";
    }
}
