package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.RowStepVisitor;
import io.graflo.codegen.model.TransformEffect;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the fields of the finished rows that hold what a call returned or the manifest set, rather than what the source wrote. */
final class ComputedFields implements RowStepVisitor {
    private final Set<String> fields = new LinkedHashSet<>();

    private ComputedFields() {}

    static List<String> of(List<RowStep> steps) {
        ComputedFields computed = new ComputedFields();
        steps.forEach(step -> step.accept(computed));
        return List.copyOf(computed.fields);
    }

    @Override
    public void transforms(RowStep.Transforms run) {
        for (TransformEffect effect : run.effects()) {
            List<String> carried = effect.transfers()
                    .filter(move -> FieldPath.readsOf(move.from()).anyMatch(this::isComputed))
                    .map(TransformEffect.Move::to)
                    .toList();
            effect.moves().forEach(move -> fields.remove(move.from()));
            fields.addAll(carried);
            fields.addAll(effect.results());
        }
    }

    @Override
    public void pluck(RowStep.Pluck pluck) {
        List<String> carried = pluck.members().stream()
                .filter(member -> isComputed(member.path().segments()))
                .map(member -> member.name().text())
                .toList();
        fields.clear();
        fields.addAll(carried);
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

    private boolean isComputed(List<RowPath.Segment> path) {
        return !path.isEmpty() && path.get(0) instanceof RowPath.Name name && fields.contains(name.text());
    }
}
