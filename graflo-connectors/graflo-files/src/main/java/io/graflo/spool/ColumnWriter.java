package io.graflo.spool;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonNull;
import io.graflo.read.NumberStyle;
import io.graflo.read.Typing;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.DecimalText;
import io.graflo.runtime.value.FloatText;
import io.graflo.runtime.value.Values;
import io.graflo.table.Bytes;
import io.graflo.table.DataType;
import io.graflo.table.Physical;
import io.graflo.table.Profile;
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

    final Bytes out = new Bytes(256);
    private final JsonBuffer json;
    private Profiler profiler = new Profiler();
    private Typing typing = Typing.TYPED;
    private @Nullable NumberStyle numbers;
    private boolean literals;
    private boolean pointsAreText;
    private int count;

    /** The buffer is the thread's own. */
    ColumnWriter(JsonBuffer json) {
        this.json = json;
    }

    /** Starts a block, and keeps the room that the last one took. */
    void reset(Typing source, @Nullable NumberStyle style, @Nullable Rule rule) {
        numbers = rule != null && rule.computed() ? null : style;
        literals = source == Typing.JSON && (rule == null || !rule.computed());
        pointsAreText = rule != null && rule.key() && rule.settled() == null;
        out.truncate(0);
        profiler = new Profiler();
        typing = source;
        count = 0;
    }

    /** The flags of its {@link #profile}, but for those that take working out. */
    int kinds() {
        return profiler.kinds();
    }

    /** Whether the block has had a list or a map. */
    boolean wroteJson() {
        return (profiler.kinds() & Profile.NESTED) != 0;
    }

    Profile profile() {
        return profiler.profile();
    }

    /** Writes the value of that row, and null for those that were passed over. False if it is text but not Unicode. */
    boolean write(int row, Object value) {
        for (; count < row; count++) {
            out.put(Tag.NULL);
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
            number(Tag.BOOLEAN, Profile.BOOLEAN, truth ? 1 : 0);
        } else if (value instanceof Collection<?> || value instanceof Map<?, ?> || value instanceof JsonNull) {
            nested(value);
        } else {
            return other(value);
        }
        return true;
    }

    private void integer(long value) {
        profiler.sawInteger(value);
        number(Tag.INTEGER, 0, value);
    }

    private void floating(double value) {
        if (literals) {
            profiler.sawLiteral(value);
        } else {
            profiler.sawFloat(value);
        }
        number(Tag.FLOAT, 0, Double.doubleToLongBits(value));
    }

    private void number(int tag, int kind, long value) {
        profiler.saw(kind);
        out.put(tag | Tag.HAS_NUMBER);
        out.putLong(value);
    }

    private void nested(Object value) {
        profiler.saw(Profile.NESTED);
        json.clear();
        json.value(value);
        out.put(Tag.JSON | Tag.HAS_TEXT);
        out.putSized(json.bytes(), 0, json.length());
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
            number(Tag.DATE, Profile.DATE, date.toEpochDay());
        } else if (value instanceof Instant time && fitsMicros(time)) {
            number(Tag.TIMESTAMP, Profile.TIMESTAMP, Physical.number(time));
        } else if (value instanceof LocalDateTime time && fitsMicros(time.toInstant(ZoneOffset.UTC))) {
            number(Tag.LOCAL_TIMESTAMP, Profile.LOCAL_TIMESTAMP, Physical.number(time));
        } else if (value instanceof byte[] bytes) {
            return plain(Tag.TEXT, Profile.TEXT, Base64.getEncoder().encodeToString(bytes));
        } else if (value instanceof OffsetDateTime || value instanceof ZonedDateTime) {
            return other(Objects.requireNonNull(Convert.toDateTime(value)));
        } else {
            String text = DataType.TEXT.convert(value) instanceof String converted ? converted : value.toString();
            return plain(Tag.TEXT, value instanceof UUID ? Profile.UUID : Profile.TEXT, text);
        }
        return true;
    }

    private static boolean fitsMicros(Instant time) {
        return time.getNano() % 1000 == 0 && Math.abs(time.getEpochSecond()) < Long.MAX_VALUE / 1_000_000;
    }

    private void decimal(BigDecimal value) {
        profiler.sawDecimal(value.precision(), value.scale());
        if (value.precision() <= DataType.LONG_DIGITS && value.scale() >= 0 && value.scale() <= DataType.LONG_DIGITS) {
            out.put(Tag.DECIMAL | Tag.HAS_NUMBER);
            out.put(value.scale());
            out.putLong(Physical.number(value));
        } else {
            plain(Tag.LONG_DECIMAL, 0, Convert.toText(value) instanceof String text ? text : value.toString());
        }
    }

    private boolean text(String text) {
        if (typing != Typing.TYPED && Spelling.mayBeDated(text) && dated(text)) {
            return true;
        }
        return (typing == Typing.TEXT && cell(text)) || plain(Tag.TEXT, Profile.TEXT, text);
    }

    private boolean dated(String text) {
        long day = Spelling.epochDay(text);
        if (day == Spelling.NONE) {
            return false;
        }
        if (text.length() == Spelling.DATE_LENGTH) {
            return spelled(Tag.DATE, Profile.DATE, day, text);
        }
        int end = Spelling.endOfTime(text);
        long micros = Spelling.microsOfDay(text, end);
        boolean utc = end < text.length();
        if (micros != Spelling.NONE && !Spelling.isPlainTime(text, end)) {
            profiler.saw(Profile.RESPELLED);
        }
        return micros != Spelling.NONE
                && spelled(
                        utc ? Tag.TIMESTAMP : Tag.LOCAL_TIMESTAMP,
                        utc ? Profile.TIMESTAMP : Profile.LOCAL_TIMESTAMP,
                        day * MICROS_PER_DAY + micros,
                        text);
    }

    private boolean cell(String text) {
        String plain = numbers == null ? text : numbers.plain(text);
        int scale = plain == null ? -1 : Spelling.scaleOf(plain);
        if (plain == null || scale < 0) {
            return truthValue(text) || (plain != null && !pointsAreText && withExponent(plain, text));
        }
        boolean respelled = numbers != null && !plain.equals(text);
        if (pointsAreText && (scale > 0 || respelled)) {
            boolean whole = !respelled && Spelling.hasZeroFraction(text, scale);
            return plain(Tag.TEXT, whole ? Profile.POINTED_INTEGER : Profile.TEXT, text);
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
        profiler.saw(respelled || (digits == 0 && plain.startsWith("-")) ? Profile.RESPELLED : 0);
        if (scale == 0) {
            profiler.sawInteger(digits);
            return spelled(Tag.INTEGER, 0, digits, text);
        }
        profiler.sawDecimal(plain.length() - (plain.startsWith("-") ? 2 : 1), scale);
        out.put(Tag.DECIMAL | Tag.HAS_NUMBER | Tag.HAS_TEXT);
        out.put(scale);
        out.putLong(digits);
        return utf8(text);
    }

    private boolean truthValue(String text) {
        boolean truth = text.equalsIgnoreCase("true");
        if (!truth && !text.equalsIgnoreCase("false")) {
            return false;
        }
        int kind = Profile.BOOLEAN | (text.equals(String.valueOf(truth)) ? 0 : Profile.RESPELLED);
        return spelled(Tag.BOOLEAN, kind, truth ? 1 : 0, text);
    }

    /** Takes a float as programs print it, if a double has all its digits. */
    private boolean withExponent(String plain, String text) {
        if (!Spelling.isScientific(plain)) {
            return false;
        }
        double value = Double.parseDouble(plain);
        if (!Double.isFinite(value) || new BigDecimal(FloatText.of(value)).compareTo(new BigDecimal(plain)) != 0) {
            return false;
        }
        profiler.sawLiteral(value);
        return spelled(Tag.FLOAT, 0, Double.doubleToLongBits(value), text);
    }

    private boolean spelled(int tag, int kind, long value, String text) {
        number(tag | Tag.HAS_TEXT, kind, value);
        return utf8(text);
    }

    private boolean plain(int tag, int kind, String text) {
        profiler.saw(kind);
        out.put(tag | Tag.HAS_TEXT);
        return utf8(text);
    }

    private boolean utf8(String text) {
        int length = text.length();
        int start = out.length();
        out.putInt(length);
        int at = out.extend(length);
        byte[] bytes = out.array();
        int all = 0;
        for (int i = 0; i < length; i++) {
            char c = text.charAt(i);
            all |= c;
            bytes[at + i] = (byte) c;
        }
        if (all < 0x80) {
            return true;
        }
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        out.truncate(start);
        out.putSized(encoded, 0, encoded.length);
        return all < Character.MIN_SURROGATE || text.equals(new String(encoded, StandardCharsets.UTF_8));
    }
}
