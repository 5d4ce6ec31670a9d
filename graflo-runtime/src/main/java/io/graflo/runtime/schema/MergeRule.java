package io.graflo.runtime.schema;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the manifest's {@code merge} says of an edge type, or of a property.
 *
 * @param source the vertex type that has the property, or where the edges start
 * @param target null for a vertex type
 * @param property the list that {@link Kind#UNION} joins, and otherwise null
 */
public record MergeRule(
        Kind kind,
        String source,
        @Nullable String relation,
        @Nullable String target,
        @Nullable String property) implements Serializable {
    /** What a repeat does. */
    public enum Kind {
        /** An edge to another target takes the place of those that its source had. */
        REPLACE,
        /** An edge to another target than the one that its source has is a failure. */
        EXCLUSIVE,
        /** The list gains the items that it lacks. */
        UNION
    }

    /** Two lists as {@link Kind#UNION} joins them. What is no list is replaced. */
    public static Object union(Object earlier, Object later) {
        if (!(earlier instanceof List<?> some && later instanceof List<?> more)) {
            return later;
        }
        List<@Nullable Object> all = new ArrayList<>(some);
        Set<@Nullable Object> known = new HashSet<>(some);
        more.stream().filter(known::add).forEach(all::add);
        return all;
    }
}
