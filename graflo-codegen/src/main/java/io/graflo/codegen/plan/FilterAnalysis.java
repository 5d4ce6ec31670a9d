package io.graflo.codegen.plan;

import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.VertexType;
import java.util.List;

/** What the planner and the emitter need to know about a filter. */
public final class FilterAnalysis {
    private FilterAnalysis() {}

    /** Its comparisons, at any depth. */
    public static List<Condition.Comparison> comparisons(Condition filter) {
        if (filter instanceof Condition.Comparison comparison) {
            return List.of(comparison);
        }
        return ((Condition.Combination) filter)
                .operands().stream()
                        .flatMap(operand -> comparisons(operand).stream())
                        .toList();
    }

    /** The positions of the properties that it names. */
    public static List<Integer> properties(Condition filter, VertexType type) {
        return comparisons(filter).stream()
                .map(comparison -> type.indexOf(comparison.field()))
                .distinct()
                .toList();
    }

    /** Whether it applies as soon as one of its fields is present, and not only when one is computed or has a value. */
    public static boolean testsNull(Condition filter) {
        return comparisons(filter).stream()
                .map(Condition.Comparison::comparator)
                .anyMatch(test -> test == Condition.Comparator.IS_NULL || test == Condition.Comparator.IS_NOT_NULL);
    }
}
