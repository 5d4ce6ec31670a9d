package io.graflo.spi;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonNull;
import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** Values to JSON text and back, as the engine writes and reads it. */
public final class Json {
    /** How deeply the lists and maps of a record may nest. */
    public static final int MAX_DEPTH = JsonValues.MAX_DEPTH;

    private Json() {}

    /** The text of a value. Decimals, dates, instants and UUIDs become strings, and {@code NaN} has no quotes. */
    public static String text(@Nullable Object value) {
        return JsonBuffer.text(value);
    }

    /** The text of a value for any parser: decimals are numbers, and floats that are not finite are strings. */
    public static String strictText(@Nullable Object value) {
        JsonBuffer buffer = JsonBuffer.strict();
        buffer.value(value);
        return buffer.toString();
    }

    /**
     * The value of a text. A number whose digits no double gives back is a {@code BigDecimal}.
     *
     * @throws IllegalArgumentException if the text is not JSON, as do the other methods that parse
     */
    public static @Nullable Object parse(String text) {
        return parse(text.getBytes(StandardCharsets.UTF_8));
    }

    /** As {@link #parse(String)}, for UTF-8. */
    public static @Nullable Object parse(byte[] text) {
        return parse(text, WideFloats.DECIMAL);
    }

    /**
     * The value of a JSON column that is to be stored again. Numbers keep their spelling, and the text {@code null}
     * gives a value that is written so, since it is not SQL's null.
     */
    public static Object parseAsSpelled(String text) {
        return parseAsSpelled(text.getBytes(StandardCharsets.UTF_8));
    }

    /** As {@link #parseAsSpelled(String)}, for UTF-8. */
    public static Object parseAsSpelled(byte[] text) {
        return Objects.requireNonNullElse(parse(text, WideFloats.AS_SPELLED), JsonNull.INSTANCE);
    }

    private static @Nullable Object parse(byte[] text, WideFloats wide) {
        try {
            return JsonValues.parse(text, 0, text.length, wide);
        } catch (JacksonException e) {
            throw new IllegalArgumentException(JsonValues.describe(e), e);
        }
    }
}
