package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.write.RowEntry.Digest;
import io.graflo.build.write.WorkingBlock.Flag;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Upserts: of the rows and deletions with one key, the highest cursor wins, and then the last to arrive. */
record KeyMerge(PassedOver passed, CarriedValues carried, DeletedKeys tombstones) {

    void merge(RowIndex.Partition entries) {
        Map<Digest, RowEntry> stored = new HashMap<>();
        Map<Digest, RowEntry> winners = new HashMap<>();
        entries.forEach(entry -> {
            if (entry.isStored()) {
                stored.putIfAbsent(entry.identity(), entry);
            } else if (tombstones.hides(entry)) {
                entry.set(Flag.BEHIND);
            } else if (!entry.is(Flag.BEHIND) && !entry.is(Flag.SUPERSEDED)) {
                winners.merge(entry.identity(), entry, (earlier, later) -> later.beats(earlier) ? later : earlier);
            }
        });
        Map<Digest, RowEntry[]> donors = new HashMap<>();
        entries.forEach(entry -> {
            RowEntry winner = winners.get(entry.identity());
            if (entry.is(Flag.SUPERSEDED)) {
                if (winner != null) {
                    offer(entry, winner, donors);
                }
            } else if (entry.is(Flag.BEHIND)) {
                passed.behind(
                        entry,
                        isNoOlder(stored.get(entry.identity()), entry)
                                || isNoOlder(winner, entry)
                                || tombstones.covers(entry));
            } else if (winner != null && !winner.isAt(entry)) {
                offer(entry, winner, donors);
                if (!entry.isStored()) {
                    passed.supersede(entry);
                }
            }
        });
        winners.forEach((key, winner) -> settle(winner, stored.get(key), donors.get(key)));
    }

    private static boolean isNoOlder(@Nullable RowEntry version, RowEntry row) {
        return version != null && !CursorValue.isBelow(version.cursor(), row.cursor());
    }

    /** Keeps, for each cell that failed in the winner, the latest other version in which it did not. */
    private static void offer(RowEntry version, RowEntry winner, Map<Digest, RowEntry[]> donors) {
        for (int i = 0; i < winner.loose().size(); i++) {
            if (winner.loose().get(i).failed() && !version.loose().get(i).failed()) {
                RowEntry[] best = donors.computeIfAbsent(
                        winner.identity(), key -> new RowEntry[winner.loose().size()]);
                best[i] = best[i] == null || version.beats(best[i]) ? version : best[i];
            }
        }
    }

    private void settle(RowEntry winner, @Nullable RowEntry stored, RowEntry @Nullable [] donors) {
        boolean deletes = winner.kind() == SpoolBlock.Kind.DELETION;
        if (stored != null && !stored.is(Flag.EXPENDABLE) && !winner.beats(stored)) {
            passed.behind(winner, true);
        } else if (deletes && stored == null) {
            passed.idleDeletion();
            tombstones.add(winner, stored);
        } else if (deletes && stored != null) {
            stored.set(Flag.EXPENDABLE);
            tombstones.add(winner, stored);
        } else {
            RowEntry row = donors == null ? winner : carried.fill(winner, column -> donors[column]);
            if (stored != null) {
                RowMatcher.match(stored, row);
            }
        }
    }
}
