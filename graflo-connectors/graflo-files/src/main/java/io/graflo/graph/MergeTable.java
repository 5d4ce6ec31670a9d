package io.graflo.graph;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.TypeName;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * The lines of one type, each key once, in the order in which keys first came. A line costs its own bytes and 35 to 55
 * more. One thread adds; once it is done, any may read.
 */
@SuppressWarnings("ByteBufferBackingArray") // Each page of the arena is a whole array.
public final class MergeTable {
    /** Differs from run to run, so that no input can be made to collide. It has no effect on the result. */
    private static final long SEED = System.nanoTime();

    private static final long MULTIPLIER = 0x9e3779b97f4a7c15L;

    // An entry is four numbers, the line's own key if it has one, and the line.
    private static final int OWN_KEY_LENGTH = 0;
    private static final int KEY_MEMBERS_LENGTH = 4;
    private static final int LINE_LENGTH = 8;
    private static final int LINE_ROOM = 12;
    private static final int HEADER = 16;

    private static final int LOOK_AHEAD = 64;

    private final boolean updates;
    private final Arena arena = new Arena();

    /** Open addressing. A slot is a key's hash and then its entry's number plus one, or 0 if it is free. */
    private long[] slots = new long[16];

    private long[] addresses = new long[8];
    private int size;
    private long changes;

    @SuppressWarnings("UnusedVariable") // It keeps the compiler from removing the reads of fetchSlots.
    private long fetched;

    /** An empty table, in which repeats either update a line or are ignored. */
    public MergeTable(boolean updates) {
        this.updates = updates;
    }

    /** The hash of each line's key, for {@link #add}. Any thread can compute it. */
    public static int[] hashes(Lines lines) {
        int[] hashes = new int[lines.count()];
        ByteBuffer text = words(lines.bytes());
        for (int i = 0; i < hashes.length; i++) {
            byte[] own = lines.ownKey(i);
            hashes[i] = own == null ? hash(text, lines.start(i), lines.keyEnd(i)) : hash(words(own), 0, own.length);
        }
        return hashes;
    }

    private static ByteBuffer words(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static int hash(ByteBuffer bytes, int from, int to) {
        long hash = SEED;
        int at = from;
        for (; at <= to - Long.BYTES; at += Long.BYTES) {
            hash = mix(hash ^ bytes.getLong(at));
        }
        long last = 0;
        for (; at < to; at++) {
            last = last << Byte.SIZE | (bytes.get(at) & 0xff);
        }
        return (int) mix(mix(hash ^ last));
    }

    private static long mix(long value) {
        return (value * MULTIPLIER) ^ Math.multiplyHigh(value, MULTIPLIER);
    }

    /** Adds the lines in order, merging each into the one that has its key. */
    public void add(Lines lines, int[] hashes) {
        for (int i = 0; i < hashes.length; i++) {
            if (i % LOOK_AHEAD == 0) {
                fetchSlots(hashes, i);
            }
            add(lines, i, hashes[i]);
        }
    }

    /** Reads the next lines' slots all at once. A large table is not in the cache, and these waits then overlap. */
    private void fetchSlots(int[] hashes, int from) {
        long sum = 0;
        for (int i = from; i < Math.min(hashes.length, from + LOOK_AHEAD); i++) {
            sum += slots[hashes[i] & (slots.length - 1)];
        }
        fetched = sum;
    }

    private void add(Lines lines, int line, int hash) {
        int mask = slots.length - 1;
        int slot = hash & mask;
        for (; slots[slot] != 0; slot = (slot + 1) & mask) {
            int entry = (int) slots[slot] - 1;
            if ((int) (slots[slot] >>> Integer.SIZE) == hash && hasKey(entry, lines, line)) {
                if (updates) {
                    update(entry, lines.bytes(), lines.keyEnd(line), lines.start(line + 1));
                }
                return;
            }
        }
        insert(lines, line);
        slots[slot] = (long) hash << Integer.SIZE | size;
        if (size > slots.length - (slots.length >>> 2)) {
            rehash();
        }
    }

    private boolean hasKey(int entry, Lines lines, int line) {
        ByteBuffer page = arena.page(addresses[entry]);
        int at = Arena.offset(addresses[entry]);
        int ownLength = page.getInt(at + OWN_KEY_LENGTH);
        int end = at + HEADER + (ownLength > 0 ? ownLength : page.getInt(at + KEY_MEMBERS_LENGTH));
        byte[] own = lines.ownKey(line);
        return own == null
                ? Arrays.equals(page.array(), at + HEADER, end, lines.bytes(), lines.start(line), lines.keyEnd(line))
                : Arrays.equals(page.array(), at + HEADER, end, own, 0, own.length);
    }

    private void insert(Lines lines, int line) {
        byte[] own = lines.ownKey(line);
        int ownLength = own == null ? 0 : own.length;
        int start = lines.start(line);
        int length = lines.start(line + 1) - start;
        long address = arena.allocate(HEADER + ownLength + length);
        ByteBuffer page = arena.page(address);
        int at = Arena.offset(address);
        page.putInt(at + OWN_KEY_LENGTH, ownLength).putInt(at + KEY_MEMBERS_LENGTH, lines.keyEnd(line) - start);
        page.putInt(at + LINE_LENGTH, length).putInt(at + LINE_ROOM, length);
        if (own != null) {
            page.put(at + HEADER, own);
        }
        System.arraycopy(lines.bytes(), start, page.array(), at + HEADER + ownLength, length);
        if (size == addresses.length) {
            addresses = Arrays.copyOf(addresses, size + size / 2);
        }
        addresses[size++] = address;
        changes++;
    }

    private void update(int entry, byte[] later, int from, int to) {
        if (later[from] == '}') {
            return;
        }
        ByteBuffer page = arena.page(addresses[entry]);
        int at = Arena.offset(addresses[entry]);
        int line = lineStart(page, at);
        int tail = line + page.getInt(at + KEY_MEMBERS_LENGTH);
        int end = line + page.getInt(at + LINE_LENGTH);
        if (Arrays.equals(page.array(), tail, end, later, from, to)) {
            return;
        }
        byte[] merged = LineMerge.merge(
                Arrays.copyOfRange(page.array(), tail, end), Arrays.copyOfRange(later, from, to), later[from] == ',');
        int length = tail - line + merged.length;
        if (length > page.getInt(at + LINE_ROOM)) {
            // The old entry is lost room. Some to spare keeps that loss linear for a line that grows and grows.
            int room = length + length / 4;
            addresses[entry] = arena.allocate(line - at + room);
            int moved = Arena.offset(addresses[entry]);
            page = arena.page(addresses[entry])
                    .put(moved, page.array(), at, tail - at)
                    .putInt(moved + LINE_ROOM, room);
            tail += moved - at;
            at = moved;
        }
        page.put(tail, merged).putInt(at + LINE_LENGTH, length);
        changes++;
    }

    private static int lineStart(ByteBuffer page, int at) {
        return at + HEADER + page.getInt(at + OWN_KEY_LENGTH);
    }

    private void rehash() {
        long[] larger = new long[Math.multiplyExact(slots.length, 2)];
        int mask = larger.length - 1;
        for (long taken : slots) {
            if (taken != 0) {
                int slot = (int) (taken >>> Integer.SIZE) & mask;
                while (larger[slot] != 0) {
                    slot = (slot + 1) & mask;
                }
                larger[slot] = taken;
            }
        }
        slots = larger;
    }

    /** How many lines there are. */
    public int size() {
        return size;
    }

    /** Stays the same for as long as no line is added or rewritten. */
    public long changes() {
        return changes;
    }

    /** Appends a line, with its line break. */
    public void write(int entry, JsonBuffer out) {
        ByteBuffer page = arena.page(addresses[entry]);
        int at = Arena.offset(addresses[entry]);
        int line = lineStart(page, at);
        out.raw(page.array(), line, line + page.getInt(at + LINE_LENGTH));
    }

    /** A copy of that range of the lines, which are of that type and can have those properties. */
    public Lines lines(TypeName type, List<Property> properties, int from, int to) {
        Lines lines = new Lines(type, null);
        lines.declare(properties);
        for (int entry = from; entry < to; entry++) {
            ByteBuffer page = arena.page(addresses[entry]);
            int at = Arena.offset(addresses[entry]);
            int line = lineStart(page, at);
            lines.add(
                    page.array(),
                    line,
                    line + page.getInt(at + KEY_MEMBERS_LENGTH),
                    line + page.getInt(at + LINE_LENGTH),
                    line == at + HEADER ? null : Arrays.copyOfRange(page.array(), at + HEADER, line));
        }
        return lines;
    }

    /** Parses each line in order: a map for a vertex, and a list of three for an edge. */
    public void forEach(Consumer<Object> each) {
        JsonBuffer text = new JsonBuffer();
        for (int entry = 0; entry < size; entry++) {
            write(entry, text);
            if (text.length() > 1 << 16 || entry == size - 1) {
                JsonValues.parseAll(text.bytes(), text.length(), each);
                text.clear();
            }
        }
    }
}
