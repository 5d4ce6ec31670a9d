package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.Transform;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds the fields of the finished rows that hold what a call returned, rather than what the source wrote. */
final class Computed {
    private Computed() {}

    static List<String> of(List<RowStep> steps) {
        Set<String> fields = new LinkedHashSet<>();
        for (RowStep step : steps) {
            if (step instanceof RowStep.Transforms run) {
                run.steps().forEach(transform -> follow(transform, fields));
            } else if (step instanceof RowStep.Pluck pluck) {
                List<String> carried = pluck.members().stream()
                        .filter(member -> member.path().segments().size() == 1
                                && fields.contains(member.path().field()))
                        .map(member -> member.name().text())
                        .toList();
                fields.clear();
                fields.addAll(carried);
            }
        }
        return List.copyOf(fields);
    }

    private static void follow(Transform transform, Set<String> fields) {
        if (transform instanceof Transform.OnValues values && values.function() != null) {
            values.calls().forEach(call -> call.targets().forEach(target -> fields.add(target.text())));
        } else if (transform instanceof Transform.Rename rename) {
            List<String> moved = rename.moves().stream()
                    .filter(move -> fields.remove(move.from().text()))
                    .map(move -> move.to().text())
                    .toList();
            fields.addAll(moved);
        }
    }
}
