package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.RowStepVisitor;
import io.graflo.codegen.model.TransformEffect;
import io.graflo.codegen.model.TransformStep;
import io.graflo.runtime.dataset.Write;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Plans how a record's parent key is found without any plucked row: the members of a {@code pluck} go alone through
 * those later steps that have a part in the key.
 */
final class ParentKey implements RowStepVisitor {
    /** In any case, since learned names may be put in lower case. */
    private final Set<String> needed = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    private final Deque<RowAction> actions = new ArrayDeque<>();
    private boolean needsAll;

    private ParentKey() {}

    /** The actions from the first {@code pluck} on. They find the record's cursor too, if it is among the members. */
    static List<RowAction> of(List<RowStep> steps, Write write) {
        List<String> columns = write.parentKey();
        List<RowStep> plucked = steps.stream()
                .dropWhile(step -> !(step instanceof RowStep.Pluck))
                .toList();
        ParentKey key = new ParentKey();
        key.needed.addAll(columns);
        Stream.ofNullable(write.cursor()).forEach(key.needed::add);
        for (int i = plucked.size() - 1; i >= 0 && !columns.isEmpty(); i--) {
            plucked.get(i).accept(key);
        }
        return List.copyOf(key.actions);
    }

    @Override
    public void pluck(RowStep.Pluck pluck) {
        List<RowStep.Member> members = pluck.members().stream()
                .filter(member -> needs(member.name().text()))
                .toList();
        needed.clear();
        needsAll = false;
        members.forEach(member -> need(member.path().segments()));
        actions.addFirst(new RowAction.Plain(new RowStep.Pluck(pluck.place(), pluck.path(), members)));
    }

    @Override
    public void flatten(RowStep.Flatten flatten) {
        if (needsAll || needed.stream().anyMatch(name -> name.contains(flatten.separator()))) {
            needsAll = true;
            actions.addFirst(new RowAction.Plain(flatten));
        }
    }

    @Override
    public void transforms(RowStep.Transforms run) {
        Deque<TransformStep> kept = new ArrayDeque<>();
        for (int i = run.steps().size() - 1; i >= 0; i--) {
            TransformEffect effect = run.steps().get(i).effect();
            if (effect.changes(this::needs)) {
                kept.addFirst(run.steps().get(i));
                needsAll |= effect.unnamed().read();
                effect.reads().forEach(this::need);
            }
        }
        if (!kept.isEmpty()) {
            RowStep.Transforms slice = RowStep.Transforms.of(run.resource().name(), List.copyOf(kept), false, true);
            actions.addFirst(new RowAction.Transforms(slice, PipelinePlanner.plan(slice), null));
        }
    }

    @Override
    public void exclude(RowStep.Exclude step) {}

    @Override
    public void keep(RowStep.Keep step) {}

    @Override
    public void slice(RowStep.Slice step) {}

    @Override
    public void batch(RowStep.Batch step) {}

    private void need(List<RowPath.Segment> path) {
        if (!path.isEmpty() && path.get(0) instanceof RowPath.Name name) {
            needed.add(name.text());
        } else {
            needsAll = true;
        }
    }

    private boolean needs(String field) {
        return needsAll || needed.contains(field);
    }
}
