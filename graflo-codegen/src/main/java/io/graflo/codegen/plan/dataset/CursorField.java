package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.RowStepVisitor;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Follows a cursor back to the source, so that a database need send only the records from the stored maximum on. */
final class CursorField implements RowStepVisitor {
    private String field;
    private boolean certain = true;

    private CursorField(String cursor) {
        field = cursor;
    }

    /** The source's field whose value is the cursor of all of a record's rows, or null if that is not certain. */
    static @Nullable String of(List<RowStep> steps, @Nullable String cursor) {
        if (cursor == null) {
            return null;
        }
        CursorField trace = new CursorField(cursor);
        for (int i = steps.size() - 1; i >= 0; i--) {
            steps.get(i).accept(trace);
        }
        return trace.certain ? trace.field : null;
    }

    @Override
    public void transforms(RowStep.Transforms run) {
        certain &= run.effects().stream().noneMatch(effect -> effect.changes(field::equalsIgnoreCase));
    }

    @Override
    public void pluck(RowStep.Pluck pluck) {
        Optional<String> source = pluck.members().stream()
                .filter(member -> member.name().text().equals(field)
                        && member.path().segments().size() == 1)
                .findFirst()
                .map(member -> member.path().field());
        certain &= source.isPresent();
        field = source.orElse(field);
    }

    @Override
    public void flatten(RowStep.Flatten flatten) {
        certain &= !field.contains(flatten.separator());
    }

    @Override
    public void slice(RowStep.Slice step) {
        certain = false;
    }

    @Override
    public void batch(RowStep.Batch step) {
        certain = false;
    }

    @Override
    public void exclude(RowStep.Exclude step) {}

    @Override
    public void keep(RowStep.Keep step) {}
}
