package io.graflo.neo4j;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Neo4j has no decimals. One is stored as the nearest float, with its text beside it if the float does not give that. */
final class DecimalEncoding {
    /** Any decimal of so many digits survives a trip through a float. */
    private static final MathContext FLOAT_DIGITS = new MathContext(15);

    private DecimalEncoding() {}

    /** The text, or list of texts, to store beside a value; null if the value says it all. */
    static @Nullable Object exact(Object value) {
        if (value instanceof BigDecimal decimal) {
            String text = decimal.toPlainString();
            return text.equals(text(decimal.doubleValue())) ? null : text;
        }
        if (value instanceof List<?> items
                && items.stream().allMatch(BigDecimal.class::isInstance)
                && items.stream().anyMatch(item -> exact(item) != null)) {
            return items.stream()
                    .map(item -> ((BigDecimal) item).toPlainString())
                    .toList();
        }
        return null;
    }

    /** The text of the decimal, or of each in a list, that is stored as that value with that text beside it. */
    static @Nullable Object decode(@Nullable Object stored, @Nullable Object exact) {
        if (stored instanceof List<?> items && !items.isEmpty() && items.get(0) instanceof Double) {
            return stored.equals(floats(exact))
                    ? exact
                    : items.stream().map(item -> decode(item, null)).toList();
        }
        if (stored instanceof Double number) {
            // Whoever changes the number by hand leaves a text that no longer belongs to it.
            return stored.equals(floats(exact)) ? exact : text(number);
        }
        return stored;
    }

    private static @Nullable Object floats(@Nullable Object exact) {
        Object decimals = parse(exact);
        return decimals == null ? null : Neo4jEncoding.value(decimals);
    }

    /** The decimal, or list of them, whose plain text this is; or null. */
    static @Nullable Object parse(@Nullable Object text) {
        if (text instanceof List<?> items) {
            List<@Nullable Object> parsed =
                    items.stream().<@Nullable Object>map(DecimalEncoding::parse).toList();
            return parsed.isEmpty() || parsed.contains(null) ? null : parsed;
        }
        return text instanceof String plain && plain.matches("-?(?:0|[1-9]\\d*+)(?:\\.\\d++)?")
                ? new BigDecimal(plain)
                : null;
    }

    private static String text(double number) {
        return Double.isFinite(number)
                ? new BigDecimal(number, FLOAT_DIGITS).stripTrailingZeros().toPlainString()
                : Double.toString(number);
    }
}
