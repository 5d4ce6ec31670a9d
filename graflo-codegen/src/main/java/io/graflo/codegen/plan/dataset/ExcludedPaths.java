package io.graflo.codegen.plan.dataset;

import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.model.RowPath.Each;
import io.graflo.codegen.model.RowPath.Name;
import io.graflo.codegen.model.RowPath.Segment;
import io.graflo.codegen.model.RowStep;
import io.graflo.codegen.model.RowStepVisitor;
import io.graflo.codegen.model.TransformEffect;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Traces what steps exclude back to where it was in earlier rows. In doubt it takes too much, never too little. */
final class ExcludedPaths implements RowStepVisitor {
    private static final Each EACH = new Each();
    private static final List<Segment> EVERYTHING = List.of(EACH);

    /** One method has to drop them all. */
    private static final int MAX_PATHS = 1_000;

    private Set<List<Segment>> paths = new LinkedHashSet<>();

    /** The paths into a row that enters the step that was traced last. */
    List<List<Segment>> paths() {
        return List.copyOf(paths);
    }

    /** Those of the run's inputs that hold something excluded, or null if nothing at all is excluded. */
    @Nullable
    Set<String> readBy(RowStep.Transforms run) {
        Set<String> fields = new TreeSet<>();
        run.effects().forEach(effect -> fields.addAll(effect.arguments()));
        fields.removeIf(field ->
                FieldPath.readsOf(field).noneMatch(read -> paths.stream().anyMatch(path -> overlap(path, read))));
        return paths.isEmpty() ? null : fields;
    }

    @Override
    public void exclude(RowStep.Exclude exclude) {
        exclude.paths().forEach(path -> add(path.segments()));
    }

    @Override
    public void pluck(RowStep.Pluck pluck) {
        List<List<Segment>> after = paths();
        paths.clear();
        after.forEach(path -> beforePluck(path, pluck));
    }

    @Override
    public void flatten(RowStep.Flatten flatten) {
        for (List<Segment> path : paths()) {
            if (path.get(0) instanceof Name name) {
                beforeFlatten(List.of(), name.text(), rest(path), flatten.separator());
            } else {
                add(EVERYTHING);
            }
        }
    }

    @Override
    public void transforms(RowStep.Transforms run) {
        for (int i = run.steps().size() - 1; i >= 0; i--) {
            beforeTransform(run.steps().get(i).effect());
        }
    }

    @Override
    public void keep(RowStep.Keep step) {}

    @Override
    public void slice(RowStep.Slice step) {}

    @Override
    public void batch(RowStep.Batch step) {}

    private void beforePluck(List<Segment> path, RowStep.Pluck pluck) {
        for (RowStep.Member member : pluck.members()) {
            if (startsWith(path, member.name().text())) {
                add(join(member.path().segments(), member.path().hasWildcard() ? List.of() : rest(path)));
            }
        }
        List<Segment> elements = pluck.path().segments();
        add(join(elements, path));
        if (!elements.isEmpty() && !elements.get(elements.size() - 1).equals(EACH)) {
            add(join(join(elements, EVERYTHING), path));
        }
        // An element that is no map has become the field 'value'.
        if (!elements.isEmpty() && startsWith(path, "value")) {
            add(elements);
        }
    }

    /** A key may hold the separator itself, so each way of cutting the name counts. */
    private void beforeFlatten(List<Segment> start, String name, List<Segment> end, String separator) {
        if (start.size() == ManifestLimits.DESCENDS) {
            add(start);
            return;
        }
        add(join(join(start, List.of(new Name(name))), end));
        for (int at = name.indexOf(separator);
                at >= 0 && !paths.contains(EVERYTHING);
                at = name.indexOf(separator, at + 1)) {
            beforeFlatten(
                    join(start, List.of(new Name(name.substring(0, at)))),
                    name.substring(at + separator.length()),
                    end,
                    separator);
        }
    }

    private void beforeTransform(TransformEffect effect) {
        if (effect.unnamed().renamed() && !paths.isEmpty()) {
            add(EVERYTHING);
        }
        for (List<Segment> path : paths()) {
            effect.transfers()
                    .filter(move -> startsWith(path, move.to()))
                    .flatMap(move -> FieldPath.readsOf(move.from()))
                    .forEach(from -> add(join(from, rest(path))));
        }
    }

    /** Whether what is read holds something that the path excludes, or is within it. */
    private static boolean overlap(List<Segment> path, List<Segment> read) {
        return IntStream.range(0, Math.min(path.size(), read.size()))
                .allMatch(i -> path.get(i).equals(EACH) || path.get(i).equals(read.get(i)));
    }

    /** An index stands for every item, since dropping one item moves the others. */
    private void add(List<Segment> path) {
        if (path.isEmpty() || path.equals(EVERYTHING) || paths.size() == MAX_PATHS) {
            paths = new LinkedHashSet<>(Set.of(EVERYTHING));
        } else if (!paths.contains(EVERYTHING)) {
            paths.add(path.stream()
                    .limit(ManifestLimits.DESCENDS)
                    .map(segment -> segment instanceof RowPath.Index ? EACH : segment)
                    .toList());
        }
    }

    private static boolean startsWith(List<Segment> path, String field) {
        return path.get(0).equals(EACH) || path.get(0).equals(new Name(field));
    }

    private static List<Segment> rest(List<Segment> path) {
        return path.subList(1, path.size());
    }

    static List<Segment> join(List<Segment> first, List<Segment> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
