package io.graflo.build.spool;

import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import io.graflo.spi.Column;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.DataType;
import io.graflo.spi.StoredValues;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.ValueTyping;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One field of the rows that a {@link SpoolBlockWriter} takes: its value in the current row, and where its values go. */
final class FieldSlot {
    final String name;
    final @Nullable ColumnRule rule;
    final ColumnWriter writer;
    final boolean restricts;
    boolean inUse;
    int values;

    @Nullable
    Object value;

    private final boolean learns;
    private final @Nullable DataType declared;
    private final ValueTyping typing;
    private final @Nullable NumberStyle numbers;
    private final JsonBuffer json;

    FieldSlot(
            String name,
            @Nullable ColumnRule rule,
            ValueTyping typing,
            @Nullable NumberStyle numbers,
            JsonBuffer json) {
        this.name = name;
        this.rule = rule;
        this.typing = typing;
        this.numbers = numbers;
        this.json = json;
        declared = rule == null || rule.declared() == null ? null : DataType.of(rule.declared());
        learns = rule != null && declared == null && rule.bound() == null;
        restricts = rule != null && (!learns || rule.scalar() != null || rule.settled() != null);
        writer = new ColumnWriter(json, learns ? typing : ValueTyping.TYPED, numbers, rule);
    }

    /** Converts the value as the rule asks, and says whether the row may be stored. */
    boolean fit(boolean allowsNul, SpoolBlockWriter.Faults faults) {
        if (value == null || rule == null) {
            return true;
        }
        if (learns && value instanceof String text && isRespelledDate(text, rule.scalar())) {
            value = Convert.toDate(text) instanceof LocalDate date ? date : text;
        }
        Property property = rule.declared();
        if (property != null && declared != null) {
            Object number = inPlainDigits(declared);
            Object converted =
                    number instanceof Invalid ? number : Convert.to(property.type(), property.itemType(), number);
            if (converted instanceof Invalid invalid) {
                faults.report(false, rule.column(), describe() + ": " + invalid.cause());
                converted = null;
            }
            value = converted;
        }
        String conflict = conflict(rule, allowsNul);
        if (conflict != null) {
            faults.report(true, rule.column(), describe() + conflict);
        }
        return conflict == null;
    }

    /** The value, with a decimal point and no grouping if it is a cell of a number. */
    private @Nullable Object inPlainDigits(DataType type) {
        if (numbers == null
                || !type.isNumber()
                || !(value instanceof String text)
                || text.isEmpty()
                || (rule != null && rule.computed())) {
            return value;
        }
        return Objects.requireNonNullElseGet(numbers.plain(text), () -> new Invalid(numbers.mismatch()));
    }

    private @Nullable String conflict(ColumnRule own, boolean allowsNul) {
        DataType bound = own.bound();
        if (bound != null) {
            Object given = inPlainDigits(bound);
            Object converted = given instanceof Invalid ? given : bound.convert(given);
            if (converted instanceof Invalid invalid) {
                return " does not fit its column of type " + bound + ": " + invalid.cause();
            }
            value = converted;
        } else if (own.scalar() != null && (value instanceof Collection<?> || value instanceof Map<?, ?>)) {
            return " does not fit the stored column of type " + own.scalar()
                    + ", which cannot widen to hold lists or maps; flatten or pluck it, or give it another name";
        } else if (own.settled() != null && becomesText(own.settled())) {
            return " does not fit the stored " + (own.key() ? "key" : "column") + " of type "
                    + own.settled().type()
                    + (own.key()
                            ? ", whose values would no longer match as text; declare it STRING, and build with --full, which discards every stored row"
                            : ", whose values as text would not be spelled as their source had them; build with --force to make it text even so");
        }
        return !allowsNul && anyText(value, text -> text.indexOf('\0') >= 0)
                ? " has the character U+0000, which the database cannot store"
                : null;
    }

    /** A stored column of dates takes them in any spelling that has one meaning and no zone, and so stays what it is. */
    private static boolean isRespelledDate(String text, @Nullable DataType stored) {
        return stored != null
                && stored.kind() == DataType.Kind.DATE
                && (text.length() != 10 || text.charAt(4) != '-')
                && (!text.contains(":") || text.endsWith(" 00:00:00"));
    }

    private boolean becomesText(Column stored) {
        if (!learns || value == null) {
            return false;
        }
        ColumnWriter trial = new ColumnWriter(json, typing, numbers, rule);
        trial.write(0, value);
        ColumnProfile before = Objects.requireNonNull(stored.profile());
        return (trial.kinds() & ~before.kinds()) != 0
                && trial.profile().and(before).type(stored.type()).equals(DataType.TEXT);
    }

    /** Whether some text in the value passes the test, the keys of maps included. */
    private static boolean anyText(@Nullable Object value, Predicate<String> test) {
        if (value instanceof Map<?, ?> map) {
            return anyText(map.keySet(), test) || anyText(map.values(), test);
        } else if (value instanceof Collection<?> items) {
            for (Object item : items) {
                if (anyText(item, test)) {
                    return true;
                }
            }
        }
        return value instanceof String text && test.test(text);
    }

    /** Whether it holds a list or a map with half of a surrogate pair in it. */
    boolean hasHalfPairInJson() {
        return rule != null && !(value instanceof String) && anyText(value, text -> !StoredValues.isUnicode(text));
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
