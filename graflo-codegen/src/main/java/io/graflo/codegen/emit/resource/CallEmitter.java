package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import io.graflo.codegen.emit.call.CallExpression;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.java.WarningSuppressions;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.plan.PlanAction;
import io.graflo.runtime.cast.Results;
import io.graflo.runtime.cast.Step;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.List;

/** Writes the helper around a function: it skips missing inputs, fits the result and records a failure. */
final class CallEmitter {
    private final ClassMembers members;

    CallEmitter(ClassMembers members) {
        this.members = members;
    }

    /** An expression that makes the call on these fields. */
    CodeSnippet call(PlanAction.Call call, List<CodeSnippet> fields) {
        FunctionRef function = call.step().function();
        NameAllocator locals = members.locals("step", "cast", "result", "invalid", "e");
        MethodSpec.Builder method = ClassMembers.method(ClassName.OBJECT);
        List<CodeSnippet> inputs = new ArrayList<>();
        for (int i = 1; i <= fields.size(); i++) {
            String name = locals.claim(fields.size() == 1 ? "input" : "input" + i);
            method.addParameter(Object.class, name);
            inputs.add(CodeSnippet.of("$L", name));
        }
        StatementBlock body = new StatementBlock();
        CodeSnippet missing = CodeSnippet.any(inputs.stream()
                .map(input -> CodeSnippet.compound("$L == $T.MISSING", input, Fields.class))
                .toList());
        if (call.failFast()) {
            body.when(missing, "throw step.missing($L)", CodeSnippet.list(inputs));
        } else {
            body.when(missing, "return $T.MISSING", Fields.class);
        }
        if (function == null) {
            body.statement("return $T.valueOf($L)", Fields.class, inputs.get(0));
        } else {
            invoke(call, inputs, locals, method, body);
        }
        String helper = members.helper(
                function == null ? "dress" : "call " + function.foo().text(),
                function == null ? "Passes a value on." : javadoc(function),
                method.addParameter(Step.class, "step")
                        .addParameter(ClassMembers.CAST)
                        .addCode(body.build().code()));
        List<String> named = call.site().inputs().isEmpty()
                ? call.site().targets()
                : call.site().inputs();
        String hint = (function == null ? "dress" : function.foo().text()) + " "
                + named.stream().findFirst().orElse("");
        return CodeSnippet.of("$L($L,$W$L,$Wcast)", helper, CodeSnippet.list(fields), members.step(call.site(), hint));
    }

    /** An expression that converts a declared field. */
    CodeSnippet convert(PlanAction.ConvertField convert, CodeSnippet field) {
        PropertyType item = convert.type().itemType();
        return CodeSnippet.of(
                "$L.convert($T.$L, $L,$W$L,$Wcast)",
                members.step(convert.site(), "convert " + convert.type().name()),
                PropertyType.class,
                convert.type().type(),
                item == null ? CodeBlock.of("null") : CodeBlock.of("$T.$L", PropertyType.class, item),
                field);
    }

    /** The name of the method that gives a key transform its new names. */
    String keyFunction(TransformStep.OnKeys step) {
        CallExpression invocation = CallExpression.of(
                members.bound.function(step),
                List.of(CodeBlock.of("name")),
                false,
                members.constants,
                members.locals("name"),
                invalid ->
                        CodeBlock.builder().addStatement("return $L", invalid).build());
        MethodSpec.Builder method = ClassMembers.method(ClassName.OBJECT)
                .addParameter(Object.class, "name")
                .addException(Exception.class)
                .addCode(invocation.setup())
                .addStatement("return $L", invocation.result());
        method.addAnnotations(WarningSuppressions.of(invocation.suppressions()));
        return members.helper("rename by " + step.function().foo().text(), javadoc(step.function()), method);
    }

    private void invoke(
            PlanAction.Call call,
            List<CodeSnippet> inputs,
            NameAllocator locals,
            MethodSpec.Builder method,
            StatementBlock body) {
        CodeBlock shown = call.call().wholeView()
                ? CodeBlock.of("")
                : CodeBlock.of(", $L", CodeSnippet.list(inputs).code());
        int targets = call.call().targets().size();
        boolean spread = call.step().spread() && targets > 0;
        CallExpression invocation = CallExpression.of(
                members.bound.function(call.call()),
                inputs.stream()
                        .map(input -> CodeBlock.of("$T.valueOf($L)", Fields.class, input.code()))
                        .toList(),
                spread,
                members.constants,
                locals,
                invalid -> CodeBlock.builder()
                        .addStatement("return step.fail(cast, $L$L)", invalid, shown)
                        .build());
        CodeBlock result = invocation.result();
        if (targets == 0) {
            result = CodeBlock.of("$T.entries($L)", Results.class, result);
        } else if (targets > 1 && spread) {
            result = CodeBlock.of("$T.several($L, $L)", Results.class, result, targets);
        } else if (spread && invocation.mayBeList()) {
            result = CodeBlock.of("$T.one($L)", Results.class, result);
        }
        // The JIT compiler leaves out a branch that is never taken, but no catch block. A call in that would make the
        // cast escape, and so be allocated for every record.
        body.statement("$T result", Object.class)
                .begin("try")
                .add(CodeSnippet.of("$L", invocation.setup()))
                .statement("result = $L", result)
                .next("catch ($T e)", Exception.class)
                .statement("result = e")
                .end()
                .statement("return $T.failed(result) ? step.fail(cast, result$L) : result", Results.class, shown);
        method.addAnnotations(WarningSuppressions.of(invocation.suppressions()));
    }

    private static String javadoc(FunctionRef function) {
        return "Calls "
                + CommentText.code(
                        function.module().text() + "." + function.foo().text()) + ".";
    }
}
