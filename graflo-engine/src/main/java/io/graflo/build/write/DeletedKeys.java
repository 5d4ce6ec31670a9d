package io.graflo.build.write;

import io.graflo.spi.RunStoppedException;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What {@link Tombstones} has of the keys of one partition: the cursor of each deletion, which is empty if it had none. */
final class DeletedKeys {
    /** The deletions of this run that were not known. */
    final Map<Long, String> added = new TreeMap<>();

    private final Map<Long, String> earlier;
    private final boolean replayed;

    /** Rows that are replayed may be older than a deletion, though they arrive after it. */
    DeletedKeys(Map<Long, String> earlier, boolean replayed) {
        this.earlier = earlier;
        this.replayed = replayed;
    }

    private @Nullable String deletedAt(RowEntry entry) {
        return earlier.isEmpty() || entry.block().newVersion
                ? null
                : earlier.get(entry.identity().high());
    }

    /** Whether its key was deleted at a higher cursor. */
    boolean hides(RowEntry entry) {
        String deleted = deletedAt(entry);
        return deleted != null && CursorValue.isBelow(entry.cursor(), CursorValue.parse(deleted));
    }

    /** Whether its key was deleted, and not at a lower cursor. */
    boolean covers(RowEntry entry) {
        String deleted = deletedAt(entry);
        return deleted != null && !CursorValue.isBelow(CursorValue.parse(deleted), entry.cursor());
    }

    void add(RowEntry deletion) {
        if (!covers(deletion)) {
            added.put(deletion.identity().high(), deletion.cursorText());
        }
    }

    /** Stops before a row whose key is not stored is added, if it may be one that was deleted after it failed. */
    void checkAddition(RowEntry row) {
        if (replayed && covers(row)) {
            throw new RunStoppedException(
                    "the error file has a record whose key was deleted, and no cursor says whether"
                            + " before or after it failed; remove the records of deleted keys from the file, or replay with --force to store them");
        }
    }
}
