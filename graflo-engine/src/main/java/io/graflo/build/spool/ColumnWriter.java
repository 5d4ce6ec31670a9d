package io.graflo.build.spool;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonNull;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.DecimalText;
import io.graflo.runtime.value.FloatText;
import io.graflo.runtime.value.Values;
import io.graflo.spi.ByteBuilder;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.DataType;
import io.graflo.spi.StoredValues;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.ValueTyping;
import io.graflo.spi.table.PhysicalValues;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Writes one column of a block, and learns what its values are. */
final class ColumnWriter {
    private static final long MICROS_PER_DAY = 86_400_000_000L;

    final ByteBuilder out = new ByteBuilder(256);
    private final JsonBuffer json;
    private final ColumnProfiler profiler = new ColumnProfiler();
    private final ValueTyping typing;
    private final @Nullable NumberStyle numbers;
    private final boolean literals;
    private final boolean pointsAreText;
    private int count;
    private boolean escaped;

    /** The buffer is the thread's own. */
    ColumnWriter(JsonBuffer json, ValueTyping typing, @Nullable NumberStyle style, @Nullable ColumnRule rule) {
        this.json = json;
        this.typing = typing;
        numbers = rule != null && rule.computed() ? null : style;
        literals = typing == ValueTyping.JSON && (rule == null || !rule.computed());
        pointsAreText = rule != null && rule.key() && rule.settled() == null;
    }

    /** The flags of its {@link #profile}, but for those that take working out. */
    int kinds() {
        return profiler.kinds();
    }

    /** Whether the last list or map has an escape, as half of a surrogate pair in it would. */
    boolean wroteEscapedJson() {
        return escaped;
    }

    ColumnProfile profile() {
        return profiler.profile();
    }

    /** Writes the value of that row, and null for those that were passed over. False if it is text but not Unicode. */
    boolean write(int row, Object value) {
        for (; count < row; count++) {
            out.put(CellTag.NULL);
        }
        count++;
        if (value instanceof String text) {
            return text(text);
        }
        if (value instanceof Long number) {
            integer(number);
        } else if (value instanceof Double number) {
            floating(number);
        } else if (value instanceof Boolean truth) {
            number(CellTag.BOOLEAN, ColumnProfile.BOOLEAN, truth ? 1 : 0);
        } else if (value instanceof Collection<?> || value instanceof Map<?, ?> || value instanceof JsonNull) {
            nested(value);
        } else {
            return other(value);
        }
        return true;
    }

    private void integer(long value) {
        profiler.sawInteger(value);
        number(CellTag.INTEGER, 0, value);
    }

    private void floating(double value) {
        if (literals) {
            profiler.sawLiteral(value);
        } else {
            profiler.sawFloat(value);
        }
        number(CellTag.FLOAT, 0, Double.doubleToLongBits(value));
    }

    private void number(int tag, int kind, long value) {
        profiler.saw(kind);
        out.put(tag | CellTag.HAS_NUMBER);
        out.putLong(value);
    }

    private void nested(Object value) {
        profiler.saw(ColumnProfile.NESTED);
        json.clear();
        json.value(value);
        out.put(CellTag.JSON | CellTag.HAS_TEXT);
        out.putSized(json.bytes(), 0, json.length());
        escaped = false;
        for (int at = 0; at < json.length() && !escaped; at++) {
            escaped = json.bytes()[at] == '\\';
        }
    }

    /** Counts a declared list's decimals, which decide the scale of its items. */
    void measureItems(List<?> items) {
        for (Object item : items) {
            if (item instanceof BigDecimal decimal) {
                profiler.sawDecimal(decimal.precision(), decimal.scale());
            }
        }
    }

    private boolean other(Object value) {
        if (value instanceof BigDecimal decimal) {
            decimal(decimal);
        } else if (value instanceof Number && Values.normalize(value) instanceof Number number) {
            if (number instanceof Long integer) {
                integer(integer);
            } else if (number instanceof Double real) {
                floating(real);
            } else {
                decimal(new BigDecimal(number.toString()));
            }
        } else if (value instanceof LocalDate date && Math.abs(date.toEpochDay()) <= Integer.MAX_VALUE) {
            number(CellTag.DATE, ColumnProfile.DATE, date.toEpochDay());
        } else if (value instanceof Instant time && fitsMicros(time)) {
            number(CellTag.TIMESTAMP, ColumnProfile.TIMESTAMP, PhysicalValues.number(time));
        } else if (value instanceof LocalDateTime time && fitsMicros(time.toInstant(ZoneOffset.UTC))) {
            number(CellTag.LOCAL_TIMESTAMP, ColumnProfile.LOCAL_TIMESTAMP, PhysicalValues.number(time));
        } else if (value instanceof byte[] bytes) {
            return plain(CellTag.TEXT, ColumnProfile.TEXT, Base64.getEncoder().encodeToString(bytes));
        } else if (value instanceof OffsetDateTime || value instanceof ZonedDateTime) {
            return other(Objects.requireNonNull(Convert.toDateTime(value)));
        } else {
            String text = DataType.TEXT.convert(value) instanceof String converted ? converted : value.toString();
            return plain(CellTag.TEXT, value instanceof UUID ? ColumnProfile.UUID : ColumnProfile.TEXT, text);
        }
        return true;
    }

    private static boolean fitsMicros(Instant time) {
        return time.getNano() % 1000 == 0 && Math.abs(time.getEpochSecond()) < Long.MAX_VALUE / 1_000_000;
    }

    private void decimal(BigDecimal value) {
        profiler.sawDecimal(value.precision(), value.scale());
        if (value.precision() <= DataType.LONG_DIGITS && value.scale() >= 0 && value.scale() <= DataType.LONG_DIGITS) {
            out.put(CellTag.DECIMAL | CellTag.HAS_NUMBER);
            out.put(value.scale());
            out.putLong(PhysicalValues.number(value));
        } else {
            plain(CellTag.LONG_DECIMAL, 0, Convert.toText(value) instanceof String text ? text : value.toString());
        }
    }

    private boolean text(String text) {
        if (typing != ValueTyping.TYPED && CellSpelling.mayBeDated(text) && dated(text)) {
            return true;
        }
        return (typing == ValueTyping.TEXT && cell(text)) || plain(CellTag.TEXT, ColumnProfile.TEXT, text);
    }

    private boolean dated(String text) {
        long day = CellSpelling.epochDay(text);
        if (day == CellSpelling.NONE) {
            return false;
        }
        if (text.length() == CellSpelling.DATE_LENGTH) {
            return spelled(CellTag.DATE, ColumnProfile.DATE, day, text);
        }
        int end = CellSpelling.endOfTime(text);
        long micros = CellSpelling.microsOfDay(text, end);
        boolean utc = end < text.length();
        if (micros != CellSpelling.NONE && !CellSpelling.isPlainTime(text, end)) {
            profiler.saw(ColumnProfile.RESPELLED);
        }
        return micros != CellSpelling.NONE
                && spelled(
                        utc ? CellTag.TIMESTAMP : CellTag.LOCAL_TIMESTAMP,
                        utc ? ColumnProfile.TIMESTAMP : ColumnProfile.LOCAL_TIMESTAMP,
                        day * MICROS_PER_DAY + micros,
                        text);
    }

    private boolean cell(String text) {
        String plain = numbers == null ? text : numbers.plain(text);
        int scale = plain == null ? -1 : CellSpelling.scaleOf(plain);
        if (plain == null || scale < 0) {
            return truthValue(text) || (plain != null && !pointsAreText && withExponent(plain, text));
        }
        boolean respelled = numbers != null && !plain.equals(text);
        if (pointsAreText && (scale > 0 || respelled)) {
            boolean whole = !respelled && CellSpelling.hasZeroFraction(text, scale);
            return plain(CellTag.TEXT, whole ? ColumnProfile.POINTED_INTEGER : ColumnProfile.TEXT, text);
        }
        long packed = plain.length() > DataType.MAX_DIGITS + 2 ? DecimalText.OTHER : DecimalText.scan(plain);
        if (packed == DecimalText.OTHER) {
            return !respelled
                    && plain.length() <= DataType.MAX_DIGITS + 2
                    && other(scale == 0 ? new BigInteger(plain) : new BigDecimal(plain));
        }
        long digits = DecimalText.unscaled(packed);
        if (scale == 0 && !respelled) {
            integer(digits);
            return true;
        }
        profiler.saw(respelled || (digits == 0 && plain.startsWith("-")) ? ColumnProfile.RESPELLED : 0);
        if (scale == 0) {
            profiler.sawInteger(digits);
            return spelled(CellTag.INTEGER, 0, digits, text);
        }
        profiler.sawDecimal(plain.length() - (plain.startsWith("-") ? 2 : 1), scale);
        out.put(CellTag.DECIMAL | CellTag.HAS_NUMBER | CellTag.HAS_TEXT);
        out.put(scale);
        out.putLong(digits);
        return utf8(text);
    }

    private boolean truthValue(String text) {
        boolean truth = text.equalsIgnoreCase("true");
        if (!truth && !text.equalsIgnoreCase("false")) {
            return false;
        }
        int kind = ColumnProfile.BOOLEAN | (text.equals(String.valueOf(truth)) ? 0 : ColumnProfile.RESPELLED);
        return spelled(CellTag.BOOLEAN, kind, truth ? 1 : 0, text);
    }

    /** Takes a float as programs print it, if a double has all its digits. */
    private boolean withExponent(String plain, String text) {
        if (!CellSpelling.isScientific(plain)) {
            return false;
        }
        double value = Double.parseDouble(plain);
        if (!Double.isFinite(value) || new BigDecimal(FloatText.of(value)).compareTo(new BigDecimal(plain)) != 0) {
            return false;
        }
        profiler.sawLiteral(value);
        return spelled(CellTag.FLOAT, 0, Double.doubleToLongBits(value), text);
    }

    private boolean spelled(int tag, int kind, long value, String text) {
        number(tag | CellTag.HAS_TEXT, kind, value);
        return utf8(text);
    }

    private boolean plain(int tag, int kind, String text) {
        profiler.saw(kind);
        out.put(tag | CellTag.HAS_TEXT);
        return utf8(text);
    }

    private boolean utf8(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        out.putSized(encoded, 0, encoded.length);
        return StoredValues.isUnicode(text);
    }
}
