package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.TransformEffect;
import io.graflo.codegen.plan.FilterAnalysis;
import io.graflo.codegen.plan.ResourcePlan;
import io.graflo.runtime.schema.Condition;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Finds the fields of a source's records that a pipeline's steps read as numbers, so that a locale applies to them. */
public final class SourceNumbers {
    private final Set<String> numbers = new TreeSet<>();

    /** The source's name of each field that was renamed. */
    private final Map<String, String> renamed = new HashMap<>();

    /** The fields that no longer hold the source's value. */
    private final Set<String> computed = new HashSet<>();

    private SourceNumbers() {}

    /** The function gives what one run of transforms reads as numbers of the row that enters it. */
    public static List<String> of(PipelinePlan plan, Function<ResourcePlan, List<String>> ofTransforms) {
        SourceNumbers found = new SourceNumbers();
        for (RowAction action : plan.stages().stream()
                .flatMap(stage -> stage.actions().stream())
                .toList()) {
            if (action instanceof RowAction.Transforms run) {
                ofTransforms.apply(run.plan()).forEach(found::add);
                run.step().effects().forEach(found::follow);
            } else if (action.step() instanceof RowStep.Keep filter) {
                found.addCompared(filter.condition());
            }
        }
        return List.copyOf(found.numbers);
    }

    private void add(String field) {
        if (!computed.contains(field)) {
            numbers.add(renamed.getOrDefault(field, field));
        }
    }

    private void addCompared(Condition filter) {
        for (Condition.Comparison test : FilterAnalysis.comparisons(filter)) {
            if (test.value() instanceof Number
                    || (test.value() instanceof List<?> list && list.stream().anyMatch(Number.class::isInstance))) {
                add(test.field());
            }
        }
    }

    private void follow(TransformEffect effect) {
        Map<String, String> before = Map.copyOf(renamed);
        Set<String> computedBefore = Set.copyOf(computed);
        for (TransformEffect.Move move : effect.moves()) {
            renamed.put(move.to(), before.getOrDefault(move.from(), move.from()));
            if (computedBefore.contains(move.from())) {
                computed.add(move.to());
            } else {
                computed.remove(move.to());
            }
        }
        if (effect.guard().isEmpty()) {
            computed.addAll(effect.results());
            effect.copies().forEach(copy -> computed.add(copy.to()));
        }
    }
}
