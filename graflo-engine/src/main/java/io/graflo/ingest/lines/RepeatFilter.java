package io.graflo.ingest.lines;

import io.graflo.json.JsonBuffer;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Leaves out the lines of one type that only repeat the last line with their key, as most mentions of a customer or a
 * country do. It remembers digests of recent lines, hears of lines in their order, and gives up if few are repeats.
 */
final class RepeatFilter {
    /** It grows to this, whenever it has seen as many lines as it has slots. */
    private static final int MOST_SLOTS = 1 << 18;

    /** No input can be made to have two lines with one digest, since it cannot know this. */
    private static final long SEED = ThreadLocalRandom.current().nextLong();

    private long[] recent = new long[1 << 10];
    private int lines;
    private int repeats;
    private volatile boolean active = true;

    /** Any thread may ask. Once it is false it stays so. */
    boolean isActive() {
        return active;
    }

    /** The part of the work that any thread can do. */
    static long[] digests(LineBuffer some) {
        long[] digests = new long[some.wideHashes().length];
        for (int line = 0; line < digests.length; line++) {
            digests[line] = KeyHash.wide(SEED, some.bytes(), some.start(line), some.start(line + 1));
        }
        return digests;
    }

    /** Appends the lines that are no repeats. */
    void pack(LineBuffer some, long[] digests, JsonBuffer out) {
        // After a line that deletes or replaces, a repeat has an effect.
        active = active && some.isAllMerged();
        if (!active) {
            PackedLines.pack(some, out);
            return;
        }
        for (int line = 0; line < digests.length; line++) {
            long hash = some.hash(line);
            int slot = (int) hash & (recent.length - 1);
            if (recent[slot] == digests[line]) {
                repeats++;
            } else {
                recent[slot] = digests[line];
                PackedLines.pack(some, line, hash, out);
            }
        }
        lines += digests.length;
        if (recent.length < MOST_SLOTS && lines >= recent.length) {
            recent = new long[Math.min(MOST_SLOTS, 4 * recent.length)];
        } else if (lines >= 4 * MOST_SLOTS) {
            active = 2 * repeats >= lines;
            lines = 0;
            repeats = 0;
        }
    }
}
