package io.graflo.spool;

import io.graflo.json.JsonBuffer;
import io.graflo.read.NumberStyle;
import io.graflo.read.Typing;
import io.graflo.runtime.dataset.NameClashException;
import io.graflo.runtime.input.Views;
import io.graflo.table.Bytes;
import io.graflo.table.Commit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Writes rows to a spool, a block at a time. One thread at a time uses it. */
public final class BlockWriter {
    private final Spool spool;
    private final Rules rules;
    private final JsonBuffer json = JsonBuffer.strict();
    private final Bytes whole = new Bytes(0);
    private final Map<String, Slot> slots = new HashMap<>();
    private final Map<String, Slot> hidden = new HashMap<>();
    private final Map<String, Slot> checked = new HashMap<>();
    private final Slot start = new Slot("", null, json);
    private final BiConsumer<String, @Nullable Object> gather = this::gather;

    /** The slots of this block, in the order of their first use. */
    private final List<Slot> used = new ArrayList<>();

    /** The slots of this row. */
    private Slot[] filled = new Slot[16];

    private int filledCount;
    private Slot last = start;
    private final Set<String> offered = new LinkedHashSet<>();
    private List<String> lastNames = List.of();
    private @Nullable NumberStyle numbers;
    private Map<Block.Kind, BitSet> marks = new EnumMap<>(Block.Kind.class);
    private BitSet dropped = new BitSet();
    private Typing typing = Typing.TYPED;
    private @Nullable Long stamp;
    private int size;
    private int rows;

    /** Hears why a value was not stored. */
    public interface Faults {
        /** The value became null; or, if {@code setAside}, its row was left out. */
        void report(boolean setAside, String column, String cause);
    }

    /** A writer of rows that keep to those rules. */
    public BlockWriter(Spool spool, Rules rules) {
        this.spool = spool;
        this.rules = rules;
    }

    /** Starts a block of rows from such a source. */
    public void begin(Typing source, @Nullable NumberStyle style) {
        numbers = style;
        typing = source;
        stamp = null;
    }

    /** Gives the block's rows that version, in a column of its own. */
    public void stamp(@Nullable Long version) {
        stamp = version;
    }

    /** Adds a row, unless the rules set it aside, and says whether it did. */
    public boolean row(Map<String, ?> row, Faults faults) {
        filledCount = 0;
        last = start;
        Views.forEach(row, gather);
        if (stamp != null) {
            gather(Commit.VERSION_COLUMN, stamp);
        }
        boolean written = fits(faults) && passes(faults) && write(faults);
        for (int i = 0; i < filledCount; i++) {
            Slot slot = filled[i];
            slot.value = null;
            if (!written && slot.rule != null) {
                offered.add(slot.rule.column());
            }
        }
        return written;
    }

    private void gather(String name, @Nullable Object value) {
        // Rows mostly have the fields of the last one, in its order.
        Slot slot = last.next;
        if (slot == null || !slot.name.equals(name)) {
            slot = slot(name);
            last.next = slot;
        }
        last = slot;
        slot.value = typing == Typing.TEXT && "".equals(value) ? null : value;
        if (filledCount == filled.length) {
            filled = Arrays.copyOf(filled, 2 * filledCount);
        }
        filled[filledCount++] = slot;
    }

    private Slot slot(String name) {
        Slot slot = slots.get(name);
        if (slot == null) {
            if (slots.size() >= Rules.MAX_COLUMNS) {
                throw Rules.tooManyColumns(name);
            }
            Rule rule = rules.of(name);
            slot = new Slot(name, rule, json);
            slots.put(name, slot);
            if (rule != null && rules.checked().contains(rule.column())) {
                Slot other = checked.put(rule.column(), slot);
                if (other != null) {
                    throw new NameClashException(rule.column(), "'" + other.name + "'", "'" + name + "'");
                }
            }
        }
        return slot;
    }

    private boolean fits(Faults faults) {
        boolean nul = rules.allowsNul();
        for (int i = 0; i < filledCount; i++) {
            Slot slot = filled[i];
            if ((slot.restricts || !nul) && !slot.fit(typing, numbers, nul, faults)) {
                return false;
            }
        }
        return true;
    }

    private boolean passes(Faults faults) {
        List<String> columns = rules.checked();
        for (int i = 0; i < columns.size(); i++) {
            Slot slot = checked.get(columns.get(i));
            String refusal = rules.refusal(columns.get(i), slot == null ? null : slot.value);
            if (refusal != null) {
                faults.report(true, columns.get(i), slot == null ? refusal + nearName(columns.get(i)) : refusal);
                return false;
            }
        }
        return true;
    }

    private String nearName(String column) {
        return Arrays.stream(filled, 0, filledCount)
                .filter(slot -> slot.name.equalsIgnoreCase(column))
                .map(slot -> "; the row has '" + slot.name + "', in another case")
                .findFirst()
                .orElse("");
    }

    private boolean write(Faults faults) {
        for (int i = 0; i < filledCount; i++) {
            Slot slot = filled[i];
            if (!slot.inUse) {
                use(slot);
            }
            if (!slot.write(size)
                    || (slot.writer.wroteJson() && !rules.allowsHalfPairsInJson() && slot.hasHalfPairInJson())) {
                faults.report(
                        true,
                        slot.name,
                        "field '" + slot.name + "' has half of a surrogate pair, which is not Unicode");
                for (int written = 0; written <= i; written++) {
                    filled[written].values -= filled[written].value == null ? 0 : 1;
                }
                dropped.set(size++);
                return false;
            }
        }
        size++;
        rows++;
        return true;
    }

    private void use(Slot slot) {
        slot.begin(typing, numbers);
        used.add(slot);
    }

    /** Adds a mark with those values, by their names in a block. */
    public void mark(Block.Kind kind, Map<String, ?> values) {
        marks.computeIfAbsent(kind, unused -> new BitSet()).set(size++);
        values.forEach((column, value) -> annotate(size - 1, column, value));
    }

    /** Gives a place a value in a hidden column, in which no later place has one yet. */
    public void annotate(int place, String column, @Nullable Object value) {
        Slot slot = hidden.computeIfAbsent(column, name -> Slot.ofMarks(name, json));
        if (value != null) {
            if (!slot.inUse) {
                use(slot);
            }
            slot.writer.write(place, value);
        }
    }

    /** How many places the block has so far. */
    public int size() {
        return size;
    }

    /** Takes back all from that place on. */
    public void dropFrom(int place) {
        dropped.set(place, size);
    }

    /** Writes the block, and is then ready for another. */
    public Written finish(Block.Provenance provenance) {
        List<String> names = new ArrayList<>();
        List<Written.Field> fields = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        int[] ends = new int[used.size()];
        whole.truncate(0);
        for (Slot slot : used) {
            slot.inUse = false;
            Rule rule = slot.rule;
            if (rule == null) {
                leftOut.add(slot.name);
                continue;
            }
            whole.put(slot.writer.out.array(), 0, slot.writer.out.length());
            ends[names.size()] = whole.length();
            names.add(rule.column());
            if (!slot.holdsMarks) {
                fields.add(new Written.Field(slot.name, rule.column(), slot.writer.profile(), slot.values));
            }
        }
        // Blocks mostly have the same columns, and then share the list.
        lastNames = names.equals(lastNames) ? lastNames : List.copyOf(names);
        Block.Layout layout =
                new Block.Layout(lastNames, Arrays.copyOf(ends, names.size()), size, marks, dropped, provenance);
        Block block = new Block(spool, spool.add(whole), layout);
        Written written = new Written(block, rows, fields, leftOut, List.copyOf(offered));
        offered.clear();
        used.clear();
        marks = new EnumMap<>(Block.Kind.class);
        dropped = new BitSet();
        size = 0;
        rows = 0;
        return written;
    }
}
