package io.graflo.build.spool;

import io.graflo.json.JsonBuffer;
import io.graflo.runtime.dataset.NameClashException;
import io.graflo.runtime.input.Views;
import io.graflo.spi.file.ByteBuilder;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.ValueTyping;
import io.graflo.spi.table.TableCommit;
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
public final class SpoolBlockWriter {
    private final SpillFile spool;
    private final RowRules rules;
    private final JsonBuffer json = JsonBuffer.strict();
    private final ByteBuilder whole = new ByteBuilder(0);
    private final Map<String, FieldSlot> slots = new HashMap<>();
    private final Map<String, FieldSlot> hidden = new HashMap<>();
    private final Map<String, FieldSlot> checked = new HashMap<>();
    private final FieldSlot start = new FieldSlot("", null, json);
    private final BiConsumer<String, @Nullable Object> gather = this::gather;

    /** The slots of this block, in the order of their first use. */
    private final List<FieldSlot> used = new ArrayList<>();

    /** The slots of this row. */
    private FieldSlot[] filled = new FieldSlot[16];

    private int filledCount;
    private FieldSlot last = start;
    private final Set<String> offered = new LinkedHashSet<>();
    private List<String> lastNames = List.of();
    private @Nullable NumberStyle numbers;
    private Map<SpoolBlock.Kind, BitSet> marks = new EnumMap<>(SpoolBlock.Kind.class);
    private BitSet dropped = new BitSet();
    private ValueTyping typing = ValueTyping.TYPED;
    private @Nullable Long stamp;
    private int size;
    private int rows;

    /** Hears why a value was not stored. */
    public interface Faults {
        /** The value became null; or, if {@code setAside}, its row was left out. */
        void report(boolean setAside, String column, String cause);
    }

    /** A writer of rows that keep to those rules. */
    public SpoolBlockWriter(SpillFile spool, RowRules rules) {
        this.spool = spool;
        this.rules = rules;
    }

    /** Starts a block of rows from such a source. */
    public void begin(ValueTyping source, @Nullable NumberStyle style) {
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
            gather(TableCommit.VERSION_COLUMN, stamp);
        }
        boolean written = fits(faults) && passes(faults) && write(faults);
        for (int i = 0; i < filledCount; i++) {
            FieldSlot slot = filled[i];
            slot.value = null;
            if (!written && slot.rule != null) {
                offered.add(slot.rule.column());
            }
        }
        return written;
    }

    private void gather(String name, @Nullable Object value) {
        // Rows mostly have the fields of the last one, in its order.
        FieldSlot slot = last.next;
        if (slot == null || !slot.name.equals(name)) {
            slot = slot(name);
            last.next = slot;
        }
        last = slot;
        slot.value = typing == ValueTyping.TEXT && "".equals(value) ? null : value;
        if (filledCount == filled.length) {
            filled = Arrays.copyOf(filled, 2 * filledCount);
        }
        filled[filledCount++] = slot;
    }

    private FieldSlot slot(String name) {
        FieldSlot slot = slots.get(name);
        if (slot == null) {
            if (slots.size() >= RowRules.MAX_COLUMNS) {
                throw RowRules.tooManyColumns(name);
            }
            ColumnRule rule = rules.of(name);
            slot = new FieldSlot(name, rule, json);
            slots.put(name, slot);
            if (rule != null && rules.checked().contains(rule.column())) {
                FieldSlot other = checked.put(rule.column(), slot);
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
            FieldSlot slot = filled[i];
            if ((slot.restricts || !nul) && !slot.fit(typing, numbers, nul, faults)) {
                return false;
            }
        }
        return true;
    }

    private boolean passes(Faults faults) {
        List<String> columns = rules.checked();
        for (int i = 0; i < columns.size(); i++) {
            FieldSlot slot = checked.get(columns.get(i));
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
            FieldSlot slot = filled[i];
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

    private void use(FieldSlot slot) {
        slot.begin(typing, numbers);
        used.add(slot);
    }

    /** Adds a mark with those values, by their names in a block. */
    public void mark(SpoolBlock.Kind kind, Map<String, ?> values) {
        marks.computeIfAbsent(kind, unused -> new BitSet()).set(size++);
        values.forEach((column, value) -> annotate(size - 1, column, value));
    }

    /** Gives a place a value in a hidden column, in which no later place has one yet. */
    public void annotate(int place, String column, @Nullable Object value) {
        FieldSlot slot = hidden.computeIfAbsent(column, name -> FieldSlot.ofMarks(name, json));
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
    public WrittenBlock finish(SpoolBlock.Provenance provenance) {
        List<String> names = new ArrayList<>();
        List<WrittenBlock.Field> fields = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        int[] ends = new int[used.size()];
        whole.truncate(0);
        for (FieldSlot slot : used) {
            slot.inUse = false;
            ColumnRule rule = slot.rule;
            if (rule == null) {
                leftOut.add(slot.name);
                continue;
            }
            whole.put(slot.writer.out.array(), 0, slot.writer.out.length());
            ends[names.size()] = whole.length();
            names.add(rule.column());
            if (!slot.holdsMarks) {
                fields.add(new WrittenBlock.Field(slot.name, rule.column(), slot.writer.profile(), slot.values));
            }
        }
        // Blocks mostly have the same columns, and then share the list.
        lastNames = names.equals(lastNames) ? lastNames : List.copyOf(names);
        SpoolBlock.Layout layout =
                new SpoolBlock.Layout(lastNames, Arrays.copyOf(ends, names.size()), size, marks, dropped, provenance);
        SpoolBlock block = new SpoolBlock(spool, spool.add(whole), layout);
        WrittenBlock written = new WrittenBlock(block, rows, fields, leftOut, List.copyOf(offered));
        offered.clear();
        used.clear();
        marks = new EnumMap<>(SpoolBlock.Kind.class);
        dropped = new BitSet();
        size = 0;
        rows = 0;
        return written;
    }
}
