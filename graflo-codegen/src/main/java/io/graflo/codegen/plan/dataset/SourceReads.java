package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowPath.Segment;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.RowStepVisitor;
import io.graflo.codegen.model.TransformEffect;
import io.graflo.codegen.plan.InputPlan;
import io.graflo.codegen.plan.dataset.PipelinePlan.StagePlan;
import io.graflo.runtime.input.NeededField;
import io.graflo.runtime.input.Projection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what a pipeline reads of its source's records. Only a {@code pluck} leaves part of a record unread. */
final class SourceReads {
    private static final Projection NOTHING = Projection.of(List.of());

    private SourceReads() {}

    static InputPlan of(List<StagePlan> stages, RowStep.@Nullable Keep deletedWhen) {
        List<RowAction> actions = stages.stream()
                .takeWhile(stage -> !(stage.step() instanceof RowStep.Batch))
                .flatMap(stage -> stage.actions().stream())
                .toList();
        List<String> slots = actions.stream()
                .dropWhile(action -> action.step() instanceof RowStep.Keep)
                .limit(1)
                .flatMap(action -> action instanceof RowAction.Transforms run
                        ? run.plan().input().recordSlots().stream()
                        : Stream.empty())
                .toList();
        Projection read = projection(actions);
        for (List<Segment> path :
                Stream.ofNullable(deletedWhen).flatMap(SourceReads::pathsOf).toList()) {
            read = with(read, path);
        }
        return new InputPlan(slots, Map.of(), List.of(), read, needs(actions));
    }

    private static Projection projection(List<RowAction> actions) {
        Projection read = NOTHING;
        for (RowAction action : actions) {
            RowStep step = action.step();
            if (step == null || new StepReads(step).all) {
                break;
            }
            for (List<Segment> path : pathsOf(step).toList()) {
                read = with(read, path);
            }
            if (step instanceof RowStep.Pluck) {
                return read;
            }
        }
        return Projection.WHOLE;
    }

    private static Projection with(Projection read, List<Segment> path) {
        if (read.whole() || path.isEmpty() || !(path.get(0) instanceof RowPath.Name name)) {
            return Projection.WHOLE;
        }
        return read.with(
                name.text(), with(read.fields().getOrDefault(name.text(), NOTHING), path.subList(1, path.size())));
    }

    private static Stream<List<Segment>> pathsOf(RowStep step) {
        return new StepReads(step).paths.stream();
    }

    /** What one step reads of its row. */
    private static final class StepReads implements RowStepVisitor {
        private final List<List<Segment>> paths = new ArrayList<>();
        private boolean all;

        StepReads(RowStep step) {
            step.accept(this);
        }

        @Override
        public void transforms(RowStep.Transforms run) {
            for (TransformEffect effect : run.effects()) {
                effect.reads().forEach(paths::add);
                all |= effect.unnamed().read();
            }
        }

        @Override
        public void exclude(RowStep.Exclude exclude) {
            exclude.paths().forEach(path -> paths.add(path.segments()));
        }

        @Override
        public void keep(RowStep.Keep keep) {
            keep.fields().forEach(field -> paths.add(List.of(new RowPath.Name(field.text()))));
        }

        @Override
        public void pluck(RowStep.Pluck pluck) {
            paths.add(pluck.path().segments());
            pluck.members().forEach(member -> paths.add(member.path().segments()));
        }

        @Override
        public void flatten(RowStep.Flatten step) {
            all = true;
        }

        @Override
        public void batch(RowStep.Batch step) {
            all = true;
        }

        @Override
        public void slice(RowStep.Slice step) {}
    }

    /** What the steps read for as long as a row has the record's own names. */
    private static List<NeededField> needs(List<RowAction> actions) {
        Set<NeededField> needs = new LinkedHashSet<>();
        Set<String> written = new HashSet<>();
        Consumer<List<Segment>> need = path -> {
            if (!path.isEmpty() && path.get(0) instanceof RowPath.Name field && !written.contains(field.text())) {
                needs.add(new NeededField(List.of(field.text()), null));
            }
        };
        for (RowAction action : actions) {
            RowStep step = action.step();
            if (step instanceof RowStep.Keep || step instanceof RowStep.Pluck) {
                pathsOf(step).forEach(need);
            } else if (action instanceof RowAction.Transforms run
                    && run.plan().input().leadingKeys().isEmpty()) {
                run.plan().input().needs().stream()
                        .filter(field -> Collections.disjoint(field.anyOf(), written))
                        .forEach(needs::add);
            }
            boolean keepsNames = step instanceof RowStep.Keep || step instanceof RowStep.Exclude;
            if (step instanceof RowStep.Transforms run) {
                keepsNames = true;
                for (TransformEffect effect : run.effects()) {
                    keepsNames &= !effect.unnamed().written();
                    if (keepsNames) {
                        effect.moves().stream()
                                .filter(move -> !move.from().contains("."))
                                .forEach(move -> need.accept(List.of(new RowPath.Name(move.from()))));
                    }
                    written.addAll(effect.results());
                    effect.transfers().forEach(move -> written.add(move.to()));
                }
            }
            if (!keepsNames) {
                break;
            }
        }
        return List.copyOf(needs);
    }
}
