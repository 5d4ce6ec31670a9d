package io.graflo.ingest.lines;

import io.graflo.json.JsonBuffer;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Leaves out the vertices that only repeat the last line with their key, as most mentions of a customer or a country do.
 * It remembers digests of recent lines, hears of lines in their order, and gives up on a type that has few repeats.
 */
final class RepeatFilter {
    private static final int MOST_SLOTS = 1 << 19;

    /** Half of so many lines of a type must be repeats. */
    private static final int WINDOW = 1 << 20;

    private final Map<TypeName, Tally> tallies = new ConcurrentHashMap<>();
    private long[] recent = new long[1 << 10];
    private long seen;

    private static final class Tally {
        /** No input can be made to have two lines with one digest, since it cannot know this. */
        final long seed = ThreadLocalRandom.current().nextLong();

        volatile boolean active = true;
        int lines;
        int repeats;
    }

    /** Does what any thread can, and gives what packs the lines that are no repeats in their turn; or null if all stay. */
    @Nullable
    Consumer<JsonBuffer> prepare(LineBuffer some) {
        if (!(some.type() instanceof VertexName) || some.role(0) == LineRole.STORED) {
            return null;
        }
        Tally tally = tallies.computeIfAbsent(some.type(), type -> new Tally());
        if (!tally.active) {
            return null;
        }
        long[] digests = new long[some.wideHashes().length];
        for (int line = 0; line < digests.length; line++) {
            digests[line] = KeyHash.wide(tally.seed, some.bytes(), some.start(line), some.start(line + 1));
        }
        return out -> {
            // After a line that deletes or replaces, a repeat has an effect.
            tally.active = tally.active && some.isAllMerged();
            if (tally.active) {
                pack(some, digests, tally, out);
            } else {
                PackedLines.pack(some, out);
            }
        };
    }

    private void pack(LineBuffer some, long[] digests, Tally tally, JsonBuffer out) {
        for (int line = 0; line < digests.length; line++) {
            long hash = some.hash(line);
            int slot = (int) hash & (recent.length - 1);
            if (recent[slot] == digests[line]) {
                tally.repeats++;
            } else {
                recent[slot] = digests[line];
                PackedLines.pack(some, line, hash, out);
            }
        }
        seen += digests.length;
        if (seen >= recent.length && recent.length < MOST_SLOTS) {
            recent = new long[Math.min(MOST_SLOTS, 4 * recent.length)];
        }
        tally.lines += digests.length;
        if (tally.lines >= WINDOW) {
            tally.active = 2 * tally.repeats >= tally.lines;
            tally.lines = 0;
            tally.repeats = 0;
        }
    }
}
