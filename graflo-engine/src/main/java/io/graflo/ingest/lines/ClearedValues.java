package io.graflo.ingest.lines;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** For each property of a type, how many stored rows lose its value, and how many are known not to have had one. */
public final class ClearedValues {
    private final Map<String, Long> cleared = new HashMap<>();
    private final Map<String, Long> held = new HashMap<>();
    private long rows;

    /** None yet. */
    public ClearedValues() {}

    /** Counts the {@link LineMerge#filled} members of a stored row. */
    void hold(Set<String> members) {
        rows++;
        members.forEach(member -> held.merge(member, 1L, Long::sum));
    }

    void clear(Set<String> members) {
        members.forEach(member -> cleared.merge(member, 1L, Long::sum));
    }

    boolean any() {
        return !cleared.isEmpty();
    }

    /** Adds all of another's. */
    public void addAll(ClearedValues other) {
        rows += other.rows;
        other.cleared.forEach((member, count) -> cleared.merge(member, count, Long::sum));
        other.held.forEach((member, count) -> held.merge(member, count, Long::sum));
    }

    /** How many rows stay, and lose that property. */
    public long of(String property) {
        return cleared.getOrDefault(LineMerge.member(property), 0L);
    }

    /** How many of a type's stored rows have that property, where those that were not looked at count as having it. */
    public long heldAtMost(String property, long stored) {
        return stored - rows + held.getOrDefault(LineMerge.member(property), 0L);
    }
}
