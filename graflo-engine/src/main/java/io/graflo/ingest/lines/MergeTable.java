package io.graflo.ingest.lines;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.TypeName;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The lines of one type, each key once, in the order in which keys first came. A line costs its own bytes and 35 to 55
 * more. One thread adds; once it is done, any may read.
 */
public final class MergeTable {
    private static final int LOOK_AHEAD = 64;

    private final boolean updates;
    private final StoredLines stored = new StoredLines();

    /** Open addressing. A slot is a key's hash and then its entry's number plus one, or 0 if it is free. */
    private long[] slots = new long[16];

    private long changes;

    /** How many of the first entries an earlier run stored. To replace their values is no conflict. */
    private int earlier;

    /** Those of them whose values this run has all given again. */
    private final BitSet renewed = new BitSet();

    /** The tail that this run's lines alone would give, where the entry has another. */
    private final Map<Integer, byte[]> ownTails = new HashMap<>();

    /** The least key for which this run gave a member two values, by the member as {@link LineMerge} names it. */
    private final Map<String, byte[]> conflicts = new HashMap<>();

    /** The addresses of the entries that the next lines are likely to be merged into. */
    private final long[] ahead = new long[LOOK_AHEAD];

    @SuppressWarnings("UnusedVariable") // It keeps the compiler from removing the reads of fetch.
    private long fetched;

    /** An empty table, in which repeats either update a line or are ignored. */
    public MergeTable(boolean updates) {
        this.updates = updates;
    }

    /** The hash of each line's key, for {@link #add}. Any thread can compute it. */
    public static int[] hashes(LineBuffer lines) {
        int[] hashes = new int[lines.count()];
        for (int i = 0; i < hashes.length; i++) {
            byte[] own = lines.ownKey(i);
            hashes[i] = own == null
                    ? KeyHash.of(lines.bytes(), lines.start(i), lines.keyEnd(i))
                    : KeyHash.of(own, 0, own.length);
        }
        return hashes;
    }

    /** Adds the lines in order, merging each into the one that has its key. */
    public void add(LineBuffer lines, int[] hashes) {
        for (int i = 0; i < hashes.length; i++) {
            if (i % LOOK_AHEAD == 0) {
                fetch(hashes, i, Math.min(hashes.length, i + LOOK_AHEAD));
            }
            add(lines, i, hashes[i]);
        }
    }

    /** Adds the lines, and gives them without those that only insert and whose key it had. */
    public LineBuffer addAndFilter(LineBuffer lines) {
        LineBuffer kept = new LineBuffer(lines.type(), null);
        int[] hashes = hashes(lines);
        for (int i = 0; i < hashes.length; i++) {
            int before = size();
            add(lines, i, hashes[i]);
            if (size() > before || !lines.isInsertOnly(i)) {
                kept.add(lines.bytes(), lines.start(i), lines.keyEnd(i), lines.start(i + 1), lines.ownKey(i));
            }
        }
        return kept;
    }

    /**
     * Reads all slots of the next lines, then all addresses, then all entries. A large table is not in the cache, and
     * this way the waits for it overlap.
     */
    private void fetch(int[] hashes, int from, int to) {
        int mask = slots.length - 1;
        long sum = 0;
        for (int i = from; i < to; i++) {
            sum += slots[hashes[i] & mask];
        }
        int found = 0;
        for (int i = from; i < to; i++) {
            long slot = slots[find(hashes[i], hashes[i])];
            if (slot != 0) {
                ahead[found++] = stored.address((int) slot - 1);
            }
        }
        for (int i = 0; i < found; i++) {
            sum += stored.touch(ahead[i]);
        }
        fetched = sum;
    }

    /** The first slot from there on that is free or has that hash. */
    private int find(int hash, int from) {
        int slot = from & (slots.length - 1);
        while (slots[slot] != 0 && (int) (slots[slot] >>> Integer.SIZE) != hash) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void add(LineBuffer lines, int line, int hash) {
        int slot = find(hash, hash);
        for (; slots[slot] != 0; slot = find(hash, slot + 1)) {
            int entry = (int) slots[slot] - 1;
            if (stored.hasKey(entry, lines, line)) {
                if (lines.canUpdate(line)) {
                    repeat(entry, lines, line);
                }
                return;
            }
        }
        stored.add(lines, line);
        earlier += line < lines.earlier ? 1 : 0;
        changes++;
        slots[slot] = (long) hash << Integer.SIZE | stored.size();
        if (stored.size() > slots.length - (slots.length >>> 2)) {
            rehash();
        }
    }

    private void repeat(int entry, LineBuffer lines, int line) {
        boolean same = stored.hasTail(entry, lines.bytes(), lines.keyEnd(line), lines.start(line + 1));
        boolean allOwn = (entry >= earlier || renewed.get(entry)) && (updates || !ownTails.containsKey(entry));
        if (same && allOwn) {
            return;
        }
        if (updates && !same) {
            update(entry, tail(lines, line), allOwn ? member -> conflict(member, lines, line) : member -> {});
        }
        if (line >= lines.earlier && !(updates && allOwn)) {
            compareOwn(entry, lines, line, allOwn ? stored.tail(entry) : null);
        }
    }

    private static byte[] tail(LineBuffer lines, int line) {
        return Arrays.copyOfRange(lines.bytes(), lines.keyEnd(line), lines.start(line + 1));
    }

    private void update(int entry, byte[] later, Consumer<String> conflicting) {
        byte[] before = stored.tail(entry);
        stored.replaceTail(
                entry, before[0] == '}' ? later : LineMerge.merge(before, later, later[0] == ',', conflicting));
        changes++;
    }

    /** Compares a line with those that this run gave before, where the entry is not simply their merge. */
    private void compareOwn(int entry, LineBuffer lines, int line, byte @Nullable [] first) {
        byte[] before = first != null || ownTails.isEmpty() ? first : ownTails.remove(entry);
        byte[] own = tail(lines, line);
        if (before != null) {
            own = LineMerge.merge(before, own, own[0] == ',', member -> conflict(member, lines, line));
        }
        if (stored.hasTail(entry, own, 0, own.length)) {
            renewed.set(entry);
        } else {
            ownTails.put(entry, own);
        }
    }

    private void conflict(String member, LineBuffer lines, int line) {
        byte[] key = lines.key(line);
        byte[] least = conflicts.get(member);
        if (least == null || Arrays.compareUnsigned(key, least) < 0) {
            conflicts.put(member, key);
        }
    }

    /** Adds the properties to which this run's lines, which are of that type, gave two values for one key. */
    public void addConflicts(TypeName type, ValueConflicts all) {
        for (Map.Entry<String, byte[]> member : conflicts.entrySet()) {
            String name = member.getKey().substring(0, member.getKey().length() - 1);
            all.add(
                    type,
                    String.valueOf(JsonValues.parseExactly(name.getBytes(StandardCharsets.ISO_8859_1))),
                    member.getValue());
        }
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
        return stored.size();
    }

    /** Stays the same for as long as no line is added or rewritten. */
    public long changes() {
        return changes;
    }

    /** Appends a line, with its line break. */
    public void write(int entry, JsonBuffer out) {
        stored.write(entry, out);
    }

    /** A copy of that range of the lines, which are of that type and can have those properties. */
    public LineBuffer lines(TypeName type, List<Property> properties, int from, int to) {
        LineBuffer lines = new LineBuffer(type, null);
        lines.declare(properties);
        for (int entry = from; entry < to; entry++) {
            stored.copy(entry, lines);
            if (entry < earlier) {
                lines.markStored();
            }
        }
        return lines;
    }

    /** Parses each line in order: a map for a vertex, and a list of three for an edge. */
    public void forEach(Consumer<Object> each) {
        JsonBuffer text = new JsonBuffer();
        for (int entry = 0; entry < size(); entry++) {
            write(entry, text);
            if (text.length() > 1 << 16 || entry == size() - 1) {
                JsonValues.parseAll(text.bytes(), text.length(), each);
                text.clear();
            }
        }
    }
}
