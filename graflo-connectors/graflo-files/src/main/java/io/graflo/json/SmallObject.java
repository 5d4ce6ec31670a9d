package io.graflo.json;

import java.io.Serial;
import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A JSON object of a few fields, which costs less to fill and to search without a hash table. It is read-only. */
final class SmallObject extends AbstractMap<String, @Nullable Object> implements Serializable {
    @Serial
    private static final long serialVersionUID = 1L;

    private static final int MAX_FIELDS = 12;

    /** Each name, then its value. */
    @SuppressWarnings("serial") // The values are those that JSON has.
    private @Nullable Object[] fields = new Object[8];

    private int end;

    /** Sets a field of an object that is being parsed, which becomes a hash table when it outgrows this class. */
    static Map<String, @Nullable Object> with(
            Map<String, @Nullable Object> object, String name, @Nullable Object value) {
        if (object instanceof SmallObject small && small.set(name, value)) {
            return object;
        }
        Map<String, @Nullable Object> large = object instanceof SmallObject ? new LinkedHashMap<>(object) : object;
        large.put(name, value);
        return large;
    }

    private boolean set(String name, @Nullable Object value) {
        int at = find(name);
        if (at == end) {
            if (end == 2 * MAX_FIELDS) {
                return false;
            }
            if (end == fields.length) {
                fields = Arrays.copyOf(fields, 2 * MAX_FIELDS);
            }
            fields[at] = name;
            end += 2;
        }
        fields[at + 1] = value;
        return true;
    }

    /** The position of that name, or {@link #end}. */
    private int find(Object name) {
        int hash = name.hashCode();
        int at = 0;
        while (at < end && !(name(at).hashCode() == hash && name(at).equals(name))) {
            at += 2;
        }
        return at;
    }

    private String name(int at) {
        return (String) Objects.requireNonNull(fields[at]);
    }

    @Override
    public @Nullable Object getOrDefault(@Nullable Object name, @Nullable Object absent) {
        int at = name == null ? end : find(name);
        return at == end ? absent : fields[at + 1];
    }

    @Override
    public @Nullable Object get(@Nullable Object name) {
        return getOrDefault(name, null);
    }

    @Override
    public boolean containsKey(@Nullable Object name) {
        return name != null && find(name) < end;
    }

    @Override
    public int size() {
        return end / 2;
    }

    @Override
    public void forEach(BiConsumer<? super String, ? super @Nullable Object> action) {
        for (int at = 0; at < end; at += 2) {
            action.accept(name(at), fields[at + 1]);
        }
    }

    @Override
    public Set<Entry<String, @Nullable Object>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return end / 2;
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
            return at < end;
        }

        @Override
        public Entry<String, @Nullable Object> next() {
            if (at == end) {
                throw new NoSuchElementException();
            }
            at += 2;
            return new SimpleImmutableEntry<>(name(at - 2), fields[at - 1]);
        }
    }
}
