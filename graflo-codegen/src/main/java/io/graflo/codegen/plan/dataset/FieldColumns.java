package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.RowStepVisitor;
import io.graflo.codegen.model.TransformEffect;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which column holds each field of the source unchanged, so that a type which the source gives the field holds for it.
 *
 * @param moved the fields that are no column of their own name, each with the column that it is, if any
 * @param flattens whether a field that holds a map becomes other columns
 */
public record FieldColumns(Map<String, Optional<String>> moved, boolean flattens) {
    /** Null if the steps can change fields that they do not name. */
    static @Nullable FieldColumns of(List<RowStep> steps, List<RowPath> ignored) {
        Tracer tracer = new Tracer();
        steps.forEach(step -> step.accept(tracer));
        tracer.drop(ignored);
        return tracer.known ? new FieldColumns(tracer.moved, tracer.flattens) : null;
    }

    private static final class Tracer implements RowStepVisitor {
        private final Map<String, Optional<String>> moved = new LinkedHashMap<>();
        private boolean flattens;
        private boolean known = true;

        @Override
        public void transforms(RowStep.Transforms run) {
            run.effects().forEach(this::follow);
        }

        @Override
        public void exclude(RowStep.Exclude exclude) {
            drop(exclude.paths());
        }

        @Override
        public void flatten(RowStep.Flatten step) {
            flattens = true;
        }

        @Override
        public void pluck(RowStep.Pluck step) {
            known = false;
        }

        @Override
        public void batch(RowStep.Batch step) {
            known = false;
        }

        @Override
        public void keep(RowStep.Keep step) {}

        @Override
        public void slice(RowStep.Slice step) {}

        private void drop(List<RowPath> paths) {
            for (RowPath path : paths) {
                String field = path.field();
                if (field == null) {
                    known = false;
                } else if (path.segments().size() == 1) {
                    lose(field);
                }
            }
        }

        private void follow(TransformEffect effect) {
            known &= !effect.unnamed().written();
            Map<String, Optional<String>> moves = new LinkedHashMap<>();
            for (TransformEffect.Move move : effect.moves()) {
                // Of two sources with one target, either may be the one that is there.
                boolean certain = effect.guard().isEmpty()
                        && effect.moves().stream()
                                        .filter(other -> other.to().equals(move.to()))
                                        .count()
                                == 1;
                sources(move.from())
                        .forEach(field -> moves.put(field, certain ? Optional.of(move.to()) : Optional.empty()));
            }
            effect.transfers().forEach(move -> lose(move.to()));
            effect.results().forEach(this::lose);
            moved.putAll(moves);
        }

        private void lose(String name) {
            sources(name).forEach(field -> moved.put(field, Optional.empty()));
        }

        /** The source's fields that now have that name. */
        private List<String> sources(String name) {
            List<String> fields = new ArrayList<>(moved.containsKey(name) ? List.of() : List.of(name));
            moved.forEach((field, column) -> column.filter(name::equals).ifPresent(same -> fields.add(field)));
            return fields;
        }
    }
}
