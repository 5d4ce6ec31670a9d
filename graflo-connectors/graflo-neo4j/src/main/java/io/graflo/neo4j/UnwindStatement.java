package io.graflo.neo4j;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Query;

/**
 * The rows of one statement, and the clauses that store them in {@code n}. A row is a list of what identifies it and
 * then of its properties.
 */
final class UnwindStatement {
    /** Neo4j creates quicker with properties that the pattern names. Beyond so many, most would be null in each row. */
    private static final int MAX_NAMED = 64;

    /** The pattern of {@code n}, in two halves between which more properties can stand. */
    record Pattern(String start, String end) {
        @Override
        public String toString() {
            return start + end;
        }
    }

    /** When a map of properties is set. */
    private enum Part {
        /** Only on a new node or relationship. */
        FIXED,
        /** Before a float is set to zero: Neo4j skips a write of an equal value, and takes -0.0 for 0.0. */
        NOT_ZERO,
        REPLACING,
        /** Only where the property has no value. */
        EMPTY
    }

    private final List<List<@Nullable Object>> starts = new ArrayList<>();
    private final Map<Part, Map<Integer, Map<String, @Nullable Object>>> parts = new EnumMap<>(Part.class);

    /** Adds a row that starts with these values, as many as for every other row. */
    void row(@Nullable Object... start) {
        starts.add(Arrays.asList(start));
    }

    boolean isEmpty() {
        return starts.isEmpty();
    }

    /**
     * Adds a property to the last row.
     *
     * @param updated whether a value that is not empty replaces a stored one
     */
    void property(String name, Object value, boolean updated) {
        if (updated && value instanceof Double number && number == 0) {
            put(Part.NOT_ZERO, name, 1.0);
        }
        put(!updated ? Part.FIXED : value.equals("") ? Part.EMPTY : Part.REPLACING, name, value);
    }

    /** Adds a property that goes with one which is not empty. Null removes what is stored. */
    void companion(String name, @Nullable Object value, boolean updated) {
        put(updated ? Part.REPLACING : Part.FIXED, name, value);
    }

    private void put(Part part, String name, @Nullable Object value) {
        parts.computeIfAbsent(part, unused -> new HashMap<>())
                .computeIfAbsent(starts.size() - 1, unused -> new LinkedHashMap<>())
                .put(name, value);
    }

    /** The statement that creates {@code n} with its properties, between those clauses. */
    Query create(String before, Pattern pattern, String after) {
        Set<String> names = new TreeSet<>();
        parts.values().forEach(part -> part.values().forEach(properties -> names.addAll(properties.keySet())));
        if (names.size() > MAX_NAMED) {
            return query(before + "CREATE " + pattern + set("") + after);
        }
        StringBuilder named = new StringBuilder(pattern.start());
        int position = starts.get(0).size();
        for (String name : names) {
            named.append(", ")
                    .append(Neo4jEncoding.quote(name))
                    .append(": row[")
                    .append(position++)
                    .append(']');
        }
        return query(
                before + "CREATE " + named + pattern.end() + after,
                (row, i) -> names.forEach(name -> row.add(value(i, name))));
    }

    private @Nullable Object value(int row, String name) {
        Object last = null;
        for (Map<Integer, Map<String, @Nullable Object>> part : parts.values()) {
            last = part.getOrDefault(row, Map.of()).getOrDefault(name, last);
        }
        return last;
    }

    /** The statement that creates or updates it. */
    Query merge(String before, Pattern pattern, String after) {
        return query(before + "MERGE " + pattern + set(" ON CREATE") + after);
    }

    private String set(String ifNew) {
        StringBuilder clauses = new StringBuilder();
        int position = starts.get(0).size();
        for (Part part : parts.keySet()) {
            String set = " SET n += row[" + position++ + "]";
            clauses.append(
                    switch (part) {
                        case FIXED -> ifNew + set;
                        case NOT_ZERO, REPLACING -> set;
                        case EMPTY -> " WITH n, row, properties(n) AS kept" + set + " SET n += kept";
                    });
        }
        return clauses.toString();
    }

    /** The statement that runs these clauses for each {@code row}. */
    Query query(String clauses) {
        return query(clauses, (row, i) -> parts.values().forEach(part -> row.add(part.getOrDefault(i, Map.of()))));
    }

    private Query query(String clauses, ObjIntConsumer<List<@Nullable Object>> rest) {
        List<List<@Nullable Object>> rows = new ArrayList<>(starts.size());
        for (int i = 0; i < starts.size(); i++) {
            List<@Nullable Object> row = new ArrayList<>(starts.get(i));
            rest.accept(row, i);
            rows.add(row);
        }
        // Neo4j plans anew for each order of magnitude of a list's length, unless the list is inside a map.
        return new Query("UNWIND $batch.rows AS row " + clauses, Map.of("batch", Map.of("rows", rows)));
    }
}
