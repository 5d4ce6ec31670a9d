package io.graflo.codegen.model;

import io.graflo.codegen.diagnostic.ManifestLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a field's name leads if the view has no field of that very name. */
public sealed interface FieldPath {
    /** Leads one level up. */
    String UP = "../";
    /** One step down. */
    Pattern SEGMENT = Pattern.compile("(?:^|(?<!^)\\.)(?<name>[^.\\[]++)" + "|\\['(?<quoted>[^']++)']"
            + "|(?<!^)\\[(?<index>0|[1-9][0-9]{0,8})]");
    /**
     * {@code ../id} or {@code $.id}.
     *
     * @param levels how many levels lie between, or {@link #TOP}
     * @param name what is read there, which can be a path again
     */
    record Outer(int levels, String name) implements FieldPath {
        /** As many levels as lead to the top. */
        public static final int TOP = Integer.MAX_VALUE;
    }

    /** {@code actor.login} or {@code tags[0]}: a field, and the names and indexes that lead into it. */
    record Inner(String field, List<RowPath.Segment> below) implements FieldPath {}

    /** The name, and then each field's name in the path that it spells, from the outside in. */
    static Stream<String> namesIn(String name) {
        FieldPath path = of(name);
        Stream<String> parts = Stream.empty();
        if (path instanceof Outer outer) {
            parts = namesIn(outer.name());
        } else if (path instanceof Inner inner) {
            parts = Stream.concat(
                    Stream.of(inner.field()),
                    inner.below().stream()
                            .flatMap(segment ->
                                    segment instanceof RowPath.Name key ? Stream.of(key.text()) : Stream.empty()));
        }
        return Stream.concat(Stream.of(name), parts);
    }

    /** All that a step which names this field can read of a top-level record: the field, and where its path leads. */
    static Stream<List<RowPath.Segment>> readsOf(String name) {
        FieldPath path = of(name);
        Stream<List<RowPath.Segment>> others = Stream.empty();
        if (path instanceof Outer outer) {
            others = readsOf(outer.name());
        } else if (path instanceof Inner inner) {
            others = Stream.of(Stream.concat(Stream.of(new RowPath.Name(inner.field())), inner.below().stream())
                    .toList());
        }
        return Stream.concat(Stream.of(List.of(new RowPath.Name(name))), others);
    }

    /** The path that the name spells, or null. Any text is a name, so one that is no path is no mistake. */
    static @Nullable FieldPath of(String name) {
        int levels = 0;
        while (name.startsWith(UP, levels * UP.length())) {
            levels++;
        }
        if (levels > 0) {
            return outer(levels, name.substring(levels * UP.length()));
        } else if (name.startsWith("$.") || name.startsWith("$['")) {
            return outer(FieldPath.Outer.TOP, name.substring(name.startsWith("$.") ? 2 : 1));
        }
        return inner(name);
    }

    private static @Nullable FieldPath outer(int levels, String name) {
        boolean anchoredAgain = name.startsWith("$.") || name.startsWith("$['") || name.startsWith(UP);
        return name.isEmpty() || anchoredAgain ? null : new FieldPath.Outer(levels, name);
    }

    private static @Nullable FieldPath inner(String name) {
        List<RowPath.Segment> segments = new ArrayList<>();
        Matcher matcher = SEGMENT.matcher(name).useAnchoringBounds(false).useTransparentBounds(true);
        for (int at = 0; at < name.length(); at = matcher.end()) {
            if (segments.size() == ManifestLimits.DESCENDS
                    || !matcher.region(at, name.length()).lookingAt()) {
                return null;
            }
            String index = matcher.group("index");
            segments.add(
                    index != null
                            ? new RowPath.Index(Integer.parseInt(index))
                            : new RowPath.Name(
                                    Objects.requireNonNullElse(matcher.group("name"), matcher.group("quoted"))));
        }
        return !segments.isEmpty()
                        && segments.get(0) instanceof RowPath.Name field
                        && !field.text().equals(name)
                ? new FieldPath.Inner(field.text(), List.copyOf(segments.subList(1, segments.size())))
                : null;
    }
}
