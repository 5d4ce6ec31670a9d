package io.graflo.write;

import io.graflo.spool.Block;
import io.graflo.spool.Spool;
import io.graflo.table.Column;
import io.graflo.write.KeyGroups.Digest;
import io.graflo.write.KeyGroups.Place;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides which rows an upsert keeps, and drops the others: the highest cursor wins, then the last to arrive. */
final class Merge {
    private final Spool spool;
    private final List<Block> blocks;
    private final int storedBlocks;
    private final @Nullable Column cursor;

    /** The first {@code storedBlocks} hold rows that are stored already. Any row that the cursor lets in is newer. */
    Merge(Spool spool, List<Block> blocks, int storedBlocks, @Nullable Column cursor) {
        this.spool = spool;
        this.blocks = blocks;
        this.storedBlocks = storedBlocks;
        this.cursor = cursor;
    }

    /** Keeps one row for each key. */
    void byKey(List<Column> key) {
        new KeyGroups(spool, blocks, key, cursor, false).forEachPart(places -> {
            Map<Digest, Place> winners = new HashMap<>();
            places.accept(place -> winners.merge(place.key(), place, (earlier, later) -> {
                boolean wins = beats(later, earlier);
                (wins ? earlier : later).drop();
                return wins ? later : earlier;
            }));
        });
    }

    /**
     * Keeps, for each parent key, one mark and the rows that follow it. If that record is older than the floor, neither
     * is kept, and the stored rows stay. So it is with a record that a veto follows.
     */
    void byParent(List<Column> parentKey, Function<Block, @Nullable Cursor> floor) {
        new KeyGroups(spool, blocks, parentKey, cursor, true).forEachPart(places -> {
            Map<Digest, Place> latest = new HashMap<>();
            Set<Place> vetoed = new HashSet<>();
            places.accept(place -> {
                if (place.isMark() && place.cursorText().equals(Parents.VETO)) {
                    vetoed.add(place);
                    vetoed.add(latest.computeIfAbsent(place.key(), key -> place));
                } else if (place.isMark()) {
                    latest.put(place.key(), place);
                }
            });
            Map<Digest, Place> winners = new HashMap<>();
            places.accept(place -> {
                if (place.isMark() && !vetoed.contains(place)) {
                    winners.merge(place.key(), place, (earlier, later) -> beats(later, earlier) ? later : earlier);
                }
            });
            Set<Digest> open = new HashSet<>();
            places.accept(place -> {
                Place winner = winners.get(place.key());
                boolean applies = winner != null && !isOld(winner, floor);
                boolean kept;
                if (place.index() < storedBlocks) {
                    kept = !applies;
                } else if (place.isMark()) {
                    kept = applies && place.equals(winner);
                    if (kept) {
                        open.add(place.key());
                    } else {
                        open.remove(place.key());
                    }
                } else {
                    kept = latest.containsKey(place.key()) ? open.contains(place.key()) : !isOld(place, floor);
                }
                if (!kept) {
                    place.drop();
                }
            });
        });
    }

    /** Where a cursor is unknown, as that of a record with an empty list may be, the order of arrival decides. */
    private boolean beats(Place later, Place earlier) {
        Cursor one = later.cursor();
        Cursor other = earlier.index() < storedBlocks ? null : earlier.cursor();
        return one == null || other == null || one.compareTo(other) >= 0;
    }

    private static boolean isOld(Place place, Function<Block, @Nullable Cursor> floor) {
        Cursor own = place.cursor();
        Cursor least = floor.apply(place.block());
        return own != null && least != null && own.isLike(least) && own.compareTo(least) < 0;
    }
}
