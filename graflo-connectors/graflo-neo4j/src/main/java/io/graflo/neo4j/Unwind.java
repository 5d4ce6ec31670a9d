package io.graflo.neo4j;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.neo4j.driver.Query;

/**
 * The rows of one statement, and the clauses that store them in {@code n}. A row is a list of what identifies it and
 * then of maps of properties. The statement does not name those, so the server need not plan it anew for each batch.
 */
final class Unwind {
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

    private final List<List<Object>> starts = new ArrayList<>();
    private final Map<Part, Map<Integer, Map<String, Object>>> parts = new EnumMap<>(Part.class);

    /** Adds a row that starts with these values, as many as for every other row. */
    void row(Object... start) {
        starts.add(List.of(start));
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

    private void put(Part part, String name, Object value) {
        parts.computeIfAbsent(part, unused -> new HashMap<>())
                .computeIfAbsent(starts.size() - 1, unused -> new LinkedHashMap<>())
                .put(name, value);
    }

    /** The clauses that create {@code n}, which is in the pattern, with its properties. */
    String create(String pattern) {
        return "CREATE " + pattern + set("");
    }

    /** The clauses that create or update it. */
    String merge(String pattern) {
        return "MERGE " + pattern + set(" ON CREATE");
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
        List<List<Object>> rows = new ArrayList<>(starts.size());
        for (int i = 0; i < starts.size(); i++) {
            List<Object> row = new ArrayList<>(starts.get(i));
            for (Map<Integer, Map<String, Object>> part : parts.values()) {
                row.add(part.getOrDefault(i, Map.of()));
            }
            rows.add(row);
        }
        // Neo4j plans anew for each order of magnitude of a list's length, unless the list is inside a map.
        return new Query("UNWIND $batch.rows AS row " + clauses, Map.of("batch", Map.of("rows", rows)));
    }
}
