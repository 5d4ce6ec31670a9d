package io.graflo.codegen.emit.dataset;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import io.graflo.codegen.bind.BoundDataset;
import io.graflo.codegen.emit.SingletonClass;
import io.graflo.codegen.emit.dataset.PathWriter.Cut;
import io.graflo.codegen.emit.resource.ClassMembers;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.plan.dataset.FieldColumns;
import io.graflo.codegen.plan.dataset.PipelinePlan;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Writes the methods by which a pipeline tells the engine what its steps do to fields. */
record PipelineFactsEmitter(PipelinePlan plan, ClassMembers members, TypeSpec.Builder type) {

    void add(BoundDataset dataset) {
        if (plan.cursorField() != null) {
            type.addMethod(SingletonClass.getter(
                    "cursorField", ClassName.get(String.class), JavaLiterals.scalar(plan.cursorField())));
        }
        addNames("computed", List.copyOf(plan.computed().keySet()));
        if (!plan.computed().isEmpty()
                && dataset.model().tables().get(0).output().write().key().isEmpty()) {
            addLists("computedFrom", "arguments", plan.computed().values());
        }
        if (plan.fieldColumns() != null) {
            addColumnOf(plan.fieldColumns());
        }
        List<String> entries = dataset.steps().stream()
                .flatMap(step -> step instanceof RowStep.Exclude exclude ? exclude.paths().stream() : Stream.empty())
                .map(path -> path.written().text())
                .distinct()
                .toList();
        if (!entries.isEmpty()) {
            addNames("excludes", entries);
            addNames("excludedFields", excludedFields());
            addLists("excludedColumns", "path", plan.excludedColumns());
            addNames("untracedExcludes", plan.untracedExcludes());
            addRedact();
        }
    }

    private void addNames(String method, List<String> names) {
        if (!names.isEmpty()) {
            type.addMethod(DatasetEmitter.listGetter(
                    method,
                    String.class,
                    names.stream().map(JavaLiterals::string).toList(),
                    members));
        }
    }

    private List<String> excludedFields() {
        return plan.stages().get(0).excluded().stream()
                .flatMap(path -> path.size() == 1 && path.get(0) instanceof RowPath.Name name
                        ? Stream.of(name.text())
                        : Stream.empty())
                .toList();
    }

    private void addLists(String method, String constant, Collection<List<String>> lists) {
        TypeName item = ParameterizedTypeName.get(List.class, String.class);
        List<CodeBlock> items = lists.stream()
                .map(names -> members.constants.strings(constant, names))
                .toList();
        type.addMethod(SingletonClass.getter(
                method,
                ParameterizedTypeName.get(ClassName.get(List.class), item),
                members.constants.list(item, method, items, false)));
    }

    private void addRedact() {
        MethodSpec.Builder redact = SingletonClass.override("redact", ClassMembers.VIEW)
                .addParameter(int.class, "stage")
                .addParameter(ClassMembers.RECORD)
                .addCode("return switch (stage) {\n$>");
        for (int i = 0; i < plan.stages().size(); i++) {
            List<Cut> cuts = plan.stages().get(i).excluded().stream()
                    .map(path -> new Cut(path, null))
                    .toList();
            if (!cuts.isEmpty()) {
                CodeBlock.Builder code = CodeBlock.builder();
                CodeBlock row = new PathWriter(members, members.locals("record")).without(cuts, code);
                MethodSpec.Builder method =
                        ClassMembers.method(ClassMembers.VIEW).addParameter(ClassMembers.RECORD);
                method.addCode(code.addStatement("return $L", row).build());
                redact.addStatement(
                        "case $L -> $L(record)",
                        i,
                        members.helper("without excluded", "The row without what later steps exclude.", method));
            }
        }
        type.addMethod(
                redact.addStatement("default -> record").addCode("$<};\n").build());
    }

    private void addColumnOf(FieldColumns columns) {
        MethodSpec.Builder method = SingletonClass.override("columnOf", ClassName.get(String.class))
                .addParameter(String.class, "field")
                .addParameter(boolean.class, "holdsMap");
        if (columns.flattens()) {
            method.beginControlFlow("if (holdsMap)").addStatement("return null").endControlFlow();
        }
        if (columns.moved().isEmpty()) {
            method.addStatement("return field");
        } else {
            method.addCode("return switch (field) {\n$>");
            columns.moved()
                    .forEach((field, column) -> method.addStatement(
                            "case $L -> $L", JavaLiterals.string(field), JavaLiterals.scalar(column.orElse(null))));
            method.addStatement("default -> field").addCode("$<};\n");
        }
        type.addMethod(method.build());
    }
}
