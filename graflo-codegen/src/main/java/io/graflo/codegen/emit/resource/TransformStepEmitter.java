package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.FrameVariable;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.MethodFrame;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.codegen.plan.PlanAction;
import io.graflo.codegen.plan.PlanInstruction;
import io.graflo.codegen.plan.PlannedValue;
import io.graflo.runtime.Failure;
import io.graflo.runtime.cast.DressedPair;
import io.graflo.runtime.input.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Writes the transforms of one level, and the exit that {@code transform} takes after them. */
record TransformStepEmitter(
        ClassMembers members, InputEmitter input, LevelPlan plan, MethodFrame frame, ValueEmitter values) {
    /** Writes the instruction if it is one of those, and returns whether it was. */
    boolean emit(PlanInstruction instruction) {
        if (instruction instanceof PlanAction.Call call) {
            call(call);
        } else if (instruction instanceof PlanAction.ConvertField convert) {
            declareField(convert.result(), new CallEmitter(members).convert(convert, values.of(convert.field())));
        } else if (instruction instanceof PlanAction.Require require) {
            require(require);
        } else if (instruction instanceof PlanAction.Expect expect) {
            frame.add(values.expect(expect));
        } else if (instruction instanceof PlanAction.RequireEmpty require) {
            requireEmpty(require);
        } else if (instruction instanceof PlanAction.RenameKeys keys) {
            renameKeys(keys);
        } else if (instruction instanceof PlanAction.GiveView give) {
            giveView(give);
        } else if (instruction instanceof PlanAction.LeaveForView) {
            frame.remark("transform() and rows() need no more of this item");
            frame.addBrace("if (cast.wantsView()) {\n$>");
            frame.addBrace("$L$<}\n", DescendEmitter.leave(plan, "null"));
        } else if (instruction instanceof PlanAction.NewPairs pairs) {
            values.declare(
                    pairs.result(),
                    ParameterizedTypeName.get(List.class, DressedPair.class),
                    CodeSnippet.of("new $T<>()", ArrayList.class));
        } else if (instruction instanceof PlanAction.AddPair pair) {
            addPair(pair);
        } else {
            return false;
        }
        return true;
    }

    private void giveView(PlanAction.GiveView give) {
        frame.remark("transform() and rows() end here");
        frame.addBrace("if (cast.wantsView()) {\n$>");
        List<PlannedValue> given =
                Stream.of(give.view(), give.pairs()).filter(Objects::nonNull).toList();
        CodeSnippet arguments = values.aside(give.instructions(), given, this::emit);
        frame.add(new StatementBlock().statement("cast.giveView($L)", arguments).build());
        frame.addBrace("return;\n$<}\n");
    }

    /** A typed result is null if the call fails, and a flag tells the steps for which that is not the same. */
    private void call(PlanAction.Call call) {
        PlannedValue result = call.result();
        CallEmitter calls = new CallEmitter(members);
        boolean present = plan.isPresent(result);
        List<CodeSnippet> arguments = new ArrayList<>();
        for (PlannedValue argument : call.arguments()) {
            arguments.add(
                    present
                            ? values.unboxed(argument, calls.parameterType(call, arguments.size()))
                            : values.of(argument));
        }
        CodeSnippet direct = present ? calls.direct(call, arguments) : null;
        if (direct != null) {
            declareField(result, direct);
            return;
        }
        boolean flagged = call.site().kind() != Failure.Kind.DOCUMENT && plan.needsFailure(result);
        CodeSnippet called = calls.call(call, arguments, present, !(flagged && plan.isKept(result)));
        if (called.type() == null || !flagged) {
            declareField(result, values.guarded(call.guard(), called, values.of(PlannedValue.MISSING)));
            return;
        }
        FrameVariable mark = frame.declare(TypeName.INT, result.hint() + " mark", CodeSnippet.of("cast.mark()"));
        declareField(result, called);
        values.flag(result, CodeSnippet.of("cast.failedSince($L)", mark));
    }

    /** A call whose result nothing reads still runs, since it can fail. */
    private void declareField(PlannedValue result, CodeSnippet call) {
        if (plan.users(result).isEmpty()
                && !plan.isKept(result)
                && !plan.isViewed(result)
                && call.binding() == CodeSnippet.Binding.PRIMARY) {
            frame.add(new StatementBlock().statement("$L", call).build());
        } else {
            values.declare(result, ClassName.OBJECT, call);
        }
    }

    private void require(PlanAction.Require require) {
        CodeSnippet missing = CodeSnippet.compound(
                "$L == $T.MISSING", values.of(require.field()).operand(), Fields.class);
        CodeSnippet condition = require.guard() == PlannedValue.TRUE
                ? missing
                : CodeSnippet.all(List.of(values.of(require.guard()), missing));
        CodeBlock step =
                members.step(require.site(), "rename " + require.site().inputs().get(0));
        frame.add(new StatementBlock()
                .when(condition, "throw $L.missing($T.MISSING)", step, Fields.class)
                .build());
    }

    private void requireEmpty(PlanAction.RequireEmpty require) {
        frame.add(new StatementBlock()
                .when(
                        CodeSnippet.all(
                                require.conditions().stream().map(values::any).toList()),
                        "$L.requireEmpty($L,$W$L)",
                        members.step(
                                require.site(),
                                "shared " + require.site().inputs().get(0)),
                        members.constants.add(
                                ClassName.get(String.class), "shared cause", JavaLiterals.string(require.cause())),
                        CodeSnippet.list(
                                require.fields().stream().map(values::of).toList()))
                .build());
    }

    private void renameKeys(PlanAction.RenameKeys keys) {
        CodeSnippet view = values.of(keys.view());
        CodeSnippet renamed = CodeSnippet.of(
                "$L.renameKeys($L, $L, cast)",
                members.step(keys.site(), "rename keys"),
                input.keyTransform(keys.step()),
                view);
        values.declare(keys.result(), ClassMembers.VIEW, values.guarded(keys.guard(), renamed, view));
        values.bind(keys.result(), input.after(keys.step()));
    }

    private void addPair(PlanAction.AddPair pair) {
        List<SourceToken> fields = pair.call().targets();
        List<String> names = List.of(
                fields.get(0).text(),
                pair.call().inputs().get(0).text(),
                fields.get(1).text());
        frame.add(new StatementBlock()
                .statement(
                        "$T.add($L, $L, $L)",
                        DressedPair.class,
                        values.of(pair.pairs()),
                        JavaLiterals.strings(names),
                        values.of(pair.value()))
                .build()
                .plus(6));
    }
}
