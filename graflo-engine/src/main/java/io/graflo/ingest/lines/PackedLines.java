package io.graflo.ingest.lines;

import io.graflo.json.ByteWords;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.TypeName;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lines as bytes that can be partitioned and merged without being parsed, also by another JVM. Packed lines of one type
 * can be joined end to end.
 *
 * <p>A packed line is a word of its hash and role, a word of the lengths of its key members and of its text, and the
 * text. A stored line then has a word for its position, and a line with a key of its own has that key, after a word
 * for its length.
 */
public final class PackedLines {
    static final int HEADER = 2 * Long.BYTES;

    private static final LineRole[] ROLES = LineRole.values();
    private static final int ROLE = 7;
    private static final int HAS_POSITION = 8;
    private static final int HAS_OWN_KEY = 16;
    private static final int HASH_SHIFT = Long.SIZE - KeyHash.BITS;

    /** So many recent lines are remembered, by their hashes. */
    private static final int RECENT = 1 << 11;

    private PackedLines() {}

    /** Appends all of the lines, except for some that repeat the last line with their key. */
    public static void pack(LineBuffer lines, JsonBuffer out) {
        int[] recent = new int[Math.min(RECENT, Integer.highestOneBit(2 * lines.count() + 1))];
        for (int line = 0; line < lines.count(); line++) {
            int at = out.length();
            long hash = lines.hash(line);
            int slot = (int) hash & (recent.length - 1);
            pack(lines, line, hash, out);
            if (recent[slot] > 0 && ByteWords.same(out.bytes(), recent[slot] - 1, out.bytes(), at, out.length() - at)) {
                out.truncate(at);
            } else {
                recent[slot] = at + 1;
            }
        }
    }

    /** Appends one of the lines, whose {@link LineBuffer#hash} is known. */
    @SuppressWarnings("EnumOrdinal") // Packed lines do not outlive their run.
    public static void pack(LineBuffer lines, int line, long hash, JsonBuffer out) {
        byte[] own = lines.ownKey(line);
        LineRole role = lines.role(line);
        int start = lines.start(line);
        int end = lines.start(line + 1);
        out.word(hash << HASH_SHIFT
                | role.ordinal()
                | (role == LineRole.STORED ? HAS_POSITION : 0)
                | (own == null ? 0 : HAS_OWN_KEY));
        out.word((long) (lines.keyEnd(line) - start) << Integer.SIZE | (end - start));
        out.raw(lines.bytes(), start, end);
        if (role == LineRole.STORED) {
            out.word(lines.position(line));
        }
        if (own != null) {
            out.word(own.length);
            out.raw(own, 0, own.length);
        }
    }

    /** The lines in those bytes. Stored ones lose their positions. */
    public static LineBuffer unpack(TypeName type, List<Property> properties, byte[] bytes) {
        return unpack(type, properties, bytes, KeyHashSet.all());
    }

    /** Those of them that have these hashes. */
    static LineBuffer unpack(TypeName type, List<Property> properties, byte[] bytes, KeyHashSet hashes) {
        LineBuffer lines = new LineBuffer(type, properties, hashes.isFull() ? bytes.length : 0);
        for (int at = 0; at < bytes.length; at = next(bytes, at)) {
            if (hashes.contains(hash(bytes, at))) {
                lines.add(bytes, at + HEADER, keyEnd(bytes, at), textEnd(bytes, at), ownKey(bytes, at));
                lines.setRole(lines.count() - 1, role(bytes, at));
            }
        }
        return lines;
    }

    static long hash(byte[] bytes, int at) {
        return ByteWords.at(bytes, at) >>> HASH_SHIFT;
    }

    static LineRole role(byte[] bytes, int at) {
        return ROLES[bytes[at] & ROLE];
    }

    /** Where the members that identify the line end, and its tail starts. */
    static int keyEnd(byte[] bytes, int at) {
        return at + HEADER + (int) (ByteWords.at(bytes, at + Long.BYTES) >>> Integer.SIZE);
    }

    static int textEnd(byte[] bytes, int at) {
        return at + HEADER + (int) ByteWords.at(bytes, at + Long.BYTES);
    }

    static long position(byte[] bytes, int at) {
        return ByteWords.at(bytes, textEnd(bytes, at));
    }

    /** Where the next packed line starts. */
    static int next(byte[] bytes, int at) {
        int end = positionEnd(bytes, at);
        return hasOwnKey(bytes, at) ? end + Long.BYTES + (int) ByteWords.at(bytes, end) : end;
    }

    private static int positionEnd(byte[] bytes, int at) {
        return textEnd(bytes, at) + ((bytes[at] & HAS_POSITION) == 0 ? 0 : Long.BYTES);
    }

    private static boolean hasOwnKey(byte[] bytes, int at) {
        return (bytes[at] & HAS_OWN_KEY) != 0;
    }

    static byte @Nullable [] ownKey(byte[] bytes, int at) {
        return hasOwnKey(bytes, at) ? key(bytes, at) : null;
    }

    /** A copy of the line's key. */
    static byte[] key(byte[] bytes, int at) {
        return hasOwnKey(bytes, at)
                ? Arrays.copyOfRange(bytes, positionEnd(bytes, at) + Long.BYTES, next(bytes, at))
                : Arrays.copyOfRange(bytes, at + HEADER, keyEnd(bytes, at));
    }

    static boolean sameKey(byte[] one, int at, byte[] other, int otherAt) {
        if (hasOwnKey(one, at) || hasOwnKey(other, otherAt)) {
            return Arrays.equals(key(one, at), key(other, otherAt));
        }
        int length = keyEnd(one, at) - at;
        return length == keyEnd(other, otherAt) - otherAt
                && ByteWords.same(one, at + HEADER, other, otherAt + HEADER, length - HEADER);
    }
}
