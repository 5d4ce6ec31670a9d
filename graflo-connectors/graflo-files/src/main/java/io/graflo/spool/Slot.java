package io.graflo.spool;

import io.graflo.json.JsonBuffer;
import io.graflo.read.Typing;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import io.graflo.table.Column;
import io.graflo.table.DataType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One field of the rows that a {@link BlockWriter} takes: its value in the current row, and where its values go. */
final class Slot {
    final String name;
    final @Nullable Rule rule;
    final ColumnWriter writer;
    final boolean learns;
    final boolean restricts;
    final boolean emptyIsNull;
    boolean holdsMarks;

    /** The field that came after it last time. */
    @Nullable
    Slot next;

    @Nullable
    Object value;

    boolean inUse;
    int values;

    private final @Nullable DataType declared;

    /** Tells what a value would make of a settled key, before its row is written. */
    private final @Nullable ColumnWriter trial;

    Slot(String name, @Nullable Rule rule, JsonBuffer json) {
        this.name = name;
        this.rule = rule;
        writer = new ColumnWriter(json);
        declared = rule == null || rule.declared() == null ? null : DataType.of(rule.declared());
        learns = rule != null && declared == null && rule.bound() == null;
        emptyIsNull = rule != null && rule.bound() == null;
        restricts = rule != null && (!learns || rule.scalar() != null);
        trial = rule != null && learns && rule.settled() != null ? new ColumnWriter(json) : null;
    }

    static Slot ofMarks(String name, JsonBuffer json) {
        Slot slot = new Slot(name, Rule.open(name), json);
        slot.holdsMarks = true;
        return slot;
    }

    void begin(Typing typing) {
        writer.reset(learns && !holdsMarks ? typing : Typing.TYPED, rule);
        inUse = true;
        values = 0;
    }

    /** Converts the value as the rule asks, and says whether the row may be stored. */
    boolean fit(Typing typing, boolean allowsNul, BlockWriter.Faults faults) {
        if (value == null || rule == null) {
            return true;
        }
        Property property = rule.declared();
        if (property != null && declared != null) {
            Object converted = Convert.to(property.type(), property.itemType(), value);
            if (converted instanceof Invalid invalid) {
                faults.report(false, rule.column(), describe() + ": " + invalid.cause());
                converted = null;
            }
            value = converted;
        }
        String conflict = conflict(rule, typing, allowsNul);
        if (conflict != null) {
            faults.report(true, rule.column(), describe() + conflict);
        }
        return conflict == null;
    }

    private @Nullable String conflict(Rule own, Typing typing, boolean allowsNul) {
        DataType bound = own.bound();
        if (bound != null) {
            Object converted = bound.convert(value);
            if (converted instanceof Invalid invalid) {
                return " does not fit its column of type " + bound + ": " + invalid.cause();
            }
            value = converted;
        } else if (own.scalar() != null && (value instanceof Collection<?> || value instanceof Map<?, ?>)) {
            return " does not fit the stored column of type " + own.scalar()
                    + ", which cannot widen to hold lists or maps; build with --full to learn it again";
        } else if (own.settled() != null && becomesText(own.settled(), typing)) {
            return " does not fit the stored key of type " + own.settled().type()
                    + ", whose values would no longer match as text; build with --full to learn it again";
        }
        return !allowsNul && hasNul(value) ? " has the character U+0000, which the database cannot store" : null;
    }

    private boolean becomesText(Column stored, Typing typing) {
        if (trial == null || value == null) {
            return false;
        }
        trial.reset(typing, rule);
        trial.write(0, value);
        return trial.profile()
                .and(Objects.requireNonNull(stored.profile()))
                .type(stored.type())
                .equals(DataType.TEXT);
    }

    private static boolean hasNul(@Nullable Object value) {
        if (value instanceof String text) {
            return text.indexOf('\0') >= 0;
        }
        if (value instanceof Map<?, ?> map) {
            return hasNul(map.keySet()) || hasNul(map.values());
        }
        return value instanceof Collection<?> items && items.stream().anyMatch(Slot::hasNul);
    }

    private String describe() {
        return "field '" + name + "' = " + Values.describe(value);
    }

    /** Writes the value, if there is one. False if it is text but not Unicode. */
    boolean write(int place) {
        Object written = value;
        if (written == null || rule == null) {
            return true;
        }
        if (!learns && written instanceof List<?> items) {
            writer.measureItems(items);
        }
        values++;
        return writer.write(place, written);
    }
}
