package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import io.graflo.codegen.java.CommentText;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.MethodFrame;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.codegen.plan.VisitRetention;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.cast.DescendItems;
import io.graflo.runtime.cast.VerticesByKey;
import io.graflo.runtime.input.Fields;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Writes the two methods of a descend: one that visits an item, and one that fills an array with the visits of all. Each
 * descend has a loop of its own, since the JIT compiler could not inline the calls in a shared one.
 *
 * @param parameters those of a visit: the item, its key under {@code any_key}, its position, outer values and the cast
 * @param visit what a visit gives
 */
record DescendEmitter(
        ClassMembers members, LevelPlan plan, MethodFrame frame, List<ParameterSpec> parameters, TypeName visit) {
    private static final String LIST = """
            $visit:T[] $visits:L = new $element:T[$items:L.size()]$dimension:L;
            for (int $i:L = 0; $i:L < $visits:L.length; $i:L++) {$>
            $[$visits:L[$i:L] = $one:L($items:L.get($i:L), $i:L,$W$rest:L);
            $]$<}
            """;

    private static final String ANY_KEY = """
            var $entries:L = $field:L.entrySet();
            $array:T $visits:L = $newArray:L;
            int $next:L = 0;
            for ($entryClass:T<$string:T, ?> $entry:L : $entries:L) {$>
            $string:T label = $entry:L.getKey();
            $keepKey:L$list:T<?> $items:L = $itemsClass:T.asList($entry:L.getValue());
            if ($items:L == null) {$>
            $[$visits:L[$next:L++] = $one:L($entry:L.getValue(), label, -1,$W$rest:L);
            $]$<} else {$>
            for (int $i:L = 0; $i:L < $items:L.size(); $i:L++) {$>
            $[$visits:L[$next:L++] = $one:L($items:L.get($i:L), label, $i:L,$W$rest:L);
            $]$<}$<
            }$<
            }
            """;

    /** The type of the array. */
    TypeName array() {
        return plan.keeping().hasLoop() ? filled() : visit;
    }

    /**
     * The name of the method for all items. It takes the field, the outer values and the cast.
     *
     * @param steps the statements of a visit, which end in a return
     */
    String write(CodeBlock steps) {
        if (plan.keeping() == VisitRetention.VERTEX) {
            return visitOne(steps);
        }
        boolean list = plan.shape() != null && !plan.isOneObject();
        boolean anyKey = plan.node().anyKey();
        List<ParameterSpec> rest = parameters.subList(anyKey ? 3 : 2, parameters.size());
        Map<String, Object> names = new HashMap<>(Map.of(
                "itemsClass",
                DescendItems.class,
                "list",
                List.class,
                "entryClass",
                Map.Entry.class,
                "string",
                String.class));
        NameAllocator locals =
                members.locals(rest.stream().map(ParameterSpec::name).toArray(String[]::new));
        List.of("items", "visits", "i", "entries", "entry", "next")
                .forEach(name -> names.put(name, locals.claim(name)));
        names.put("field", locals.claim(anyKey ? "fields" : list ? "list" : "field"));
        names.putAll(Map.of("visit", visit, "element", element(), "dimension", dimension(), "array", filled()));
        names.put("one", visitOne(steps));
        names.put("rest", rest.stream().map(ParameterSpec::name).collect(Collectors.joining(", ")));

        TypeName field = anyKey ? ClassMembers.VIEW : parameters.get(0).type();
        CodeBlock.Builder code = CodeBlock.builder();
        if (anyKey) {
            boolean byKey = plan.keeping() == VisitRetention.VERTICES_BY_KEY;
            Object entries = names.get("entries");
            names.put("keepKey", byKey ? named("$visits:L[$next:L++] = label;\n", names) : "");
            names.put(
                    "newArray",
                    byKey
                            ? CodeBlock.of("$T.newArray($L)", VerticesByKey.class, entries)
                            : CodeBlock.of(
                                    "new $T[$T.count($L)]$L", element(), DescendItems.class, entries, dimension()));
            code.addNamed(ANY_KEY, names);
        } else if (plan.shape() == null) {
            CodeBlock value = CodeBlock.of("$T.valueOf($L)", Fields.class, names.get("field"));
            code.addNamed("$list:T<?> $items:L = $itemsClass:T.asList($field:L);\nif ($items:L == null) {\n$>", names)
                    .addStatement("return $L", single(value, names))
                    .add("$<}\n")
                    .addNamed(LIST, names);
        } else if (list) {
            field = ParameterizedTypeName.get(ClassName.get(List.class), WildcardTypeName.subtypeOf(field));
            code.addNamed("var $items:L = $itemsClass:T.of($field:L);\n" + LIST, names);
        }
        code.addStatement(
                "return $L",
                plan.isOneObject() ? single(named("$field:L", names), names) : finished(named("$visits:L", names)));
        return members.helper(
                "visit each " + plan.itemName(),
                "Visits each item of " + place(),
                ClassMembers.method(array())
                        .addParameter(field, String.valueOf(names.get("field")))
                        .addParameters(rest)
                        .addCode(code.build()));
    }

    /** The method that runs the steps on an item that is not null, and says where their failures happened. */
    private String visitOne(CodeBlock steps) {

        MethodSpec.Builder method = ClassMembers.method(visit)
                .addParameters(parameters)
                .beginControlFlow("if ($N == null)", parameters.get(0))
                .addStatement("return $L", plan.keeping() == VisitRetention.INNER ? none() : "null")
                .endControlFlow()
                .addStatement("int mark = cast.mark()");
        if (plan.canReject()) {
            String rejection = frame.newName("rejection");
            method.beginControlFlow("try")
                    .addCode(steps)
                    .nextControlFlow("catch ($T $L)", RecordRejectedException.class, rejection)
                    .addStatement("throw $T.locate($L, $L)", DescendItems.class, rejection, pathStep(plan))
                    .endControlFlow();
        } else {
            method.addCode(steps);
        }
        return members.helper("visit " + plan.itemName(), "Runs the steps on one item of " + place(), method);
    }

    /**
     * The statements that end a visit. They stand in no finally block, since the JIT compiler inlines no call there, and
     * the cast would then be allocated for every record.
     */
    static CodeBlock leave(LevelPlan plan, Object result) {
        return CodeBlock.of("cast.locate(mark, $L);\n$[return $L;\n$]", pathStep(plan), result);
    }

    private static CodeBlock pathStep(LevelPlan plan) {
        Object key =
                plan.node().anyKey() ? "label" : JavaLiterals.scalar(plan.node().key());
        return CodeBlock.of("$L, $L", key, plan.keeping() == VisitRetention.VERTEX ? -1 : "position");
    }

    /** The array for a value that is no list. */
    private CodeBlock single(CodeBlock value, Map<String, Object> names) {
        CodeBlock call = CodeBlock.of("$L($L, -1,$W$L)", names.get("one"), value, names.get("rest"));
        return plan.keeping() == VisitRetention.INNER ? call : finished(CodeBlock.of("new $T[] {$L}", visit, call));
    }

    private CodeBlock finished(CodeBlock visits) {
        return switch (plan.keeping()) {
            case OBJECTS -> CodeBlock.of("$T.withoutNulls($L)", DescendItems.class, visits);
            case INNER -> CodeBlock.of("$T.joined($L, $L)", DescendItems.class, visits, none());
            case VERTEX, VERTICES, VERTICES_BY_KEY -> visits;
        };
    }

    /** Not in code font, in which Error Prone would take it for a misspelled parameter. */
    private String place() {
        return "'" + CommentText.javadoc(plan.node().location()) + "'.";
    }

    private TypeName filled() {
        return ArrayTypeName.of(plan.keeping() == VisitRetention.VERTICES_BY_KEY ? ClassName.OBJECT : visit);
    }

    private CodeBlock none() {
        return CodeBlock.of("new $T[0]", element());
    }

    private TypeName element() {
        return visit instanceof ArrayTypeName array ? array.componentType() : visit;
    }

    private String dimension() {
        return visit instanceof ArrayTypeName ? "[]" : "";
    }

    private static CodeBlock named(String format, Map<String, Object> names) {
        return CodeBlock.builder().addNamed(format, names).build();
    }
}
