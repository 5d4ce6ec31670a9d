package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.TypeName;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.MethodFrame;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.codegen.plan.PlannedValue;
import io.graflo.codegen.plan.VisitRetention;
import io.graflo.runtime.cast.VerticesByKey;
import java.util.List;
import java.util.function.Function;

/**
 * How the code of an enclosing level walks the visits of a nested one.
 *
 * @param item what one visit gives
 */
record NestedVisitCode(LevelEmitter level, TypeName item) {
    /** The heads of the loops, each with its brace open, in which {@code visit} is one visit after the other. */
    List<CodeSnippet> loops(CodeSnippet all, Names names) {
        return switch (level.plan().keeping()) {
            case INNER, VERTEX -> List.of();
            case OBJECTS, VERTICES ->
                List.of(CodeSnippet.of("for ($T $L : $L) {\n$>", item, names.visit, all)
                        .plus(25));
            case VERTICES_BY_KEY ->
                List.of(
                        CodeSnippet.of(
                                "for (var $1L = new $2T<$3T>($4L); $1L.hasKey(); ) {\n$>$5T $6L = $1L.nextKey();\n",
                                names.walk,
                                VerticesByKey.class,
                                item,
                                all,
                                String.class,
                                names.key),
                        CodeSnippet.of(
                                "while ($1L.hasItem()) {\n$>$2T $3L = $1L.nextVertex();\n",
                                names.walk,
                                item,
                                names.visit));
        };
    }

    /** The expression, inside those loops, for a value that the visit kept. */
    CodeSnippet kept(PlannedValue value, Names names) {
        if (level.plan().keeping() == VisitRetention.OBJECTS) {
            return level.values().from(names.visit + ".", value);
        }
        return CodeSnippet.of("$L", value.op() == PlannedValue.Op.KEY ? names.key : names.visit);
    }

    /** The names of the loop variables in that frame. A second walk, inside the first, has others. */
    Names names(MethodFrame frame, boolean second) {
        LevelPlan plan = level.plan();
        Function<String, String> name =
                hint -> frame.innerName(List.of(plan, second, hint), (second ? "other " : "") + hint);
        return plan.keeping() == VisitRetention.VERTICES_BY_KEY
                ? new Names(name.apply(plan.itemName()), name.apply("by key"), name.apply("key"))
                : new Names(name.apply(plan.itemName()), "", "");
    }

    /** The loop variables for a visit and, where vertices stand among their keys, for the walk and the key. */
    record Names(String visit, String walk, String key) {}
}
