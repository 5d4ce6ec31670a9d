package io.graflo.ingest.lines;

import io.graflo.json.ByteWords;
import io.graflo.json.JsonBuffer;
import java.util.Arrays;

/** The lines of a {@link MergeTable}, numbered in the order in which they came. */
final class StoredLines {
    // An entry is two words of two numbers each, the line's own key if it has one, and the line.
    private static final int KEY_LENGTHS = 0;
    private static final int LINE_LENGTHS = Long.BYTES;
    private static final int HEADER = 2 * Long.BYTES;

    private final ByteArena arena = new ByteArena();
    private long[] addresses = new long[8];
    private int size;

    int size() {
        return size;
    }

    /** Adds a copy of a line. */
    void add(LineBuffer lines, int line) {
        byte[] own = lines.ownKey(line);
        int ownLength = own == null ? 0 : own.length;
        int start = lines.start(line);
        int length = lines.start(line + 1) - start;
        long address = arena.allocate(HEADER + ownLength + length);
        byte[] page = arena.page(address);
        int at = ByteArena.offset(address);
        put(page, at + KEY_LENGTHS, ownLength, lines.keyEnd(line) - start);
        put(page, at + LINE_LENGTHS, length, length);
        if (own != null) {
            System.arraycopy(own, 0, page, at + HEADER, ownLength);
        }
        System.arraycopy(lines.bytes(), start, page, at + HEADER + ownLength, length);
        if (size == addresses.length) {
            addresses = Arrays.copyOf(addresses, size + size / 2);
        }
        addresses[size++] = address;
    }

    long address(int entry) {
        return addresses[entry];
    }

    /** Reads a little of the entry at that address, which brings it into the cache. */
    int touch(long address) {
        byte[] page = arena.page(address);
        int at = ByteArena.offset(address);
        return page[at] + page[Math.min(at + 3 * HEADER, page.length - 1)];
    }

    boolean hasKey(int entry, LineBuffer lines, int line) {
        byte[] page = arena.page(addresses[entry]);
        int at = ByteArena.offset(addresses[entry]);
        int length = ownKeyLength(page, at) > 0 ? ownKeyLength(page, at) : keyMembersLength(page, at);
        byte[] own = lines.ownKey(line);
        int from = own == null ? lines.start(line) : 0;
        return length == (own == null ? lines.keyEnd(line) - from : own.length)
                && ByteWords.same(page, at + HEADER, own == null ? lines.bytes() : own, from, length);
    }

    /** Whether those bytes are what follows the members of an entry's key. */
    boolean hasTail(int entry, byte[] bytes, int from, int to) {
        byte[] page = arena.page(addresses[entry]);
        int at = ByteArena.offset(addresses[entry]);
        int keyLength = keyMembersLength(page, at);
        return lineLength(page, at) - keyLength == to - from
                && ByteWords.same(page, lineStart(page, at) + keyLength, bytes, from, to - from);
    }

    /** A copy of what follows the members of an entry's key. */
    byte[] tail(int entry) {
        byte[] page = arena.page(addresses[entry]);
        int at = ByteArena.offset(addresses[entry]);
        return Arrays.copyOfRange(
                page, lineStart(page, at) + keyMembersLength(page, at), lineStart(page, at) + lineLength(page, at));
    }

    /** Writes another tail after the members of an entry's key. */
    void replaceTail(int entry, byte[] tail) {
        byte[] page = arena.page(addresses[entry]);
        int at = ByteArena.offset(addresses[entry]);
        int kept = lineStart(page, at) + keyMembersLength(page, at) - at;
        int length = keyMembersLength(page, at) + tail.length;
        int room = second(page, at + LINE_LENGTHS);
        if (length > room) {
            // The old entry is lost room. Some to spare keeps that loss linear for a line that grows and grows.
            room = length + length / 4;
            addresses[entry] = arena.allocate(lineStart(page, at) - at + room);
            System.arraycopy(page, at, arena.page(addresses[entry]), ByteArena.offset(addresses[entry]), kept);
            page = arena.page(addresses[entry]);
            at = ByteArena.offset(addresses[entry]);
        }
        System.arraycopy(tail, 0, page, at + kept, tail.length);
        put(page, at + LINE_LENGTHS, length, room);
    }

    /** Appends a line, with its line break. */
    void write(int entry, JsonBuffer out) {
        byte[] page = arena.page(addresses[entry]);
        int at = ByteArena.offset(addresses[entry]);
        out.raw(page, lineStart(page, at), lineStart(page, at) + lineLength(page, at));
    }

    /** Adds a copy of a line to those. */
    void copy(int entry, LineBuffer to) {
        byte[] page = arena.page(addresses[entry]);
        int at = ByteArena.offset(addresses[entry]);
        int line = lineStart(page, at);
        to.add(
                page,
                line,
                line + keyMembersLength(page, at),
                line + lineLength(page, at),
                line == at + HEADER ? null : Arrays.copyOfRange(page, at + HEADER, line));
    }

    private static int lineStart(byte[] page, int at) {
        return at + HEADER + ownKeyLength(page, at);
    }

    private static int ownKeyLength(byte[] page, int at) {
        return (int) ByteWords.at(page, at + KEY_LENGTHS);
    }

    private static int keyMembersLength(byte[] page, int at) {
        return second(page, at + KEY_LENGTHS);
    }

    private static int lineLength(byte[] page, int at) {
        return (int) ByteWords.at(page, at + LINE_LENGTHS);
    }

    private static int second(byte[] page, int word) {
        return (int) (ByteWords.at(page, word) >>> Integer.SIZE);
    }

    private static void put(byte[] page, int word, int first, int second) {
        ByteWords.put(page, word, (long) second << Integer.SIZE | first);
    }
}
