package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import io.graflo.codegen.emit.call.Invocation;
import io.graflo.codegen.java.Block;
import io.graflo.codegen.java.Comments;
import io.graflo.codegen.java.Scope;
import io.graflo.codegen.java.Snippet;
import io.graflo.codegen.java.Suppressions;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.Transform;
import io.graflo.codegen.plan.Action;
import io.graflo.runtime.cast.Results;
import io.graflo.runtime.cast.Step;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.List;

/** Writes the helper around a function: it skips missing inputs, fits the result and records a failure. */
final class CallEmitter {
    private final Members members;

    CallEmitter(Members members) {
        this.members = members;
    }

    /** An expression that makes the call on these fields. */
    Snippet call(Action.Call call, List<Snippet> fields) {
        FunctionRef function = call.step().function();
        Scope locals = members.locals("step", "cast", "result", "invalid", "e");
        MethodSpec.Builder method = Members.method(ClassName.OBJECT);
        List<Snippet> inputs = new ArrayList<>();
        for (int i = 1; i <= fields.size(); i++) {
            String name = locals.claim(fields.size() == 1 ? "input" : "input" + i);
            method.addParameter(Object.class, name);
            inputs.add(Snippet.of("$L", name));
        }
        Block body = new Block();
        Snippet missing = Snippet.any(inputs.stream()
                .map(input -> Snippet.compound("$L == $T.MISSING", input, Fields.class))
                .toList());
        if (call.failFast()) {
            body.when(missing, "throw step.missing($L)", Snippet.list(inputs));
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
                        .addParameter(Members.CAST)
                        .addCode(body.build().code()));
        List<String> named = call.site().inputs().isEmpty()
                ? call.site().targets()
                : call.site().inputs();
        String hint = (function == null ? "dress" : function.foo().text()) + " "
                + named.stream().findFirst().orElse("");
        return Snippet.of("$L($L,$W$L,$Wcast)", helper, Snippet.list(fields), members.step(call.site(), hint));
    }

    /** An expression that converts a declared field. */
    Snippet convert(Action.ConvertField convert, Snippet field) {
        PropertyType item = convert.type().itemType();
        return Snippet.of(
                "$L.convert($T.$L, $L,$W$L,$Wcast)",
                members.step(convert.site(), "convert " + convert.type().name()),
                PropertyType.class,
                convert.type().type(),
                item == null ? CodeBlock.of("null") : CodeBlock.of("$T.$L", PropertyType.class, item),
                field);
    }

    /** The name of the method that gives a key transform its new names. */
    String keyFunction(Transform.OnKeys step) {
        Invocation invocation = Invocation.of(
                members.bound.function(step),
                List.of(CodeBlock.of("name")),
                false,
                members.constants,
                members.locals("name"),
                invalid ->
                        CodeBlock.builder().addStatement("return $L", invalid).build());
        MethodSpec.Builder method = Members.method(ClassName.OBJECT)
                .addParameter(Object.class, "name")
                .addException(Exception.class)
                .addCode(invocation.setup())
                .addStatement("return $L", invocation.result());
        method.addAnnotations(Suppressions.of(invocation.suppressions()));
        return members.helper("rename by " + step.function().foo().text(), javadoc(step.function()), method);
    }

    private void invoke(Action.Call call, List<Snippet> inputs, Scope locals, MethodSpec.Builder method, Block body) {
        CodeBlock shown = call.call().wholeView()
                ? CodeBlock.of("")
                : CodeBlock.of(", $L", Snippet.list(inputs).code());
        int targets = call.call().targets().size();
        boolean spread = call.step().spread() && targets > 0;
        Invocation invocation = Invocation.of(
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
                .add(Snippet.of("$L", invocation.setup()))
                .statement("result = $L", result)
                .next("catch ($T e)", Exception.class)
                .statement("result = e")
                .end()
                .statement("return $T.failed(result) ? step.fail(cast, result$L) : result", Results.class, shown);
        method.addAnnotations(Suppressions.of(invocation.suppressions()));
    }

    private static String javadoc(FunctionRef function) {
        return "Calls "
                + Comments.code(function.module().text() + "." + function.foo().text()) + ".";
    }
}
