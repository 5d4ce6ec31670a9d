package io.graflo.codegen.model;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a field's name leads if the view has no field of that very name. */
public sealed interface FieldPath {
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

    /** The path that the name spells, or null if it spells none. */
    static @Nullable FieldPath of(String name) {
        return FieldPathSyntax.parse(name);
    }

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
}
