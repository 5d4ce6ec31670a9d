package io.graflo.runtime.call;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A read-only record whose fields are read from an object when they are asked for.
 *
 * @param <T> the class of the object
 */
public abstract class ObjectFields<T> extends AbstractMap<String, @Nullable Object> {
    private final T source;
    private final List<String> names;

    /** The fields of those names. */
    protected ObjectFields(T source, List<String> names) {
        this.source = Objects.requireNonNull(source, "record");
        this.names = names;
    }

    /** The object. */
    public final T source() {
        return source;
    }

    /** The field of that name, or {@code absent} if there is none. */
    protected abstract @Nullable Object field(String name, @Nullable Object absent);

    @Override
    public final @Nullable Object getOrDefault(Object name, @Nullable Object absent) {
        return name instanceof String text ? field(text, absent) : absent;
    }

    @Override
    public final @Nullable Object get(Object name) {
        return getOrDefault(name, null);
    }

    @Override
    public final boolean containsKey(Object name) {
        return names.contains(name);
    }

    @Override
    public final int size() {
        return names.size();
    }

    @Override
    public final Set<Entry<String, @Nullable Object>> entrySet() {
        Map<String, @Nullable Object> copy = new LinkedHashMap<>();
        for (String name : names) {
            copy.put(name, field(name, null));
        }
        return Collections.unmodifiableMap(copy).entrySet();
    }
}
