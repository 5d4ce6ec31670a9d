package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.Transform;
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
        FieldColumns columns =
                new FieldColumns(new LinkedHashMap<>(), steps.stream().anyMatch(RowStep.Flatten.class::isInstance));
        for (RowStep step : steps) {
            boolean known = !(step instanceof RowStep.Pluck || step instanceof RowStep.Batch)
                    && (!(step instanceof RowStep.Exclude exclude) || columns.drop(exclude.paths()))
                    && (!(step instanceof RowStep.Transforms run)
                            || run.steps().stream().allMatch(columns::follow));
            if (!known) {
                return null;
            }
        }
        return columns.drop(ignored) ? columns : null;
    }

    private boolean drop(List<RowPath> paths) {
        for (RowPath path : paths) {
            String field = path.field();
            if (field == null) {
                return false;
            } else if (path.segments().size() == 1) {
                lose(field);
            }
        }
        return true;
    }

    private boolean follow(Transform step) {
        if (step instanceof Transform.Rename rename) {
            Map<String, Optional<String>> moves = new LinkedHashMap<>();
            rename.moves()
                    .forEach(move -> sources(move.from().text())
                            .forEach(field -> moves.put(
                                    field, Optional.of(move.to().text()).filter(to -> step.guard() == null))));
            rename.moves().forEach(move -> lose(move.to().text()));
            moved.putAll(moves);
            return true;
        } else if (step instanceof Transform.OnValues values) {
            values.calls().forEach(call -> call.targets().forEach(target -> lose(target.text())));
            return values.calls().stream().noneMatch(call -> call.targets().isEmpty() || call.dress());
        }
        return false;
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
