package io.graflo.ingest;

import io.graflo.graph.ByDescriptor;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Watches identities that are text or untyped for whole numbers in several spellings. 123, 123.0 and "123" are three
 * vertices there, which is rarely what was meant.
 */
final class IdSpellings {
    private static final List<String> EXAMPLES = List.of("123", "123.0", "\"123\"", "\"123.0\"");
    private static final int INTEGER = 1;
    private static final int WHOLE_FLOAT = 2;
    private static final int DIGITS = 4;
    private static final int DIGITS_POINT_ZERO = 8;
    private static final int OTHER = 16;

    /** The spellings seen in one property, as bits. */
    private static final class Seen {
        int bits;
    }

    /** The identity properties of a descriptor that are watched. */
    private static final class Watch {
        int[] positions = {};
        final List<Seen> seen = new ArrayList<>();
    }

    private final Map<String, Seen> byProperty = new TreeMap<>();
    private final ByDescriptor<Watch> watches = new ByDescriptor<>();

    void see(Vertex vertex) {
        Watch watch = watches.get(vertex.vertexSchema());
        if (watch == null) {
            watch = watch(vertex.vertexSchema());
        }
        for (int i = 0; i < watch.positions.length; i++) {
            watch.seen.get(i).bits |= spelling(vertex.propertyAt(watch.positions[i]));
        }
    }

    private Watch watch(VertexType type) {
        Watch watch = new Watch();
        for (String field : type.identity().mode() == Identity.Mode.SCHEMALESS
                ? List.<String>of()
                : type.identity().fields()) {
            PropertyType declared = type.properties().get(type.indexOf(field)).type();
            if (declared == PropertyType.ANY || declared == PropertyType.STRING) {
                watch.positions = Arrays.copyOf(watch.positions, watch.seen.size() + 1);
                watch.positions[watch.seen.size()] = type.indexOf(field);
                watch.seen.add(seen(type.name() + "." + field));
            }
        }
        watches.put(type, watch);
        return watch;
    }

    private Seen seen(String property) {
        return byProperty.computeIfAbsent(property, unused -> new Seen());
    }

    private static int spelling(@Nullable Object value) {
        if (value instanceof String text) {
            return text.isEmpty() ? 0 : spelling(text);
        }
        if (value instanceof Double number) {
            return number == Math.rint(number) ? WHOLE_FLOAT : OTHER;
        }
        return value instanceof Long ? INTEGER : value == null ? 0 : OTHER;
    }

    private static int spelling(String text) {
        int at = 0;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        if (at == text.length()) {
            return DIGITS;
        }
        if (at == 0 || text.charAt(at++) != '.') {
            return OTHER;
        }
        while (at < text.length() && text.charAt(at) == '0') {
            at++;
        }
        return at == text.length() ? DIGITS_POINT_ZERO : OTHER;
    }

    void addAll(IdSpellings batch) {
        for (Map.Entry<String, Seen> property : batch.byProperty.entrySet()) {
            seen(property.getKey()).bits |= property.getValue().bits;
        }
    }

    Map<String, Integer> bits() {
        Map<String, Integer> bits = new TreeMap<>();
        byProperty.forEach((property, seen) -> bits.put(property, seen.bits));
        return bits;
    }

    void addAll(Map<String, Integer> bits) {
        bits.forEach((property, more) -> seen(property).bits |= more);
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        for (Map.Entry<String, Seen> property : byProperty.entrySet()) {
            int bits = property.getValue().bits;
            List<String> examples = new ArrayList<>();
            for (int i = 0; i < EXAMPLES.size(); i++) {
                if ((bits & 1 << i) != 0) {
                    examples.add(EXAMPLES.get(i));
                }
            }
            // If every id ends in .0, the other spelling may be in the target already.
            if (bits == WHOLE_FLOAT || bits == DIGITS_POINT_ZERO) {
                examples.add(bits == WHOLE_FLOAT ? "not like 123" : "not like \"123\"");
            }
            if (examples.size() > 1) {
                notes.add("the identity " + property.getKey() + " has values like " + String.join(" and ", examples)
                        + "; these do not match each other unless it is declared INT");
            }
        }
        return notes;
    }
}
