package io.graflo.ingest;

import io.graflo.runtime.Drop;
import java.io.Serial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** The values that no router or {@code relation_map} took. It keeps the least few, so their order does not matter. */
final class UnroutedValues implements Serializable {
    @Serial
    private static final long serialVersionUID = 1L;

    private static final int SHOWN = 20;

    private final TreeMap<String, TreeSet<String>> byCause = new TreeMap<>();

    /** Adds a value, as a message shows it. */
    void add(Drop.Cause cause, String field, String value) {
        add(
                (cause == Drop.Cause.UNKNOWN_TYPE ? "no router took" : "relation_map lacks")
                        + " these values of field '" + field + "'",
                value);
    }

    private void add(String cause, String value) {
        TreeSet<String> values = byCause.computeIfAbsent(cause, unused -> new TreeSet<>());
        values.add(value);
        if (values.size() > SHOWN + 1) {
            values.pollLast();
        }
    }

    void addAll(UnroutedValues other) {
        for (Map.Entry<String, TreeSet<String>> cause : other.byCause.entrySet()) {
            for (String value : cause.getValue()) {
                add(cause.getKey(), value);
            }
        }
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        for (Map.Entry<String, TreeSet<String>> cause : byCause.entrySet()) {
            List<String> values = List.copyOf(cause.getValue());
            notes.add(cause.getKey() + ": " + String.join(", ", values.subList(0, Math.min(SHOWN, values.size())))
                    + (values.size() > SHOWN ? " and more" : ""));
        }
        return notes;
    }
}
