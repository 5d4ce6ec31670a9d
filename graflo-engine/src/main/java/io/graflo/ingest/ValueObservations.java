package io.graflo.ingest;

import io.graflo.ingest.keys.KeySpellings;
import java.io.Serial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** What a part of a load has seen of values, for the checks and notes of the whole. */
public final class ValueObservations implements Serializable {
    @Serial
    private static final long serialVersionUID = 1L;

    /** Those of what is written. */
    final KeySpellings written = new KeySpellings();

    /** Those of the ends that are looked up. */
    final KeySpellings sought = new KeySpellings();

    final UnroutedValues unrouted = new UnroutedValues();

    ValueObservations() {}

    void addAll(ValueObservations other) {
        written.addAll(other.written);
        sought.addAll(other.sought);
        unrouted.addAll(other.unrouted);
    }

    List<String> notes() {
        KeySpellings all = new KeySpellings();
        all.addAll(written);
        all.addAll(sought);
        List<String> notes = new ArrayList<>(unrouted.notes());
        notes.addAll(all.notes());
        return notes;
    }
}
