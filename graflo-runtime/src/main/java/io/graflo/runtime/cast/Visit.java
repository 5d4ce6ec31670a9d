package io.graflo.runtime.cast;

import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.input.Fields;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One run of a nested level on one item. A generated subclass runs the steps in its constructor, and keeps what edges
 * need. The visits of one descend form a chain, which is null when there is none. Where a level leaves nothing but one
 * vertex, an array of the vertices takes the place of the chain.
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

    /**
     * Visits each item of a list, or else the value itself, and joins the chains that the visitor gives.
     *
     * @param key null for a descend without one
     */
    public static <I, V extends Visit<V>> @Nullable V each(
            @Nullable Object field, @Nullable String key, Cast cast, Visitor<I, V> visitor) {
        Object value = Fields.valueOf(field);
        return value instanceof AbstractMap<?, ?>
                ? visit(value, key, -1, cast, visitor)
                : moved(prepend(null, value, key, cast, visitor), null);
    }

    /** Does as {@link #each} under every key in turn. */
    public static <I, V extends Visit<V>> @Nullable V underAnyKey(
            Map<String, ?> fields, Cast cast, Visitor<I, V> visitor) {
        V reversed = null;
        for (Map.Entry<String, ?> entry : fields.entrySet()) {
            reversed = prepend(reversed, entry.getValue(), entry.getKey(), cast, visitor);
        }
        return moved(reversed, null);
    }

    /** The vertex, or null, that the visitor gives for each item of a list, or else for the value itself. */
    public static <I, T extends Vertex> @Nullable T[] vertices(
            @Nullable Object field, @Nullable String key, Cast cast, Visitor<I, T> visitor, IntFunction<T[]> newArray) {
        List<?> items = asList(field);
        if (items == null) {
            @Nullable T[] one = newArray.apply(1);
            one[0] = visit(Fields.valueOf(field), key, -1, cast, visitor);
            return one;
        }
        @Nullable T[] vertices = newArray.apply(items.size());
        // The visitor is called from here, and not through visit, so that the JIT sees fewer kinds of it at each call.
        for (int i = 0; i < vertices.length; i++) {
            Object item = items.get(i);
            int mark = cast.mark();
            try {
                vertices[i] = item == null ? null : visitor.visit(typed(item), key, i, cast);
            } catch (RecordRejectedException rejection) {
                throw located(rejection, key, i);
            }
            cast.locate(mark, key, i);
        }
        return vertices;
    }

    /** Does as {@link #vertices} under every key in turn. */
    public static <I, T extends Vertex> @Nullable Group<T> verticesUnderAnyKey(
            Map<String, ?> fields, Cast cast, Visitor<I, T> visitor, IntFunction<T[]> newArray) {
        Group<T> first = null;
        Group<T> last = null;
        for (Map.Entry<String, ?> entry : fields.entrySet()) {
            String key = entry.getKey();
            Group<T> group = new Group<>(key, vertices(entry.getValue(), key, cast, visitor, newArray));
            if (last == null) {
                first = group;
            } else {
                last.next = group;
            }
            last = group;
        }
        return first;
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

    private static <I, V extends Visit<V>> @Nullable V prepend(
            @Nullable V reversed, @Nullable Object value, @Nullable String key, Cast cast, Visitor<I, V> visitor) {
        List<?> items = asList(value);
        if (items == null) {
            return moved(visit(value, key, -1, cast, visitor), reversed);
        }
        V longer = reversed;
        for (int index = 0; index < items.size(); index++) {
            longer = moved(visit(items.get(index), key, index, cast, visitor), longer);
        }
        return longer;
    }

    /** The value as a list that is quick to index, or null if it is no list. */
    private static @Nullable List<?> asList(@Nullable Object value) {
        // Tests for a class are much quicker than those for an interface.
        if (value instanceof ArrayList<?> items) {
            return items;
        } else if (value instanceof AbstractMap<?, ?> || !(value instanceof List<?> items)) {
            return null;
        } else {
            return items instanceof RandomAccess ? items : new ArrayList<>(items);
        }
    }

    private static <I, T> @Nullable T visit(
            @Nullable Object item, @Nullable String key, int index, Cast cast, Visitor<I, T> visitor) {
        if (item == null) {
            return null;
        }
        int mark = cast.mark();
        try {
            T result = visitor.visit(typed(item), key, index, cast);
            cast.locate(mark, key, index);
            return result;
        } catch (RecordRejectedException rejection) {
            throw located(rejection, key, index);
        }
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"
    }) // The compiler knows the class of a typed input's items.
    private static <I> I typed(Object item) {
        return (I) item;
    }

    private static RecordRejectedException located(RecordRejectedException rejection, @Nullable String key, int index) {
        return new RecordRejectedException(Cast.under(key, index, rejection.failure()));
    }

    /** Moves the visits of a chain, one by one, to the front of another, which reverses their order. */
    private static <V extends Visit<V>> @Nullable V moved(@Nullable V chain, @Nullable V onto) {
        V done = onto;
        V rest = chain;
        while (rest != null) {
            V visit = rest;
            rest = visit.next;
            visit.next = done;
            done = visit;
        }
        return done;
    }

    /** Runs a level's steps. */
    @FunctionalInterface
    public interface Visitor<I, T> {
        /** Runs them on an item, which stands under {@code key} and, unless that is negative, at {@code index}. */
        @Nullable
        T visit(I item, @Nullable String key, int index, Cast cast);
    }

    /** The vertices of the items under one key. */
    public static final class Group<T> extends Visit<Group<T>> {
        private final String key;
        private final @Nullable T[] vertices;

        Group(String key, @Nullable T[] vertices) {
            this.key = key;
            this.vertices = vertices;
        }

        /** The key. */
        public String key() {
            return key;
        }

        /** One per item, or null where it gave none. */
        public @Nullable T[] vertices() {
            return vertices;
        }
    }
}
