package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import io.graflo.codegen.bind.BoundArgument;
import io.graflo.codegen.bind.BoundFunction;
import io.graflo.codegen.emit.call.CallExpression;
import io.graflo.codegen.emit.call.JavaValues;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.StatementBlock;
import io.graflo.codegen.java.WarningSuppressions;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.plan.PlanAction;
import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.cast.CallResults;
import io.graflo.runtime.cast.Step;
import io.graflo.runtime.function.Kind;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Writes the helper around a function: it skips missing inputs, fits the result and records a failure. */
record CallEmitter(ClassMembers members) {
    private static final TypeName TEXT = ClassName.get(String.class);

    /** The call itself, if it is on text and cannot fail; else null. */
    @Nullable
    CodeSnippet direct(PlanAction.Call call, List<CodeSnippet> fields) {
        BoundFunction function = call.step().function() == null ? null : members.bound.function(call.call());
        if (function == null
                || !function.hasTextOverload()
                || call.call().targets().size() != 1) {
            return null;
        }
        List<CodeSnippet> arguments = new ArrayList<>();
        for (BoundArgument argument : function.arguments()) {
            if (argument instanceof BoundArgument.Input input
                    && TEXT.equals(fields.get(input.index()).type())) {
                arguments.add(fields.get(input.index()));
            } else if (argument instanceof BoundArgument.Constant constant
                    && (constant.value() == null || constant.value() instanceof String)) {
                arguments.add(CodeSnippet.of("$L", JavaLiterals.scalar(constant.value())));
            } else {
                return null;
            }
        }
        return CodeSnippet.of(
                        "$T.$L($L)", function.owner().name(), function.method().name(), CodeSnippet.list(arguments))
                .typed(TEXT);
    }

    /**
     * An expression that makes the call on these fields.
     *
     * @param present whether none of them can be missing, so that each is passed as its own type
     * @param nullOnFailure whether the result may then have its own type too, and be null if the call fails
     */
    CodeSnippet call(PlanAction.Call call, List<CodeSnippet> fields, boolean present, boolean nullOnFailure) {
        FunctionRef function = call.step().function();
        NameAllocator locals = members.locals("step", "cast", "result", "invalid", "e");
        TypeName type = present && nullOnFailure && function != null ? resultType(call) : null;
        MethodSpec.Builder method = ClassMembers.method(Objects.requireNonNullElse(type, ClassName.OBJECT));
        List<CodeSnippet> inputs = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            String name = locals.claim(fields.size() == 1 ? "input" : "input" + (i + 1));
            CodeSnippet input =
                    CodeSnippet.of("$L", name).typed(present ? fields.get(i).type() : null);
            method.addParameter(input.fieldType(), name);
            inputs.add(input);
        }
        StatementBlock body = new StatementBlock();
        CodeSnippet missing = CodeSnippet.any(inputs.stream()
                .map(input -> CodeSnippet.compound("$L == $T.MISSING", input, Fields.class))
                .toList());
        if (!present && call.failFast()) {
            body.when(missing, "throw step.missing($L)", CodeSnippet.list(inputs));
        } else if (!present) {
            body.when(missing, "return $T.MISSING", Fields.class);
        }
        if (function == null) {
            body.statement("return $L", valueOf(inputs.get(0)));
        } else {
            method.addAnnotations(WarningSuppressions.of(invoke(call, inputs, type, locals, body)));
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
        return CodeSnippet.of("$L($L,$W$L,$Wcast)", helper, CodeSnippet.list(fields), members.step(call.site(), hint))
                .typed(type);
    }

    /** The type of the parameter that takes that input of the call, and no other; or null. */
    @Nullable
    TypeName parameterType(PlanAction.Call call, int input) {
        BoundFunction function = call.step().function() == null ? null : members.bound.function(call.call());
        int position = function == null ? -1 : function.arguments().indexOf(new BoundArgument.Input(input));
        return function == null || position < 0
                ? null
                : function.method().parameters().get(position).type().name();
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
                List.of(CodeSnippet.of("name")),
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

    /** The class of the one value that the call gives, if that is known. */
    private @Nullable TypeName resultType(PlanAction.Call call) {
        JavaMethod method = members.bound.function(call.call()).method();
        if (call.call().targets().size() != 1) {
            return null;
        }
        boolean text = members.bound.function(call.call()).shipped()
                && method.gives().contains(Kind.STRING)
                && Set.of(Kind.NULL, Kind.STRING).containsAll(method.gives());
        return text
                ? TEXT
                : call.step().spread() ? JavaValues.scalarType(method.result()) : JavaValues.knownType(method.result());
    }

    /** Adds the statements around the function, and returns the warnings that they give. */
    private Set<String> invoke(
            PlanAction.Call call,
            List<CodeSnippet> inputs,
            @Nullable TypeName type,
            NameAllocator locals,
            StatementBlock body) {
        BoundFunction function = members.bound.function(call.call());
        CodeBlock shown = call.call().wholeView()
                ? CodeBlock.of("")
                : CodeBlock.of(", $L", CodeSnippet.list(inputs).code());
        UnaryOperator<CodeBlock> fail = problem -> type == null
                ? CodeBlock.builder()
                        .addStatement("return step.fail(cast, $L$L)", problem, shown)
                        .build()
                : CodeBlock.builder()
                        .addStatement("step.fail(cast, $L$L)", problem, shown)
                        .addStatement("return null")
                        .build();
        int targets = call.call().targets().size();
        boolean spread = call.step().spread() && targets > 0;
        CallExpression invocation = CallExpression.of(
                function, inputs.stream().map(CallEmitter::valueOf).toList(), spread, members.constants, locals, fail);
        CodeBlock result = invocation.result();
        if (targets == 0) {
            result = CodeBlock.of("$T.entries($L)", CallResults.class, result);
        } else if (targets > 1 && spread) {
            result = CodeBlock.of("$T.several($L, $L)", CallResults.class, result, targets);
        } else if (spread && invocation.mayBeList() && type == null) {
            result = CodeBlock.of("$T.one($L)", CallResults.class, result);
        }
        // Only a user's function can throw, and a result of a known type is no Invalid.
        boolean mayBeInvalid = function.shipped()
                || (type == null
                        && (!result.equals(invocation.result())
                                || JavaValues.knownType(function.method().result()) == null));
        if (!function.shipped()) {
            body.begin("try");
        }
        body.add(CodeSnippet.of("$L", invocation.setup()));
        if (!mayBeInvalid) {
            body.statement("return $L", result);
        } else if (type == null) {
            body.statement("$T result = $L", Object.class, result)
                    .statement(
                            "return result instanceof $T ? step.fail(cast, result$L) : result", Invalid.class, shown);
        } else {
            body.statement("$T result = $L", Object.class, result)
                    .begin("if (result instanceof $T)", Invalid.class)
                    .add(CodeSnippet.of("$L", fail.apply(CodeBlock.of("result"))))
                    .end()
                    .statement("return ($T) result", type);
        }
        if (!function.shipped()) {
            body.next("catch ($T e)", Exception.class)
                    .add(CodeSnippet.of("$L", fail.apply(CodeBlock.of("e"))))
                    .end();
        }
        return invocation.suppressions();
    }

    private static CodeSnippet valueOf(CodeSnippet input) {
        return input.type() != null ? input : CodeSnippet.of("$T.valueOf($L)", Fields.class, input);
    }

    private static String javadoc(FunctionRef function) {
        return "Calls "
                + CommentText.code(
                        function.module().text() + "." + function.foo().text()) + ".";
    }
}
