package io.graflo.json;

import io.graflo.runtime.input.Projection;
import io.graflo.runtime.value.FloatText;
import java.io.InputStream;
import java.io.Serial;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.async.ByteArrayFeeder;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Reads JSON into maps, lists, strings, booleans and numbers, skipping what no step reads. */
public final class JsonValues {
    /** How deeply a file's objects and arrays may nest. */
    public static final int MAX_DEPTH = 500;

    /** A double gives back any number of this many digits. */
    static final int SAFE_DIGITS = 15;

    private static final Pattern ZERO = Pattern.compile("-?[0.]+[eE].*");

    /** A parenthesis or a clause that names a place in the parser's input or one of its settings, and all after it. */
    private static final Pattern PARSER_DETAILS =
            Pattern.compile("(?s)( \\([a-z][^(]*(\\[Source|ALLOW_)|[:,] \\w+ `).*");

    private static final JsonFactory INPUT = factory(MAX_DEPTH, StreamReadConstraints.DEFAULT_MAX_NUM_LEN);

    /** What we wrote ourselves may wrap the deepest input in a few more levels. */
    private static final JsonFactory STORED = factory(2 * MAX_DEPTH, Integer.MAX_VALUE);

    /** A user may have edited it, and saved it in any of JSON's encodings. */
    private static final JsonFactory EDITED = STORED.rebuild()
            .enable(TokenStreamFactory.Feature.CHARSET_DETECTION)
            .build();

    private JsonValues() {}

    private static JsonFactory factory(int depth, int digits) {
        return JsonFactory.builder()
                .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                .disable(TokenStreamFactory.Feature.CHARSET_DETECTION)
                .streamReadConstraints(new Limits(depth, digits))
                .build();
    }

    /** A parser of a user's UTF-8 bytes. */
    public static JsonParser parser(byte[] bytes, int from, int to) {
        return INPUT.createParser(ObjectReadContext.empty(), bytes, from, to - from);
    }

    /** A parser of a user's UTF-8 stream. */
    public static JsonParser parser(InputStream text) {
        return INPUT.createParser(ObjectReadContext.empty(), text);
    }

    private static JsonParser storedParser(byte[] bytes, int from, int to) {
        return STORED.createParser(ObjectReadContext.empty(), bytes, from, to - from);
    }

    /** A parser of a file that we wrote. */
    public static JsonParser storedParser(InputStream text) {
        return EDITED.createParser(ObjectReadContext.empty(), text);
    }

    /** The first value in those bytes, whole. */
    public static @Nullable Object parse(byte[] bytes, int from, int to, WideFloats wide) {
        try (JsonParser parser = storedParser(bytes, from, to)) {
            return parser.nextToken() == null ? null : read(parser, Projection.WHOLE, wide);
        }
    }

    /** The value in those bytes, with a decimal for each number that no double gives back. */
    public static @Nullable Object parseExactly(byte[] bytes) {
        return parse(bytes, 0, bytes.length, WideFloats.DECIMAL);
    }

    /** A JSON column's value, in which a number keeps its spelling, as a decimal if need be. Null is {@link JsonNull}. */
    public static Object parseAsSpelled(byte[] bytes, int from, int to) {
        return Objects.requireNonNullElse(parse(bytes, from, to, WideFloats.AS_SPELLED), JsonNull.INSTANCE);
    }

    /** Gives each value in the start of the array, whole, passing over nulls. */
    public static void parseAll(byte[] bytes, int length, Consumer<Object> each) {
        parseAll(bytes, length, WideFloats.ROUNDED, each);
    }

    /** As {@link #parseAll(byte[], int, Consumer)}, with a choice of what becomes of wide floats. */
    public static void parseAll(byte[] bytes, int length, WideFloats wide, Consumer<Object> each) {
        try (JsonParser parser = storedParser(bytes, 0, length)) {
            while (parser.nextToken() != null) {
                Object value = read(parser, Projection.WHOLE, wide);
                if (value != null) {
                    each.accept(value);
                }
            }
        }
    }

    /** The value that starts at the parser's current token, or null if the projection is null and it was skipped. */
    public static @Nullable Object read(JsonParser parser, @Nullable Projection projection, WideFloats wide) {
        if (projection == null) {
            parser.skipChildren();
            return null;
        }
        JsonToken token = parser.currentToken();
        return token == JsonToken.VALUE_STRING ? parser.getString() : other(parser, token, projection, wide);
    }

    private static @Nullable Object other(JsonParser parser, JsonToken token, Projection projection, WideFloats wide) {
        return switch (token) {
            case START_OBJECT -> object(parser, projection, wide);
            case START_ARRAY -> array(parser, projection, wide);
            case VALUE_NUMBER_INT -> integer(parser);
            case VALUE_NUMBER_FLOAT -> floating(parser, wide);
            case VALUE_TRUE, VALUE_FALSE -> token == JsonToken.VALUE_TRUE;
            default -> null;
        };
    }

    private static Map<String, @Nullable Object> object(JsonParser parser, Projection projection, WideFloats wide) {
        String[] names = new String[SmallObject.MAX_FIELDS];
        @Nullable Object[] values = new Object[names.length];
        int size = 0;
        String name = parser.nextName();
        for (; name != null && size < names.length; name = parser.nextName()) {
            int at = SmallObject.find(names, size, name);
            size = Math.max(size, at + 1);
            names[at] = name;
            parser.nextToken();
            values[at] = read(parser, projection.get(name), wide);
        }
        Map<String, @Nullable Object> object = new SmallObject(names, values, size);
        if (name != null) {
            object = new LinkedHashMap<>(object);
        }
        for (; name != null; name = parser.nextName()) {
            parser.nextToken();
            object.put(name, read(parser, projection.get(name), wide));
        }
        return object;
    }

    private static List<@Nullable Object> array(JsonParser parser, Projection projection, WideFloats wide) {
        List<@Nullable Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            items.add(read(parser, projection, wide));
        }
        return items;
    }

    private static Number integer(JsonParser parser) {
        return parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                ? parser.getBigIntegerValue()
                : Long.valueOf(parser.getLongValue());
    }

    private static Object floating(JsonParser parser, WideFloats wide) {
        double nearest = parser.getDoubleValue();
        if (wide.keepsSpelling() && !parser.isNaN()) {
            String literal = parser.getString();
            return literal.equals(FloatText.of(nearest)) ? (Object) nearest : wide.of(literal, nearest);
        }
        double size = Math.abs(nearest);
        if ((parser.getStringLength() <= SAFE_DIGITS && size >= Double.MIN_NORMAL && size <= Double.MAX_VALUE)
                || parser.isNaN()) {
            return nearest;
        }
        return floating(parser.getString(), wide);
    }

    /** The value of a number that may have more digits than a double holds. */
    static Object floating(String literal, WideFloats wide) {
        double nearest = Double.parseDouble(literal);
        return givesBack(nearest, literal) ? nearest : wide.of(literal, nearest);
    }

    private static boolean givesBack(double nearest, String literal) {
        String shortest = FloatText.of(nearest);
        try {
            return shortest.equals(literal) || new BigDecimal(shortest).compareTo(new BigDecimal(literal)) == 0;
        } catch (NumberFormatException beyondAnyExponent) {
            return ZERO.matcher(literal).matches();
        }
    }

    /** Whether those bytes, which are not valid JSON, could be with more after them. */
    public static boolean endsEarly(byte[] bytes, int from, int to) {
        try (JsonParser parser = INPUT.createNonBlockingByteArrayParser(ObjectReadContext.empty())) {
            ((ByteArrayFeeder) parser.nonBlockingInputFeeder()).feedInput(bytes, from, to);
            while (parser.nextToken() != JsonToken.NOT_AVAILABLE) {
                // Only a fault matters.
            }
            return true;
        } catch (JacksonException fault) {
            return false;
        }
    }

    /** What is wrong with the JSON, without the parser's own places and settings. */
    public static String describe(JacksonException e) {
        if (e instanceof TooDeepException) {
            return "the JSON nests more than " + MAX_DEPTH + " levels deep";
        }
        String message = e.getOriginalMessage().replace(JsonToken.VALUE_STRING.name(), "a string");
        return "not valid JSON: " + PARSER_DETAILS.matcher(message).replaceFirst("");
    }

    /** The limit on a record's size bounds its strings and names. */
    private static final class Limits extends StreamReadConstraints {
        @Serial
        private static final long serialVersionUID = 1L;

        Limits(int depth, int digits) {
            super(depth, DEFAULT_MAX_DOC_LEN, DEFAULT_MAX_TOKEN_COUNT, digits, Integer.MAX_VALUE, Integer.MAX_VALUE);
        }

        @Override
        public void validateNestingDepth(int depth) {
            if (depth > getMaxNestingDepth()) {
                throw new TooDeepException();
            }
        }
    }

    private static final class TooDeepException extends StreamConstraintsException {
        @Serial
        private static final long serialVersionUID = 1L;

        TooDeepException() {
            super("the JSON nests too deeply");
        }
    }
}
