package io.graflo.ingest.lines;

import io.graflo.run.Summary;
import java.io.Serial;
import java.io.Serializable;
import java.util.Arrays;

/** How many keys of a type had each {@link MergeTable.Effect}. */
@SuppressWarnings("EnumOrdinal") // It is counted for each line, where a map would box.
public final class EffectCounts implements Serializable {
    @Serial
    private static final long serialVersionUID = 1L;

    private final long[] counts = new long[MergeTable.Effect.values().length];

    /** None yet. */
    public EffectCounts() {}

    /** Counts that many. */
    public void add(MergeTable.Effect effect, long keys) {
        counts[effect.ordinal()] += keys;
    }

    /** Adds all of another's. */
    public void addAll(EffectCounts other) {
        Arrays.setAll(counts, effect -> counts[effect] + other.counts[effect]);
    }

    /** As a summary has them. */
    public Summary.Changes changes() {
        return new Summary.Changes(
                of(MergeTable.Effect.ADDED),
                of(MergeTable.Effect.CHANGED),
                of(MergeTable.Effect.UNCHANGED),
                of(MergeTable.Effect.DELETED));
    }

    /** How many had that effect. */
    public long of(MergeTable.Effect effect) {
        return counts[effect.ordinal()];
    }
}
