package io.graflo.ingest.lines;

import io.graflo.json.ByteWords;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.TypeName;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The lines of one type, or of a partition of it, each key once, in the order in which keys first came. An entry keeps
 * apart what was stored and what this run gave, so it can tell what the run does to it. One thread at a time uses it.
 */
public final class MergeTable {
    /** What a run does to a key. */
    public enum Effect {
        ADDED,
        CHANGED,
        /** The run gave it, with nothing new. */
        UNCHANGED,
        DELETED,
        /** It stays as it is, stored or not, since the run gave nothing for it. */
        NONE
    }

    private static final int ABSENT = -1;

    // The sides of an entry, each of which is the address of a packed line.
    private static final int FIRST = 0;
    private static final int STORED = 1;
    private static final int INSERTED = 2;
    private static final int OWN = 3;
    private static final int SIDES = 4;

    /** Spreads hashes that agree in the bits of their partition. It has no effect on a result. */
    private final long spread = ThreadLocalRandom.current().nextLong() | 1;

    private final TypeName type;
    private final boolean updates;
    private final List<String> unions;
    private final JsonBuffer packed = new JsonBuffer();

    /** By a packed line's address, what follows its key members now that others were merged into it. */
    private final Map<Integer, byte[]> tails = new HashMap<>();

    /** The entries whose stored line has no part in their result. */
    private final BitSet discarded = new BitSet();

    private final BitSet partial = new BitSet();

    /** Open addressing. A slot is half a spread hash and then its entry's number plus one, or 0 if it is free. */
    private long[] slots = new long[16];

    private int[] sides = new int[8 * SIDES];
    private int size;
    private long tailBytes;
    private ValueConflicts conflicts = new ValueConflicts();

    /** An empty table for lines of that type, in which repeats either update a line or are ignored. */
    public MergeTable(TypeName type, boolean updates) {
        this(type, updates, List.of());
    }

    /** The same, where the lists of those properties are joined. */
    public MergeTable(TypeName type, boolean updates, List<String> unions) {
        this.unions = unions.stream().map(LineMerge::member).toList();
        this.type = type;
        this.updates = updates;
    }

    /** Forgets all lines, and keeps the room. */
    void clear() {
        packed.clear();
        tails.clear();
        discarded.clear();
        partial.clear();
        Arrays.fill(slots, 0);
        size = 0;
        tailBytes = 0;
        conflicts = new ValueConflicts();
    }

    /** Adds the {@link PackedLines} in that range, in order. */
    public void add(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at = PackedLines.next(bytes, at)) {
            add(bytes, at);
        }
    }

    private void add(byte[] bytes, int at) {
        int hash = (int) ((PackedLines.hash(bytes, at) * spread) >>> Integer.SIZE);
        int slot = home(hash);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            int entry = (int) slots[slot] - 1;
            if ((int) (slots[slot] >>> Integer.SIZE) == hash
                    && PackedLines.sameKey(packed.bytes(), side(entry, FIRST), bytes, at)) {
                apply(entry, bytes, at, ABSENT);
                return;
            }
        }
        if (SIDES * size == sides.length) {
            sides = Arrays.copyOf(sides, 2 * sides.length);
        }
        int entry = size++;
        sides[SIDES * entry + FIRST] = copy(bytes, at);
        sides[SIDES * entry + STORED] = ABSENT;
        sides[SIDES * entry + INSERTED] = ABSENT;
        sides[SIDES * entry + OWN] = ABSENT;
        apply(entry, bytes, at, side(entry, FIRST));
        slots[slot] = (long) hash << Integer.SIZE | size;
        if (size > slots.length / 2) {
            rehash();
        }
    }

    /** @param copy the address of the line if it is in the table already */
    private void apply(int entry, byte[] bytes, int at, int copy) {
        LineRole role = PackedLines.role(bytes, at);
        int side = role == LineRole.STORED ? STORED : role == LineRole.INSERT ? INSERTED : OWN;
        if (role == LineRole.REPLACE || role == LineRole.DELETE) {
            discarded.set(entry);
            partial.clear(entry);
            sides[SIDES * entry + INSERTED] = ABSENT;
            sides[SIDES * entry + OWN] = ABSENT;
        } else if (role == LineRole.PARTIAL && !discarded.get(entry)) {
            partial.set(entry);
        }
        if (role == LineRole.DELETE || (role == LineRole.INSERT && isGiven(entry))) {
            return;
        }
        int address = side(entry, side);
        if (address == ABSENT) {
            sides[SIDES * entry + side] = copy == ABSENT ? copy(bytes, at) : copy;
        } else if (bytes[PackedLines.keyEnd(bytes, at)] != '}' && !hasTail(address, bytes, at)) {
            byte[] before = mergedTail(address);
            byte[] after = LineMerge.merge(before, tail(bytes, at), unions, member -> {
                if (side == OWN) {
                    conflicts.add(type, member, PackedLines.key(bytes, at));
                }
            });
            tailBytes += after.length - (tails.put(address, after) == null ? 0 : before.length);
        }
    }

    private boolean hasTail(int address, byte[] bytes, int at) {
        int from = PackedLines.keyEnd(bytes, at);
        int length = PackedLines.textEnd(bytes, at) - from;
        byte[] merged = tails.isEmpty() ? null : tails.get(address);
        byte[] own = merged == null ? packed.bytes() : merged;
        int ownFrom = merged == null ? PackedLines.keyEnd(own, address) : 0;
        return length == (merged == null ? PackedLines.textEnd(own, address) : merged.length) - ownFrom
                && ByteWords.same(own, ownFrom, bytes, from, length);
    }

    private int copy(byte[] bytes, int at) {
        int address = packed.length();
        packed.raw(bytes, at, PackedLines.next(bytes, at));
        return address;
    }

    private int home(int hash) {
        return hash >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }

    private void rehash() {
        long[] smaller = slots;
        slots = new long[Math.multiplyExact(smaller.length, 2)];
        for (long taken : smaller) {
            if (taken != 0) {
                int slot = home((int) (taken >>> Integer.SIZE));
                while (slots[slot] != 0) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                slots[slot] = taken;
            }
        }
    }

    private int side(int entry, int side) {
        return sides[SIDES * entry + side];
    }

    private static byte[] tail(byte[] bytes, int at) {
        return Arrays.copyOfRange(bytes, PackedLines.keyEnd(bytes, at), PackedLines.textEnd(bytes, at));
    }

    private byte[] mergedTail(int address) {
        byte[] merged = tails.get(address);
        return merged == null ? tail(packed.bytes(), address) : merged;
    }

    /** Where repeats are ignored, they are merged only to find their conflicts. */
    private byte[] keptTail(int address) {
        return updates ? mergedTail(address) : tail(packed.bytes(), address);
    }

    /** How many entries there are. */
    public int size() {
        return size;
    }

    /** About how much memory they take. */
    long bytes() {
        return packed.length() + tailBytes + 64L * tails.size() + 48L * size;
    }

    /** The properties to which this run's lines gave two values for one key. */
    public ValueConflicts conflicts() {
        return conflicts;
    }

    /** Says for which entries only this run's lines count, so that they replace the stored one or, if there are none, delete it. */
    public void discardStored(IntPredicate chosen) {
        for (int entry = 0; entry < size; entry++) {
            discarded.set(entry, chosen.test(entry));
        }
    }

    /** The entries that have a {@link LineRole#PARTIAL} line, and none that replaces or deletes. */
    public BitSet partial() {
        return partial;
    }

    /** The values that those entries lose, which must be changed ones. Only if there are any are all stored lines read. */
    public ClearedValues cleared(IntPredicate changed) {
        ClearedValues values = new ClearedValues();
        for (int entry = discarded.nextSetBit(0); entry >= 0; entry = discarded.nextSetBit(entry + 1)) {
            if (changed.test(entry)) {
                Set<String> lost = LineMerge.filled(keptTail(side(entry, STORED)));
                byte[] tail = resultTail(entry, base(entry));
                lost.removeAll(LineMerge.filled(tail == null ? keptTail(base(entry)) : tail));
                values.clear(lost);
            }
        }
        for (int entry = 0; entry < size && values.any(); entry++) {
            if (isStored(entry)) {
                values.hold(LineMerge.filled(keptTail(side(entry, STORED))));
            }
        }
        return values;
    }

    /** The {@link KeyHash} of an entry's key. */
    public long hash(int entry) {
        return PackedLines.hash(packed.bytes(), side(entry, FIRST));
    }

    /** Whether an entry has a stored line. */
    public boolean isStored(int entry) {
        return side(entry, STORED) != ABSENT;
    }

    /** The position that an entry's stored line came with. */
    public long position(int entry) {
        return PackedLines.position(packed.bytes(), side(entry, STORED));
    }

    private boolean isGiven(int entry) {
        return side(entry, OWN) != ABSENT || side(entry, INSERTED) != ABSENT;
    }

    /** The line into which this run's are merged. */
    private int base(int entry) {
        int base = isStored(entry) && !discarded.get(entry) ? side(entry, STORED) : side(entry, INSERTED);
        return base == ABSENT ? side(entry, OWN) : base;
    }

    /** What follows the key members of an entry's result, or null if that is what its base has. */
    private byte @Nullable [] resultTail(int entry, int base) {
        int own = side(entry, OWN);
        if (!updates) {
            return null;
        }
        if (own == ABSENT || own == base || (!tails.containsKey(own) && hasTail(base, packed.bytes(), own))) {
            return tails.isEmpty() ? null : tails.get(base);
        }
        return LineMerge.merge(mergedTail(base), mergedTail(own), unions, member -> {});
    }

    /** What this run does to an entry. */
    public Effect effect(int entry) {
        int base = base(entry);
        int stored = side(entry, STORED);
        if (base == ABSENT) {
            return stored == ABSENT ? Effect.NONE : Effect.DELETED;
        }
        if (stored == ABSENT || !isGiven(entry)) {
            return stored == ABSENT ? Effect.ADDED : Effect.NONE;
        }
        byte[] tail = resultTail(entry, base);
        boolean same = (tail == null && base == stored)
                || LineMerge.same(keptTail(stored), tail == null ? keptTail(base) : tail);
        return same ? Effect.UNCHANGED : Effect.CHANGED;
    }

    /**
     * The lines that the chosen entries of a range have once the run is merged in, without the deleted ones.
     *
     * @param properties all that the lines can have
     */
    public LineBuffer results(List<Property> properties, int from, int to, IntPredicate chosen) {
        LineBuffer lines = newLines(properties, from, to);
        for (int entry = from; entry < to; entry++) {
            int base = base(entry);
            if (base != ABSENT && chosen.test(entry)) {
                lines.addPacked(packed.bytes(), base, resultTail(entry, base));
                if (partial.get(entry)) {
                    lines.setRole(lines.count() - 1, LineRole.PARTIAL);
                }
            }
        }
        return lines;
    }

    /** As {@link #results}, with the lines that were stored. */
    public LineBuffer stored(List<Property> properties, int from, int to, IntPredicate chosen) {
        LineBuffer lines = newLines(properties, from, to);
        for (int entry = from; entry < to; entry++) {
            if (isStored(entry) && chosen.test(entry)) {
                lines.addPacked(packed.bytes(), side(entry, STORED), keptTail(side(entry, STORED)));
            }
        }
        return lines;
    }

    private LineBuffer newLines(List<Property> properties, int from, int to) {
        return new LineBuffer(
                type, properties, (int) ((long) packed.length() * (to - from) / Math.max(1, size)), to - from);
    }
}
