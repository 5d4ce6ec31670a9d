package io.graflo.codegen.plan.dataset;

import static io.graflo.codegen.plan.dataset.ExcludedColumns.escape;

import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowPath.Name;
import io.graflo.codegen.model.RowPath.Segment;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.TableModel;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plans {@code learn.ignore}, which acts on finished rows, and so also on the names that {@code flatten} has made. */
public final class IgnorePlanner {
    private IgnorePlanner() {}

    /** The action for a table whose rows have been through these steps. */
    public static RowAction.Ignore of(TableModel table, List<RowStep> steps) {
        List<String> separators = steps.stream()
                .flatMap(step ->
                        step instanceof RowStep.Flatten flatten ? Stream.of(flatten.separator()) : Stream.empty())
                .distinct()
                .toList();
        boolean anyCase = table.output().columns().lowercase();
        Set<List<Segment>> paths = new LinkedHashSet<>();
        Set<String> names = new LinkedHashSet<>();
        for (RowPath path : table.ignored()) {
            List<Segment> segments = path.segments();
            if (segments.size() > 1 || (separators.isEmpty() && !anyCase)) {
                paths.add(segments);
            } else if (separators.isEmpty()) {
                names.add(regex(segments, ""));
            }
            for (String separator : separators) {
                paths.addAll(intoLists(segments, separator));
                if (segments.stream().noneMatch(RowPath.Index.class::isInstance)) {
                    names.add(regex(segments, escape(separator)) + "(" + escape(separator) + ".*)?");
                }
            }
        }
        return new RowAction.Ignore(
                List.copyOf(paths), names.isEmpty() ? null : (anyCase ? "(?siu)" : "(?s)") + String.join("|", names));
    }

    /** The path through a list that is kept under the joined names before it, if it may lead through one. */
    private static List<List<Segment>> intoLists(List<Segment> path, String separator) {
        List<String> start = path.stream()
                .takeWhile(Name.class::isInstance)
                .map(segment -> ((Name) segment).text())
                .toList();
        return start.size() < 2 || start.size() == path.size()
                ? List.of()
                : List.of(ExcludedPaths.join(
                        List.of(new Name(String.join(separator, start))), path.subList(start.size(), path.size())));
    }

    private static String regex(List<Segment> path, String separator) {
        return path.stream()
                .map(segment -> segment instanceof Name name ? escape(name.text()) : ".+")
                .collect(Collectors.joining(separator));
    }
}
