package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.model.Transform;
import io.graflo.runtime.dataset.Write;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Plans how a record's parent key is found without any plucked row: the members of a {@code pluck} go alone through
 * those later steps that have a part in the key.
 */
final class ParentKey {
    /** In any case, since learned names may be put in lower case. */
    private final Set<String> needed = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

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
        Deque<RowAction> actions = new ArrayDeque<>();
        for (int i = plucked.size() - 1; i >= 0 && !columns.isEmpty(); i--) {
            key.before(plucked.get(i)).ifPresent(actions::addFirst);
        }
        return List.copyOf(actions);
    }

    private Optional<RowAction> before(RowStep step) {
        if (step instanceof RowStep.Pluck pluck) {
            List<RowStep.Member> members = pluck.members().stream()
                    .filter(member -> needs(member.name()))
                    .toList();
            needed.clear();
            needsAll = members.stream().anyMatch(member -> member.path().field() == null);
            members.forEach(member -> Stream.ofNullable(member.path().field()).forEach(needed::add));
            return Optional.of(new RowAction.Plain(new RowStep.Pluck(pluck.place(), pluck.path(), members)));
        } else if (step instanceof RowStep.Flatten flatten
                && (needsAll || needed.stream().anyMatch(name -> name.contains(flatten.separator())))) {
            needsAll = true;
            return Optional.of(new RowAction.Plain(flatten));
        } else if (step instanceof RowStep.Transforms run) {
            return transforms(run);
        }
        return Optional.empty();
    }

    private Optional<RowAction> transforms(RowStep.Transforms run) {
        Deque<Transform> kept = new ArrayDeque<>();
        for (int i = run.steps().size() - 1; i >= 0; i--) {
            Transform step = run.steps().get(i);
            if (writes(step, name -> needsAll || needed.contains(name))) {
                kept.addFirst(step);
                needsAll |= SourceReads.readsAll(step);
                SourceReads.fieldsOf(step).forEach(needed::add);
            }
        }
        if (kept.isEmpty()) {
            return Optional.empty();
        }
        RowStep.Transforms slice = RowStep.Transforms.of(run.resource().name(), List.copyOf(kept), false, true);
        return Optional.of(new RowAction.Transforms(slice, PipelinePlanner.plan(slice), null));
    }

    /** Whether the step may change a field whose name passes the test. */
    static boolean writes(Transform step, Predicate<String> fields) {
        if (step instanceof Transform.Rename rename) {
            return rename.moves().stream()
                    .anyMatch(move -> fields.test(move.to().text())
                            || fields.test(move.from().text()));
        }
        return !(step instanceof Transform.OnValues values)
                || values.calls().stream()
                        .anyMatch(call -> call.targets().isEmpty()
                                || call.targets().stream().map(Token::text).anyMatch(fields));
    }

    private boolean needs(Token field) {
        return needsAll || needed.contains(field.text());
    }
}
