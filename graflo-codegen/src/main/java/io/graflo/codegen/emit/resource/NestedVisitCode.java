package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.MethodFrame;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.codegen.plan.PlannedValue;
import io.graflo.codegen.plan.VisitRetention;
import io.graflo.runtime.cast.Visit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How the code of an enclosing level makes, holds and walks the visits of a nested one. */
final class NestedVisitCode {
    private final LevelEmitter level;
    private final LevelPlan plan;
    private final CodeBlock visitor;
    private final CodeBlock call;
    private final TypeName item;

    /**
     * Visits that come from that method or constructor.
     *
     * @param visitor a reference to it
     * @param call what precedes the arguments in a call of it
     * @param item what it gives
     */
    NestedVisitCode(LevelEmitter level, CodeBlock visitor, CodeBlock call, TypeName item) {
        this.level = level;
        this.plan = level.plan();
        this.visitor = visitor;
        this.call = call;
        this.item = item;
    }

    /** What one visit gives. */
    TypeName item() {
        return item;
    }

    /** The type of the variable that holds them all. */
    TypeName type() {
        if (plan.keeping() != VisitRetention.VERTICES) {
            return item;
        }
        return plan.isChain()
                ? ParameterizedTypeName.get(ClassName.get(Visit.Group.class), item)
                : ArrayTypeName.of(item);
    }

    /** The expression that runs the level on a field, or under each key of a view, passing it values of that frame. */
    CodeSnippet run(CodeSnippet from, List<CodeSnippet> outers, MethodFrame frame) {
        LevelNode node = plan.node();
        boolean vertices = plan.keeping() == VisitRetention.VERTICES;
        String method =
                node.anyKey() ? (vertices ? "verticesUnderAnyKey" : "underAnyKey") : (vertices ? "vertices" : "each");
        List<CodeSnippet> arguments = new ArrayList<>(List.of(from));
        if (!node.anyKey()) {
            arguments.add(CodeSnippet.of("$L", JavaLiterals.scalar(node.key())));
        }
        arguments.add(CodeSnippet.of("cast"));
        if (outers.isEmpty()) {
            arguments.add(CodeSnippet.of("$L", visitor));
        } else {
            String own = Stream.of("item", "key", "index", "item cast")
                    .map(hint -> frame.innerName(List.of("visitor", hint), hint))
                    .collect(Collectors.joining(", "));
            CodeBlock typed = plan.shape() == null
                    ? CodeBlock.of("")
                    : CodeBlock.of("($T) ", plan.shape().type());
            arguments.add(CodeSnippet.of("($1L) ->$W$2L($4L$1L,$W$3L)", own, call, CodeSnippet.list(outers), typed));
        }
        if (vertices) {
            arguments.add(CodeSnippet.of("$T[]::new", item));
        }
        return CodeSnippet.of("$T.$L($L)", Visit.class, method, CodeSnippet.list(arguments));
    }

    /** The heads of the loops, each with its brace open, in which {@code visit} is one visit after the other. */
    List<CodeSnippet> loops(CodeSnippet all, Names names) {
        return switch (plan.keeping()) {
            case INNER -> List.of();
            case OBJECTS -> List.of(along(all, names.visit));
            case VERTICES ->
                plan.isChain()
                        ? List.of(
                                along(all, names.group),
                                over(CodeSnippet.of("$L.vertices()", names.group), names.visit))
                        : List.of(over(all, names.visit));
        };
    }

    /** The expression, inside those loops, for a value that the visit kept. */
    CodeSnippet kept(PlannedValue value, Names names) {
        if (plan.keeping() != VisitRetention.VERTICES) {
            return level.values().from(names.visit + ".", value);
        }
        return value.op() == PlannedValue.Op.KEY
                ? CodeSnippet.of("$L.key()", names.group)
                : CodeSnippet.of("$L", names.visit);
    }

    /** The names of the loop variables in that frame. A second walk, inside the first, has others. */
    Names names(MethodFrame frame, boolean second) {
        String hint = (second ? "other " : "") + plan.name();
        boolean grouped = plan.keeping() == VisitRetention.VERTICES && plan.isChain();
        return new Names(
                frame.innerName(List.of(plan, second), hint),
                grouped ? frame.innerName(List.of(plan, second, "group"), "group") : "");
    }

    private CodeSnippet along(CodeSnippet chain, String name) {
        return CodeSnippet.of("for ($1T $2L = $3L; $2L != null; $2L = $2L.next()) {\n$>", type(), name, chain)
                .plus(12);
    }

    private CodeSnippet over(CodeSnippet array, String name) {
        return CodeSnippet.of("for ($T $L : $L) {\n$>", item, name, array).plus(25);
    }

    /** The loop variables for a visit and, where vertices are grouped by key, for the group. */
    record Names(String visit, String group) {}
}
