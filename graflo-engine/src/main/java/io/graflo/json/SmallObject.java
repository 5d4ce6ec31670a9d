package io.graflo.json;

import java.io.Serial;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A JSON object of a few fields, which costs less to fill and to search without a hash table. It is read-only. */
final class SmallObject extends AbstractMap<String, @Nullable Object> implements Serializable {
    static final int MAX_FIELDS = 12;

    @Serial
    private static final long serialVersionUID = 1L;

    private final String[] names;

    @SuppressWarnings("serial") // The values are those that JSON has.
    private final @Nullable Object[] values;

    private final int size;

    /** The first fields of those arrays, which are not copied. No name stands twice. */
    SmallObject(String[] names, @Nullable Object[] values, int size) {
        this.names = names;
        this.values = values;
        this.size = size;
    }

    /** The position of a name among the first of those, or else their count. */
    static int find(String[] names, int count, Object name) {
        int at = 0;
        while (at < count && !names[at].equals(name)) {
            at++;
        }
        return at;
    }

    @Override
    public @Nullable Object getOrDefault(@Nullable Object name, @Nullable Object absent) {
        int at = name == null ? size : find(names, size, name);
        return at == size ? absent : values[at];
    }

    @Override
    public @Nullable Object get(@Nullable Object name) {
        return getOrDefault(name, null);
    }

    @Override
    public boolean containsKey(@Nullable Object name) {
        return name != null && find(names, size, name) < size;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public void forEach(BiConsumer<? super String, ? super @Nullable Object> action) {
        for (int at = 0; at < size; at++) {
            action.accept(names[at], values[at]);
        }
    }

    @Override
    public Set<Entry<String, @Nullable Object>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return size;
            }

            @Override
            public Iterator<Entry<String, @Nullable Object>> iterator() {
                return new Entries();
            }
        };
    }

    private final class Entries implements Iterator<Entry<String, @Nullable Object>> {
        private int at;

        @Override
        public boolean hasNext() {
            return at < size;
        }

        @Override
        public Entry<String, @Nullable Object> next() {
            if (at == size) {
                throw new NoSuchElementException();
            }
            at++;
            return new SimpleImmutableEntry<>(names[at - 1], values[at - 1]);
        }
    }
}
