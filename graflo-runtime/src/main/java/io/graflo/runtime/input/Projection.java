package io.graflo.runtime.input;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The part of a value that steps can observe. It says which entries of a map to keep; it applies to each item of a
 * list, and any other value is kept as it is.
 *
 * @param fields what to keep of the entries under these keys
 * @param others what to keep of every other entry, or null to skip them
 * @param whole whether to keep everything, whatever the other two say
 */
public record Projection(
        Map<String, Projection> fields, @Nullable Projection others, boolean whole) {
    /** Keeps everything. */
    public static final Projection WHOLE = new Projection(Map.of(), null, true);

    /** Keeps the named entries, whole. */
    public static Projection of(List<String> names) {
        Map<String, Projection> fields = new HashMap<>();
        for (String name : names) {
            fields.put(name, WHOLE);
        }
        return new Projection(Map.copyOf(fields), null, false);
    }

    /** This projection, also keeping that much of the entry under {@code key}. */
    public Projection with(String key, Projection kept) {
        Map<String, Projection> more = new HashMap<>(fields);
        more.put(key, kept);
        return new Projection(Map.copyOf(more), others, whole);
    }

    /** This projection, also keeping that much of every entry that it does not name. */
    public Projection withOthers(Projection kept) {
        return new Projection(fields, kept, whole);
    }

    /** What to keep of the entry under that key, or null if it can be skipped. */
    public @Nullable Projection get(String key) {
        return whole ? this : fields.getOrDefault(key, others);
    }
}
