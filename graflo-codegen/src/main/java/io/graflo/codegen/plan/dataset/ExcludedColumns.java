package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowPath.Segment;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.Transform;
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
final class ExcludedColumns {
    private static final String ANY = ".*";

    private Set<List<String>> paths = new LinkedHashSet<>();

    private ExcludedColumns() {}

    /** The paths, with a regular expression for each name or index. */
    static List<List<String>> of(List<RowStep> steps) {
        ExcludedColumns excluded = new ExcludedColumns();
        steps.forEach(excluded::follow);
        return List.copyOf(excluded.paths);
    }

    private void follow(RowStep step) {
        if (step instanceof RowStep.Exclude exclude) {
            // Dropping an item moves the others up, so an index says nothing of a stored list.
            exclude.paths().stream()
                    .filter(path -> path.segments().stream().noneMatch(RowPath.Index.class::isInstance))
                    .forEach(path -> paths.add(patterns(path.segments())));
        } else if (step instanceof RowStep.Pluck pluck) {
            Set<List<String>> before = paths;
            paths = new LinkedHashSet<>();
            before.forEach(path -> pluck(path, pluck));
        } else if (step instanceof RowStep.Flatten flatten) {
            List.copyOf(paths).forEach(path -> flatten(path, escape(flatten.separator())));
        } else if (step instanceof RowStep.Transforms run) {
            run.steps().forEach(this::transform);
        }
    }

    private void pluck(List<String> path, RowStep.Pluck pluck) {
        List<String> elements = patterns(pluck.path().segments());
        for (List<String> prefix : List.of(elements, join(elements, List.of(ANY)))) {
            if (path.size() > prefix.size() && overlap(path, prefix)) {
                paths.add(path.subList(prefix.size(), path.size()));
            }
        }
        for (RowStep.Member member : pluck.members()) {
            List<String> from = patterns(member.path().segments());
            if (overlap(path, from)) {
                List<String> rest = member.path().hasWildcard() || path.size() <= from.size()
                        ? List.of()
                        : path.subList(from.size(), path.size());
                paths.add(join(List.of(escape(member.name().text())), rest));
            }
        }
    }

    /** A list ends the joining, and may stand anywhere on the path. */
    private void flatten(List<String> path, String separator) {
        for (int joined = 2; joined < path.size(); joined++) {
            paths.add(
                    join(List.of(String.join(separator, path.subList(0, joined))), path.subList(joined, path.size())));
        }
        paths.add(List.of(String.join(separator, path) + "(" + separator + ".*)?"));
    }

    private void transform(Transform step) {
        if (step instanceof Transform.Rename rename) {
            for (List<String> path : List.copyOf(paths)) {
                rename.moves().stream()
                        .filter(move -> path.get(0).equals(escape(move.from().text())))
                        .forEach(move ->
                                paths.add(join(List.of(escape(move.to().text())), path.subList(1, path.size()))));
            }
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
