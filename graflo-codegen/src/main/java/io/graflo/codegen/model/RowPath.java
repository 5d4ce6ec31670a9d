package io.graflo.codegen.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A path into a row. A plain field name is a path of one segment.
 *
 * @param written its text in the manifest
 */
public record RowPath(SourceToken written, List<Segment> segments) {
    /** One step down. */
    public sealed interface Segment {}

    /** The entry of a map. */
    public record Name(String text) implements Segment {}

    /** The item of a list, from 0. */
    public record Index(int position) implements Segment {}

    /** Every item of a list, or every value of a map. */
    public record Each() implements Segment {}

    /** The field of the row that it starts with, or null if it starts with every field or is the row itself. */
    public @Nullable String field() {
        return !segments.isEmpty() && segments.get(0) instanceof Name name ? name.text() : null;
    }

    /** Whether it can match several values. */
    public boolean hasWildcard() {
        return segments.contains(new Each());
    }
}
