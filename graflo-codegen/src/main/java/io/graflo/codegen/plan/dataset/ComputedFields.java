package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.RowStepVisitor;
import io.graflo.codegen.model.TransformEffect;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the fields of the finished rows that hold what a call returned or the manifest set, rather than what the source
 * wrote, each with the fields and paths that it was computed from.
 */
final class ComputedFields implements RowStepVisitor {
    /** An argument that is no field: the whole row. */
    private static final String ALL = "*";

    private final Map<String, List<String>> fields = new LinkedHashMap<>();

    private ComputedFields() {}

    static Map<String, List<String>> of(List<RowStep> steps) {
        ComputedFields computed = new ComputedFields();
        steps.forEach(step -> step.accept(computed));
        return computed.fields;
    }

    @Override
    public void transforms(RowStep.Transforms run) {
        for (TransformEffect effect : run.effects()) {
            Map<String, List<String>> written = new LinkedHashMap<>();
            effect.transfers()
                    .forEach(move -> FieldPath.readsOf(move.from()).forEach(path -> carry(path, move.to(), written)));
            // Where a guard skips the step, its results are what the source wrote.
            List<String> arguments = effect.unnamed().read()
                    ? List.of(ALL)
                    : Stream.concat(
                                    effect.arguments().stream(),
                                    effect.guard().isEmpty() ? Stream.<String>empty() : effect.results().stream())
                            .flatMap(name -> fields.getOrDefault(name, List.of(name)).stream())
                            .distinct()
                            .toList();
            effect.results().forEach(result -> written.put(result, arguments));
            effect.moves().forEach(move -> fields.remove(move.from()));
            fields.putAll(written);
        }
    }

    @Override
    public void pluck(RowStep.Pluck pluck) {
        Map<String, List<String>> carried = new LinkedHashMap<>();
        pluck.members()
                .forEach(member -> carry(member.path().segments(), member.name().text(), carried));
        fields.clear();
        fields.putAll(carried);
    }

    @Override
    public void exclude(RowStep.Exclude step) {}

    @Override
    public void keep(RowStep.Keep step) {}

    @Override
    public void slice(RowStep.Slice step) {}

    @Override
    public void flatten(RowStep.Flatten step) {}

    @Override
    public void batch(RowStep.Batch step) {}

    private void carry(List<RowPath.Segment> from, String to, Map<String, List<String>> carried) {
        if (!from.isEmpty() && from.get(0) instanceof RowPath.Name name) {
            Optional.ofNullable(fields.get(name.text())).ifPresent(arguments -> carried.put(to, arguments));
        }
    }
}
