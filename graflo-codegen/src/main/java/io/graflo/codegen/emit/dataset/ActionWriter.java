package io.graflo.codegen.emit.dataset;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import io.graflo.codegen.bind.RowType;
import io.graflo.codegen.emit.dataset.PathWriter.Cut;
import io.graflo.codegen.emit.resource.ClassMembers;
import io.graflo.codegen.emit.resource.TransformRun;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.plan.dataset.RowAction;
import io.graflo.runtime.cast.DressedPair;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.PipelineTrace;
import io.graflo.runtime.input.Views;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.value.Values;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes the body of the method for one action. It reads {@code record}, and passes on each row that it makes. */
final class ActionWriter {
    private final ClassMembers members;
    private final UnaryOperator<CodeBlock> next;
    private final NameAllocator locals;
    private final PathWriter paths;
    private final CodeBlock.Builder code = CodeBlock.builder();

    /** {@code next} gives the call that takes a row further. */
    ActionWriter(ClassMembers members, UnaryOperator<CodeBlock> next) {
        this.members = members;
        this.next = next;
        this.locals = members.locals("record");
        this.paths = new PathWriter(members, locals);
    }

    /** An expression for the record without what {@code learn.ignore} names, given one for the trace. */
    static CodeBlock ignoring(RowAction.Ignore ignore, CodeBlock trace, ClassMembers members, CodeBlock.Builder code) {
        CodeBlock row = new PathWriter(members, members.locals("record"))
                .without(
                        ignore.paths().stream().map(path -> new Cut(path, null)).toList(), code);
        if (ignore.names() == null) {
            return row;
        }
        CodeBlock pattern = CodeBlock.of("$T.compile($L)", Pattern.class, JavaLiterals.string(ignore.names()));
        return CodeBlock.of(
                "$L.ignore($L, $L)",
                trace,
                row,
                members.constants.add(ClassName.get(Pattern.class), "ignored", pattern));
    }

    CodeBlock ignore(RowAction.Ignore ignore) {
        return pass(ignoring(ignore, CodeBlock.of("out.trace()"), members, code));
    }

    /** If records can delete, such a record passes a filter none of whose fields it has. */
    CodeBlock filter(RowStep.Keep step, boolean deletes) {
        RowFilterWriter filter = new RowFilterWriter(members, locals, code);
        CodeBlock condition = filter.holds(step.condition());
        if (deletes) {
            condition = CodeBlock.of("$L$W|| (out.isDeletion() && $L)", condition, filter.lacksAll());
        }
        code.add("$[if ($L)$] {\n$>", condition);
        pass(CodeBlock.of("record"));
        return code.endControlFlow().build();
    }

    CodeBlock exclude(RowStep.Exclude step) {
        code.addStatement("$T trace = out.trace()", PipelineTrace.class);
        return pass(paths.without(
                step.paths().stream()
                        .map(path -> new Cut(path.segments(), path.written().text()))
                        .toList(),
                code));
    }

    CodeBlock flatten(RowStep.Flatten step) {
        return pass(CodeBlock.of(
                "out.trace().flatten(record, $L, $L)", step.place().number(), JavaLiterals.string(step.separator())));
    }

    CodeBlock pluck(RowStep.Pluck step) {
        UnaryOperator<CodeBlock> withMembers = members(step);
        return code.add(paths.forEachElement(step.path(), row -> next.apply(withMembers.apply(row))))
                .build();
    }

    CodeBlock membersAlone(RowStep.Pluck step) {
        return pass(members(step).apply(CodeBlock.of("$T.of()", Map.class)));
    }

    CodeBlock fit(RowType.Generated row, ClassName record) {
        List<String> columns =
                row.table().columns().declared().stream().map(Property::name).toList();
        code.addStatement("$T.from(record)", record)
                .add("$T.forEach(record, (name, value) -> {\n$>", Views.class)
                .beginControlFlow("if (!$L.contains(name))", members.set("columns", columns))
                .addStatement("out.trace().leaveOut(name)")
                .endControlFlow()
                .add("$<});\n");
        return pass(CodeBlock.of("record"));
    }

    /** Adds the parent key that the record holds, if it holds all of it, with the cursor. */
    static CodeBlock parentKey(Output table) {
        CodeBlock.Builder code = CodeBlock.builder();
        TypeName map = ParameterizedTypeName.get(Map.class, String.class, Object.class);
        String row = table.columns().lowercase() ? "row" : "record";
        if (table.columns().lowercase()) {
            code.addStatement("$T row = new $T<>($T.CASE_INSENSITIVE_ORDER)", map, TreeMap.class, String.class)
                    .addStatement("row.putAll(record)");
        }
        List<String> key = table.write().parentKey();
        CodeBlock whole = key.stream()
                .map(column -> CodeBlock.of("key.get($L) != null", JavaLiterals.string(column)))
                .collect(CodeBlock.joining("$W&& "));
        CodeBlock entries = Stream.concat(
                        key.stream(), Stream.ofNullable(table.write().cursor()))
                .distinct()
                .map(column -> CodeBlock.of("$1L, $2L.get($1L)", JavaLiterals.string(column), row))
                .collect(CodeBlock.joining(",$W"));
        return code.addStatement("$T key = $T.mapOf($L)", map, Values.class, entries)
                .beginControlFlow("if ($L)", whole)
                .addStatement("out.parents().add(key)")
                .endControlFlow()
                .build();
    }

    /** With {@code forRows} false, it passes on the view alone and reports no failure. */
    CodeBlock transforms(RowAction.Transforms run, boolean forRows) {
        if (run.withheld() != null) {
            code.addStatement("out.withhold($L)", members.set("withheld", run.withheld()));
        }
        TransformRun transformed = TransformRun.of(members, run.plan());
        code.add(transformed.statements());
        if (forRows) {
            code.addStatement("cast.report(out::fail)");
        }
        if (!forRows || transformed.pairs() == null) {
            return pass(transformed.view());
        }
        code.addStatement("$T row = $L", ClassMembers.VIEW, transformed.view())
                .beginControlFlow("if ($L.isEmpty())", transformed.pairs());
        pass(CodeBlock.of("row"));
        code.endControlFlow().beginControlFlow("for ($T pair : $L)", DressedPair.class, transformed.pairs());
        pass(CodeBlock.of("$L.over(row, pair.key(), pair.value())", pairSlots(run.step())));
        return code.endControlFlow().build();
    }

    /** An expression for the two fields that the variable {@code pair} has. */
    private CodeBlock pairSlots(RowStep.Transforms run) {
        List<List<String>> dresses = run.steps().stream()
                .flatMap(step ->
                        step instanceof TransformStep.OnValues values ? values.calls().stream() : Stream.empty())
                .filter(TransformStep.Call::dress)
                .map(call -> call.targets().stream().map(SourceToken::text).toList())
                .distinct()
                .toList();
        CodeBlock slots = members.slots("pair", dresses.get(0));
        for (List<String> fields : dresses.subList(1, dresses.size())) {
            slots = CodeBlock.of(
                    "pair.is($L) ? $L :$W$L", JavaLiterals.strings(fields), members.slots("pair", fields), slots);
        }
        return dresses.size() == 1 ? slots : CodeBlock.of("($L)", slots);
    }

    /** Reads the members once, and gives what lays them over a row. */
    private UnaryOperator<CodeBlock> members(RowStep.Pluck step) {
        if (step.members().isEmpty()) {
            return UnaryOperator.identity();
        }
        String values = locals.claim("members");
        CodeBlock all = step.members().stream()
                .map(member -> paths.value(member.path()))
                .collect(CodeBlock.joining(",$W"));
        code.addStatement("$T $L = {$L}", Object[].class, values, all);
        CodeBlock slots = members.slots(
                "members",
                step.members().stream().map(member -> member.name().text()).toList());
        return row -> CodeBlock.of("$L.over($L, $L)", slots, row, values);
    }

    private CodeBlock pass(CodeBlock row) {
        return code.addStatement("$L", next.apply(row)).build();
    }
}
