package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.RowStep;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows a cursor back to the source, so that a database need send only the records from the stored maximum on. */
final class CursorField {
    private CursorField() {}

    /** The source's field whose value is the cursor of all of a record's rows, or null if that is not certain. */
    static @Nullable String of(List<RowStep> steps, @Nullable String cursor) {
        String field = cursor;
        for (int i = steps.size() - 1; i >= 0 && field != null; i--) {
            field = before(steps.get(i), field);
        }
        return field;
    }

    private static @Nullable String before(RowStep step, String field) {
        if (step instanceof RowStep.Pluck pluck) {
            return pluck.members().stream()
                    .filter(member -> member.name().text().equals(field)
                            && member.path().segments().size() == 1)
                    .findFirst()
                    .map(member -> member.path().field())
                    .orElse(null);
        }
        boolean keeps = step instanceof RowStep.Keep
                || step instanceof RowStep.Exclude
                || (step instanceof RowStep.Flatten flatten && !field.contains(flatten.separator()))
                || (step instanceof RowStep.Transforms run
                        && run.steps().stream()
                                .noneMatch(transform -> ParentKey.writes(transform, field::equalsIgnoreCase)));
        return keeps ? field : null;
    }
}
