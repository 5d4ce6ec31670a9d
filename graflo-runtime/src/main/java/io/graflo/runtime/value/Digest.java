package io.graflo.runtime.value;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The ids of hash and funnel identities: the SHA-256 of the fields as JSON, with the bytes that Python GraFlo hashes. */
public final class Digest {
    /** The order of keys, by code point. */
    public static final Comparator<String> KEY_ORDER = new Comparator<>() {
        // A method reference would be linked at the start of every run that hashes.
        @Override
        public int compare(String a, String b) {
            return Ordering.ofText(a, b);
        }
    };

    private static final HexFormat HEX = HexFormat.of();

    private Digest() {}

    /** The id for these fields, in lower-case hexadecimal. The names are in {@link #KEY_ORDER}, with one value each. */
    public static String of(List<String> sortedNames, @Nullable Object... values) {
        StringBuilder json = new StringBuilder(128);
        appendObject(sortedNames, values, json);
        return HEX.formatHex(sha256().digest(json.toString().getBytes(StandardCharsets.ISO_8859_1)));
    }

    /** A new SHA-256. */
    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }

    private static void appendObject(List<String> names, @Nullable Object[] values, StringBuilder json) {
        json.append('{');
        for (int i = 0; i < values.length; i++) {
            appendString(names.get(i), i == 0 ? json : json.append(", "));
            append(values[i], json.append(": "));
        }
        json.append('}');
    }

    private static void append(@Nullable Object value, StringBuilder json) {
        if (value instanceof String text) {
            appendString(text, json);
        } else if (value instanceof WideFloat wide && !(wide.normalized() instanceof WideFloat)) {
            append(wide.normalized(), json);
        } else if (value instanceof Double || value instanceof Float) {
            double number = Values.widen((Number) value);
            json.append(Double.isFinite(number) ? FloatText.of(number) : Double.toString(number));
        } else if (value == null
                || value instanceof Boolean
                || (value instanceof Number && !(value instanceof BigDecimal))) {
            json.append(value);
        } else if (value instanceof List<?> list) {
            json.append('[');
            String separator = "";
            for (Object item : list) {
                append(item, json.append(separator));
                separator = ", ";
            }
            json.append(']');
        } else if (value instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> sorted = new TreeMap<>(KEY_ORDER);
            map.forEach((key, item) -> sorted.put(String.valueOf(key), item));
            appendObject(List.copyOf(sorted.keySet()), sorted.values().toArray(), json);
        } else {
            appendString(carriedText(value), json);
        }
    }

    /** What Python's {@code str} gives for the like value. For decimals that is just what Java writes. */
    private static String carriedText(Object value) {
        if (value instanceof Instant instant) {
            // An instant reaches one year further than a date does.
            boolean dated = Math.abs(instant.getEpochSecond()) < LocalDate.MAX.toEpochDay() * 86_400 - 86_400_000_000L;
            return dated ? carriedText(instant.atOffset(ZoneOffset.UTC)) : instant.toString();
        }
        if (value instanceof ZonedDateTime zoned) {
            return carriedText(zoned.toOffsetDateTime());
        }
        if (value instanceof OffsetDateTime time) {
            return carriedText(time.toLocalDateTime())
                    + time.getOffset().getId().replace("Z", "+00:00");
        }
        if (value instanceof LocalDateTime time) {
            return time.toLocalDate() + " " + carriedText(time.toLocalTime());
        }
        if (value instanceof LocalTime time) {
            int micros = time.getNano() / 1000;
            String seconds = time.withNano(0) + (time.getSecond() == 0 ? ":00" : "");
            return micros == 0
                    ? seconds
                    : seconds + "." + Integer.toString(1_000_000 + micros).substring(1);
        }
        // An array's own text is its address, which would give a new id in every run.
        return value instanceof byte[] bytes ? HEX.formatHex(bytes) : value.toString();
    }

    /** The text as a JSON string that is all ASCII, as Python writes it. */
    public static String jsonString(String text) {
        StringBuilder json = new StringBuilder();
        appendString(text, json);
        return json.toString();
    }

    private static void appendString(String text, StringBuilder json) {
        json.append('"');
        for (int i = 0; i < text.length(); i++) {
            appendEscaped(text.charAt(i), json);
        }
        json.append('"');
    }

    /** Appends the character as it stands in a JSON string that is all ASCII. */
    static void appendEscaped(char c, StringBuilder json) {
        if (c >= ' ' && c <= '~' && c != '"' && c != '\\') {
            json.append(c);
            return;
        }
        int known = "\"\\\b\f\n\r\t".indexOf(c);
        json.append('\\');
        if (known >= 0) {
            json.append("\"\\bfnrt".charAt(known));
        } else {
            json.append('u').append(HEX.toHexDigits(c));
        }
    }
}
