package io.graflo.json;

import org.jspecify.annotations.Nullable;

/**
 * The text between two values of an object or array, such as {@code , "name": }, or between a value and a bracket,
 * which is part of it. A program
 * writes the same gaps in every record, so one that was parsed before needs only comparing.
 */
final class TokenGap {
    private static final int MAX_LENGTH = 128;
    private static final int MAX_KNOWN = 12;

    final int length;
    final int breaks;

    /** The shape with the key that the gap has, or null if it ends the object or array. */
    final @Nullable KeySequence leadsTo;

    /** Another gap that has stood in the same place. */
    final @Nullable TokenGap other;

    /** The last word has only as many bytes as the mask. */
    private final long[] words;

    private final long lastMask;

    /** The gap in that range. */
    TokenGap(byte[] bytes, int from, int to, int breaks, @Nullable KeySequence leadsTo) {
        length = to - from;
        this.breaks = breaks;
        this.leadsTo = leadsTo;
        other = null;
        words = new long[(length + Long.BYTES - 1) / Long.BYTES];
        for (int i = 0; i < words.length; i++) {
            words[i] = ByteWords.at(bytes, from + Long.BYTES * i);
        }
        lastMask = -1L >>> (Byte.SIZE * (Long.BYTES * words.length - length));
        words[words.length - 1] &= lastMask;
    }

    private TokenGap(TokenGap same, TokenGap other) {
        length = same.length;
        breaks = same.breaks;
        leadsTo = same.leadsTo;
        words = same.words;
        lastMask = same.lastMask;
        this.other = other;
    }

    boolean fitsAfter(@Nullable TokenGap known) {
        int count = 0;
        for (TokenGap gap = known; gap != null; gap = gap.other) {
            count++;
        }
        return count < MAX_KNOWN && length <= MAX_LENGTH;
    }

    /** The known gaps and then this one. The earliest are likely to be the most frequent. */
    TokenGap after(@Nullable TokenGap known) {
        return known == null ? this : new TokenGap(known, after(known.other));
    }

    /** Whether the text goes on with this gap. No word is read after one that differs, so none beyond the padding. */
    boolean standsAt(byte[] bytes, int at) {
        int last = words.length - 1;
        for (int i = 0; ; i++) {
            long difference = ByteWords.at(bytes, at + Long.BYTES * i) ^ words[i];
            if (difference != 0 || i == last) {
                return i == last
                        && (difference & lastMask) == 0
                        && (leadsTo == null || startsValue(bytes[at + length]));
            }
        }
    }

    /** Otherwise the text has a longer gap that starts like this one. */
    private static boolean startsValue(byte next) {
        return next > ' ' && next != ']';
    }
}
