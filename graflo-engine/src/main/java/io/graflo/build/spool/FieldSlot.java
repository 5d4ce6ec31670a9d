package io.graflo.build.spool;

import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import io.graflo.spi.Column;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.DataType;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.ValueTyping;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One field of the rows that a {@link SpoolBlockWriter} takes: its value in the current row, and where its values go. */
final class FieldSlot {
    final String name;
    final @Nullable ColumnRule rule;
    final ColumnWriter writer;
    final boolean learns;
    final boolean restricts;

    boolean holdsMarks;

    /** The field that came after it last time. */
    @Nullable
    FieldSlot next;

    @Nullable
    Object value;

    boolean inUse;
    int values;

    private final @Nullable DataType declared;

    /** Tells what a value would make of a settled column, before its row is written. */
    private final @Nullable ColumnWriter trial;

    FieldSlot(String name, @Nullable ColumnRule rule, JsonBuffer json) {
        this.name = name;
        this.rule = rule;
        writer = new ColumnWriter(json);
        declared = rule == null || rule.declared() == null ? null : DataType.of(rule.declared());
        learns = rule != null && declared == null && rule.bound() == null;

        restricts = rule != null && (!learns || rule.scalar() != null || rule.settled() != null);
        trial = rule != null && learns && rule.settled() != null ? new ColumnWriter(json) : null;
    }

    static FieldSlot ofMarks(String name, JsonBuffer json) {
        FieldSlot slot = new FieldSlot(name, ColumnRule.open(name), json);
        slot.holdsMarks = true;
        return slot;
    }

    void begin(ValueTyping typing, @Nullable NumberStyle numbers) {
        writer.reset(learns && !holdsMarks ? typing : ValueTyping.TYPED, numbers, rule);
        inUse = true;
        values = 0;
    }

    /** Converts the value as the rule asks, and says whether the row may be stored. */
    boolean fit(ValueTyping typing, @Nullable NumberStyle numbers, boolean allowsNul, SpoolBlockWriter.Faults faults) {
        if (value == null || rule == null) {
            return true;
        }
        Property property = rule.declared();
        if (property != null && declared != null) {
            Object number = inPlainDigits(declared, numbers);
            Object converted =
                    number instanceof Invalid ? number : Convert.to(property.type(), property.itemType(), number);
            if (converted instanceof Invalid invalid) {
                faults.report(false, rule.column(), describe() + ": " + invalid.cause());
                converted = null;
            }
            value = converted;
        }
        String conflict = conflict(rule, typing, numbers, allowsNul);
        if (conflict != null) {
            faults.report(true, rule.column(), describe() + conflict);
        }
        return conflict == null;
    }

    /** The value, with a decimal point and no grouping if it is a cell of a number. */
    private @Nullable Object inPlainDigits(DataType type, @Nullable NumberStyle numbers) {
        if (numbers == null
                || !type.isNumber()
                || !(value instanceof String text)
                || text.isEmpty()
                || (rule != null && rule.computed())) {
            return value;
        }
        return Objects.requireNonNullElseGet(numbers.plain(text), () -> new Invalid(numbers.mismatch()));
    }

    private @Nullable String conflict(
            ColumnRule own, ValueTyping typing, @Nullable NumberStyle numbers, boolean allowsNul) {
        DataType bound = own.bound();
        if (bound != null) {
            Object given = inPlainDigits(bound, numbers);
            Object converted = given instanceof Invalid ? given : bound.convert(given);
            if (converted instanceof Invalid invalid) {
                return " does not fit its column of type " + bound + ": " + invalid.cause();
            }
            value = converted;
        } else if (own.scalar() != null && (value instanceof Collection<?> || value instanceof Map<?, ?>)) {
            return " does not fit the stored column of type " + own.scalar()
                    + ", which cannot widen to hold lists or maps; flatten or pluck it, or give it another name";
        } else if (own.settled() != null && becomesText(own.settled(), typing, numbers)) {
            return " does not fit the stored " + (own.key() ? "key" : "column") + " of type "
                    + own.settled().type()
                    + (own.key()
                            ? ", whose values would no longer match as text; declare it STRING, and build with --full, which discards every stored row"
                            : ", whose values as text would not be spelled as their source had them; build with --force to make it text even so");
        }
        return !allowsNul && hasNul(value) ? " has the character U+0000, which the database cannot store" : null;
    }

    private boolean becomesText(Column stored, ValueTyping typing, @Nullable NumberStyle numbers) {
        if (trial == null || value == null) {
            return false;
        }
        trial.reset(typing, numbers, rule);
        trial.write(0, value);
        ColumnProfile before = Objects.requireNonNull(stored.profile());
        return (trial.kinds() & ~before.kinds()) != 0
                && trial.profile().and(before).type(stored.type()).equals(DataType.TEXT);
    }

    private static boolean hasNul(@Nullable Object value) {
        if (value instanceof String text) {
            return text.indexOf('\0') >= 0;
        }
        if (value instanceof Map<?, ?> map) {
            return hasNul(map.keySet()) || hasNul(map.values());
        }
        return value instanceof Collection<?> items && items.stream().anyMatch(FieldSlot::hasNul);
    }

    /** Whether it holds a list or a map with half of a surrogate pair in it. */
    boolean hasHalfPairInJson() {
        return rule != null && !(value instanceof String) && hasHalfPair(value);
    }

    private static boolean hasHalfPair(@Nullable Object value) {
        if (value instanceof String text) {
            for (int i = 0; i < text.length(); i++) {
                if (Character.isSurrogate(text.charAt(i))) {
                    return text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE);
                }
            }
        } else if (value instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> member : map.entrySet()) {
                if (hasHalfPair(member.getKey()) || hasHalfPair(member.getValue())) {
                    return true;
                }
            }
        } else if (value instanceof Collection<?> items) {
            for (Object item : items) {
                if (hasHalfPair(item)) {
                    return true;
                }
            }
        }
        return false;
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
