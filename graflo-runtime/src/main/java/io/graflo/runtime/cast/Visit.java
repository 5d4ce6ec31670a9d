package io.graflo.runtime.cast;

import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.input.Fields;
import java.util.AbstractMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One run of a nested level on one item. A generated subclass runs the steps in its constructor, and keeps what edges
 * need. The visits of one descend form a chain, which is null when there is none.
 */
public abstract class Visit<V extends Visit<V>> {
    @Nullable
    V next;

    /** Starts a visit that is not yet in a chain. */
    protected Visit() {}

    /** The visit of the next item, or null. */
    public final @Nullable V next() {
        return next;
    }

    /** Visits each item of a list, or else the value itself. {@code key} is null for a descend without one. */
    public static <V extends Visit<V>> @Nullable V each(
            @Nullable Object field, @Nullable String key, Cast cast, Visitor<V> visitor) {
        return reversed(prepend(null, Fields.valueOf(field), key, cast, visitor));
    }

    /** Does as {@link #each} under every key in turn. */
    public static <V extends Visit<V>> @Nullable V underAnyKey(Map<String, ?> fields, Cast cast, Visitor<V> visitor) {
        V chain = null;
        for (Map.Entry<String, ?> entry : fields.entrySet()) {
            chain = prepend(chain, entry.getValue(), entry.getKey(), cast, visitor);
        }
        return reversed(chain);
    }

    /** The first thing that a visit of the chain has, or null. */
    public static <V extends Visit<V>, T> @Nullable T first(@Nullable V chain, Function<V, @Nullable T> getter) {
        for (V visit = chain; visit != null; visit = visit.next) {
            T found = getter.apply(visit);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    private static <V extends Visit<V>> @Nullable V prepend(
            @Nullable V chain, @Nullable Object value, @Nullable String key, Cast cast, Visitor<V> visitor) {
        // The test for a class is much quicker than one for an interface that fails.
        if (value instanceof AbstractMap<?, ?> || !(value instanceof List<?> items)) {
            return visit(chain, value, key, -1, cast, visitor);
        }
        V longer = chain;
        int index = 0;
        for (Object item : items) {
            longer = visit(longer, item, key, index++, cast, visitor);
        }
        return longer;
    }

    private static <V extends Visit<V>> @Nullable V visit(
            @Nullable V chain, @Nullable Object item, @Nullable String key, int index, Cast cast, Visitor<V> visitor) {
        if (item == null) {
            return chain;
        }
        int mark = cast.mark();
        V visit;
        try {
            visit = visitor.visit(item, key, index, cast);
        } catch (RecordRejectedException rejection) {
            throw new RecordRejectedException(Cast.under(key, index, rejection.failure()));
        }
        cast.locate(mark, key, index);
        visit.next = chain;
        return visit;
    }

    private static <V extends Visit<V>> @Nullable V reversed(@Nullable V chain) {
        V done = null;
        V rest = chain;
        while (rest != null) {
            V visit = rest;
            rest = visit.next;
            visit.next = done;
            done = visit;
        }
        return done;
    }

    /** The constructor of a visit. */
    @FunctionalInterface
    public interface Visitor<V> {
        /** Runs the level on an item, which stands under {@code key} and, unless that is negative, at {@code index}. */
        V visit(Object item, @Nullable String key, int index, Cast cast);
    }
}
