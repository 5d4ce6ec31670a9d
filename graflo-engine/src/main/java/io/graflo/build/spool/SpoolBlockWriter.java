package io.graflo.build.spool;

import io.graflo.json.JsonBuffer;
import io.graflo.runtime.dataset.NameClashException;
import io.graflo.runtime.input.Views;
import io.graflo.spi.ByteBuilder;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.ValueTyping;
import io.graflo.spi.table.TableCommit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Writes one block of rows to a spill file. One thread at a time uses it. */
public final class SpoolBlockWriter {
    private final SpillFile spool;
    private final RowRules rules;
    private final ValueTyping typing;
    private final @Nullable NumberStyle numbers;
    private final JsonBuffer json = JsonBuffer.strict();
    private final Map<String, FieldSlot> slots = new HashMap<>();
    private final Map<String, FieldSlot> checked = new HashMap<>();
    private final Map<String, ColumnWriter> hidden = new LinkedHashMap<>();
    private final BiConsumer<String, @Nullable Object> gather = this::gather;

    /** The slots of the written rows, in the order of their first use. */
    private final List<FieldSlot> used = new ArrayList<>();

    /** The slots of the current row. */
    private final List<FieldSlot> filled = new ArrayList<>();

    private final Set<String> offered = new LinkedHashSet<>();
    private final Map<SpoolBlock.Kind, BitSet> marks = new EnumMap<>(SpoolBlock.Kind.class);
    private final BitSet dropped = new BitSet();
    private @Nullable Long stamp;
    private int size;
    private int rows;

    /** Hears why a value was not stored. */
    public interface Faults {
        /** The value became null; or, if {@code setAside}, its row was left out. */
        void report(boolean setAside, String column, String cause);
    }

    /** A writer of rows from such a source, which keep to those rules. */
    public SpoolBlockWriter(SpillFile spool, RowRules rules, ValueTyping typing, @Nullable NumberStyle numbers) {
        this.spool = spool;
        this.rules = rules;
        this.typing = typing;
        this.numbers = numbers;
    }

    /** Gives the block's rows that version, in a column of its own. */
    public void stamp(@Nullable Long version) {
        stamp = version;
    }

    /** Adds a row, unless the rules set it aside, and says whether it did. */
    public boolean row(Map<String, ?> row, Faults faults) {
        filled.clear();
        Views.forEach(row, gather);
        if (stamp != null) {
            gather(TableCommit.VERSION_COLUMN, stamp);
        }
        boolean written = fits(faults) && passes(faults) && write(faults);
        for (FieldSlot slot : filled) {
            slot.value = null;
            if (!written && slot.rule != null) {
                offered.add(slot.rule.column());
            }
        }
        return written;
    }

    private void gather(String name, @Nullable Object value) {
        FieldSlot slot = slot(name);
        slot.value = typing == ValueTyping.TEXT && "".equals(value) ? null : value;
        filled.add(slot);
    }

    private FieldSlot slot(String name) {
        FieldSlot slot = slots.get(name);
        if (slot == null) {
            if (slots.size() >= RowRules.MAX_COLUMNS) {
                throw RowRules.tooManyColumns(name);
            }
            ColumnRule rule = rules.of(name);
            slot = new FieldSlot(name, rule, typing, numbers, json);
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
        for (FieldSlot slot : filled) {
            if ((slot.restricts || !nul) && !slot.fit(nul, faults)) {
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
        return filled.stream()
                .filter(slot -> slot.name.equalsIgnoreCase(column))
                .map(slot -> "; the row has '" + slot.name + "', in another case")
                .findFirst()
                .orElse("");
    }

    private boolean write(Faults faults) {
        for (FieldSlot slot : filled) {
            if (!slot.inUse) {
                slot.inUse = true;
                used.add(slot);
            }
            if (!slot.write(size)
                    || (slot.writer.wroteEscapedJson() && !rules.allowsHalfPairsInJson() && slot.hasHalfPairInJson())) {
                faults.report(
                        true,
                        slot.name,
                        "field '" + slot.name + "' has half of a surrogate pair, which is not Unicode");
                for (FieldSlot written : filled.subList(0, filled.indexOf(slot) + 1)) {
                    written.values -= written.value == null ? 0 : 1;
                }
                dropped.set(size++);
                return false;
            }
        }
        size++;
        rows++;
        return true;
    }

    /** Adds a mark with those values, by their names in a block. */
    public void mark(SpoolBlock.Kind kind, Map<String, ?> values) {
        marks.computeIfAbsent(kind, unused -> new BitSet()).set(size++);
        values.forEach((column, value) -> annotate(size - 1, column, value));
    }

    /** Gives a place a value in a hidden column, in which no later place has one yet. */
    public void annotate(int place, String column, @Nullable Object value) {
        if (value != null) {
            hidden.computeIfAbsent(column, name -> new ColumnWriter(json, ValueTyping.TYPED, null, null))
                    .write(place, value);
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

    /** Writes the block. */
    public WrittenBlock finish(SpoolBlock.Provenance provenance) {
        List<String> names = new ArrayList<>(hidden.keySet());
        List<ColumnWriter> columns = new ArrayList<>(hidden.values());
        List<WrittenBlock.Field> fields = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        for (FieldSlot slot : used) {
            if (slot.rule == null) {
                leftOut.add(slot.name);
            } else {
                names.add(slot.rule.column());
                columns.add(slot.writer);
                fields.add(new WrittenBlock.Field(slot.name, slot.rule.column(), slot.writer.profile(), slot.values));
            }
        }
        ByteBuilder whole = new ByteBuilder(
                columns.stream().mapToInt(column -> column.out.length()).sum());
        int[] ends = new int[columns.size()];
        for (int i = 0; i < ends.length; i++) {
            whole.put(columns.get(i).out.array(), 0, columns.get(i).out.length());
            ends[i] = whole.length();
        }
        // Blocks wait on the heap until the commit, so they share their names.
        SpoolBlock.Layout layout = new SpoolBlock.Layout(
                names.stream().map(String::intern).toList(), ends, size, marks, dropped, provenance);
        SpoolBlock block = new SpoolBlock(spool, spool.append(whole).offset(), layout);
        return new WrittenBlock(block, rows, fields, leftOut, List.copyOf(offered));
    }
}
