package io.graflo.build.write;

import io.graflo.spi.Column;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Remembers the cursors of the latest deletions, so that an older version of a deleted row does not bring it back. */
final class Tombstones {
    private static final int MAX_KEYS = 10_000;

    private final Map<Long, CursorValue> byKey = new HashMap<>();

    /** Makes what was remembered under other columns match nothing. */
    private final long columns;

    Tombstones(Map<Long, String> stored, List<Column> key, @Nullable Column cursor) {
        stored.forEach((fingerprint, text) -> byKey.put(fingerprint, CursorValue.of(text)));
        columns = Fingerprints.of(List.of(Column.names(key), cursor == null ? "" : cursor.name()));
    }

    /** It is stored, so a change of how identities are digested makes a table forget its deletions. */
    private long fingerprint(RowEntry entry) {
        return Fingerprints.combine(columns, entry.identity().high());
    }

    private @Nullable CursorValue deletedAt(RowEntry entry) {
        return byKey.isEmpty() || entry.block().newVersion ? null : byKey.get(fingerprint(entry));
    }

    /** Whether its key was deleted at a higher cursor. */
    boolean hides(RowEntry entry) {
        CursorValue deleted = deletedAt(entry);
        return deleted != null && CursorValue.isBelow(entry.cursor(), deleted);
    }

    /** Whether its key was deleted at its cursor or a higher one. */
    boolean covers(RowEntry entry) {
        CursorValue deleted = deletedAt(entry);
        return deleted != null && !CursorValue.isBelow(deleted, entry.cursor());
    }

    /** Remembers a deletion, if it has a cursor. */
    void add(RowEntry deletion) {
        CursorValue cursor = deletion.cursor();
        if (cursor != null) {
            byKey.put(fingerprint(deletion), cursor);
        }
    }

    /** Forgets all but the latest. Call it between partitions, where it cannot change what is being decided. */
    void trim() {
        if (byKey.size() > MAX_KEYS) {
            PriorityQueue<Map.Entry<Long, CursorValue>> earliestFirst =
                    new PriorityQueue<>(Map.Entry.comparingByValue());
            byKey.forEach((key, cursor) -> earliestFirst.add(Map.entry(key, cursor)));
            while (byKey.size() > MAX_KEYS) {
                byKey.remove(earliestFirst.remove().getKey());
            }
        }
    }

    Map<Long, String> toStored() {
        Map<Long, String> stored = new TreeMap<>();
        byKey.forEach((key, cursor) -> stored.put(key, cursor.text()));
        return stored;
    }
}
