package io.graflo.build.write;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@link Tombstones} has of the keys of one partition: the cursor of each deletion, which is empty if it had none. */
final class DeletedKeys {
    /** The deletions of this run that were not known. */
    final Map<Long, List<String>> added = new TreeMap<>();

    private final Map<Long, List<String>> earlier;

    DeletedKeys(Map<Long, List<String>> earlier) {
        this.earlier = earlier;
    }

    private List<String> deletedAt(RowEntry entry) {
        return earlier.isEmpty() || entry.block().newVersion
                ? List.of()
                : earlier.getOrDefault(entry.identity().high(), List.of());
    }

    /** Whether its key was deleted at a higher cursor. */
    boolean hides(RowEntry entry) {
        List<String> cursors = deletedAt(entry);
        return !cursors.isEmpty()
                && cursors.stream().anyMatch(at -> CursorValue.isBelow(entry.cursor(), CursorValue.parse(at)));
    }

    /** Whether its key was deleted, and not at a lower cursor. */
    boolean covers(RowEntry entry) {
        return deletedAt(entry).stream().anyMatch(at -> !CursorValue.isBelow(CursorValue.parse(at), entry.cursor()));
    }

    /** A deletion without a cursor is at least as late as the stored row that it removes. */
    void add(RowEntry deletion, @Nullable RowEntry stored) {
        String own = deletion.cursorText();
        List<String> cursors = Stream.of(own, own.isEmpty() && stored != null ? stored.cursorText() : own)
                .distinct()
                .filter(at -> !deletedAt(deletion).contains(at))
                .toList();
        if (!cursors.isEmpty()) {
            added.put(deletion.identity().high(), cursors);
        }
    }
}
