package io.graflo.ingest.lines;

import io.graflo.json.JsonValues;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.io.Serial;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The properties to which one run gave two values for the same vertex or edge. Each has the least such key as its
 * example, so that it does not matter how the run was divided.
 */
public final class ValueConflicts implements Serializable {
    @Serial
    private static final long serialVersionUID = 1L;

    private static final int LONGEST_EXAMPLE = 200;

    private final HashMap<TypeName, TreeMap<String, byte[]>> byType = new HashMap<>();

    /** Has none. */
    public ValueConflicts() {}

    /** @param member as {@link LineMerge} names it */
    void add(TypeName type, String member, byte[] key) {
        byType.computeIfAbsent(type, unused -> new TreeMap<>())
                .merge(member, key, (one, other) -> Arrays.compareUnsigned(one, other) <= 0 ? one : other);
    }

    /** Adds all of another's. */
    public void addAll(ValueConflicts other) {
        for (Map.Entry<TypeName, TreeMap<String, byte[]>> type : other.byType.entrySet()) {
            type.getValue().forEach((member, key) -> add(type.getKey(), member, key));
        }
    }

    /** A line of the summary for each property. */
    public List<String> notes(GraphTypes types) {
        Set<String> notes = new TreeSet<>();
        for (Map.Entry<TypeName, TreeMap<String, byte[]>> entry : byType.entrySet()) {
            TypeName type = entry.getKey();
            entry.getValue()
                    .forEach((member, key) -> notes.add(type.describe() + ": this run gave '" + property(member)
                            + "' conflicting values, as for " + example(type, key) + "; the "
                            + (types.updates(type) ? "last" : "first") + " is kept"));
        }
        return List.copyOf(notes);
    }

    private static String property(String member) {
        byte[] name = member.substring(0, member.length() - 1).getBytes(StandardCharsets.ISO_8859_1);
        return String.valueOf(JsonValues.parseExactly(name));
    }

    /** A key is the start of a line, and lacks its closing brackets. */
    private static String example(TypeName type, byte[] key) {
        String text = new String(key, StandardCharsets.UTF_8) + (type instanceof EdgeName ? "}]" : "}");
        return text.length() > LONGEST_EXAMPLE ? text.substring(0, LONGEST_EXAMPLE) + "..." : text;
    }
}
