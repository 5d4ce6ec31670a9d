package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowPath.Segment;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.RowStepVisitor;
import io.graflo.codegen.model.TransformEffect;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Traces what steps exclude forward, to where it would be in a finished row. Rows that were stored before the {@code
 * exclude} was written have it there.
 */
final class ExcludedColumns implements RowStepVisitor {
    private static final String ANY = ".*";

    private Set<List<String>> paths = new LinkedHashSet<>();

    /** Whether a step has taken a traced value to a column that cannot be told from others. */
    private boolean lost;

    private ExcludedColumns() {}

    /** The paths, with a regular expression for each name or index. */
    static List<List<String>> of(List<RowStep> steps) {
        ExcludedColumns excluded = new ExcludedColumns();
        steps.forEach(step -> step.accept(excluded));
        return List.copyOf(excluded.paths);
    }

    /** The entries, as written, whose values a later step renames by a function or dresses. */
    static List<String> untraced(List<RowStep> steps) {
        Set<String> entries = new LinkedHashSet<>();
        for (int i = 0; i < steps.size(); i++) {
            for (RowPath path :
                    steps.get(i) instanceof RowStep.Exclude exclude ? exclude.paths() : List.<RowPath>of()) {
                ExcludedColumns one = new ExcludedColumns();
                one.paths.add(patterns(path.segments()));
                steps.stream()
                        .skip(i)
                        .filter(step -> !(step instanceof RowStep.Exclude))
                        .forEach(step -> step.accept(one));
                if (one.lost) {
                    entries.add(path.written().text());
                }
            }
        }
        return List.copyOf(entries);
    }

    @Override
    public void exclude(RowStep.Exclude exclude) {
        // Dropping an item moves the others up, so an index says nothing of a stored list.
        exclude.paths().stream()
                .filter(path -> path.segments().stream().noneMatch(RowPath.Index.class::isInstance))
                .forEach(path -> paths.add(patterns(path.segments())));
    }

    @Override
    public void pluck(RowStep.Pluck pluck) {
        Set<List<String>> before = paths;
        paths = new LinkedHashSet<>();
        before.forEach(path -> afterPluck(path, pluck));
    }

    @Override
    public void flatten(RowStep.Flatten flatten) {
        List.copyOf(paths).forEach(path -> afterFlatten(path, escape(flatten.separator())));
    }

    @Override
    public void transforms(RowStep.Transforms run) {
        run.effects().forEach(this::afterTransform);
    }

    @Override
    public void keep(RowStep.Keep step) {}

    @Override
    public void slice(RowStep.Slice step) {}

    @Override
    public void batch(RowStep.Batch step) {}

    private void afterPluck(List<String> path, RowStep.Pluck pluck) {
        List<String> elements = patterns(pluck.path().segments());
        for (List<String> prefix : List.of(elements, join(elements, List.of(ANY)))) {
            if (path.size() > prefix.size() && overlap(path, prefix)) {
                paths.add(path.subList(prefix.size(), path.size()));
            }
        }
        for (RowStep.Member member : pluck.members()) {
            carry(path, member.path().segments(), member.name().text());
        }
    }

    /** Follows the path into the field that gets the value at that place. */
    private void carry(List<String> path, List<Segment> place, String field) {
        List<String> from = patterns(place);
        if (overlap(path, from)) {
            // Wildcards gather their matches in one list.
            List<String> list = place.contains(new RowPath.Each()) ? List.of(ANY) : List.of();
            List<String> rest =
                    path.size() <= from.size() ? List.of() : join(list, path.subList(from.size(), path.size()));
            paths.add(join(List.of(escape(field)), rest));
        }
    }

    /** A list ends the joining, and may stand anywhere on the path. */
    private void afterFlatten(List<String> path, String separator) {
        for (int joined = 2; joined < path.size(); joined++) {
            paths.add(
                    join(List.of(String.join(separator, path.subList(0, joined))), path.subList(joined, path.size())));
        }
        paths.add(List.of(String.join(separator, path) + "(" + separator + ".*)?"));
    }

    /** Copies are not followed, since their column also holds what is not excluded. */
    private void afterTransform(TransformEffect effect) {
        for (List<String> path : List.copyOf(paths)) {
            lost |= effect.unnamed().renamed()
                    || effect.dressed().stream()
                            .flatMap(FieldPath::readsOf)
                            .anyMatch(from -> overlap(path, patterns(from)));
            effect.moves()
                    .forEach(move -> FieldPath.readsOf(move.from()).forEach(from -> carry(path, from, move.to())));
        }
    }

    /** Whether one path starts with the other. */
    private static boolean overlap(List<String> one, List<String> other) {
        for (int i = 0; i < Math.min(one.size(), other.size()); i++) {
            if (!one.get(i).equals(other.get(i))
                    && !one.get(i).equals(ANY)
                    && !other.get(i).equals(ANY)) {
                return false;
            }
        }
        return true;
    }

    private static List<String> patterns(List<Segment> path) {
        List<String> patterns = new ArrayList<>();
        path.forEach(segment -> patterns.add(segment instanceof RowPath.Name name ? escape(name.text()) : ANY));
        return patterns;
    }

    private static List<String> join(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    static String escape(String text) {
        return text.matches("\\w*") ? text : Pattern.quote(text);
    }
}
