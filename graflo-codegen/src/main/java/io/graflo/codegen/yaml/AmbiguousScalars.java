package io.graflo.codegen.yaml;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.runtime.value.FloatText;
import io.graflo.runtime.value.Values;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds unquoted values that YAML 1.1 reads as something which does not look like what was typed: {@code NO} as false,
 * {@code 01234} as 668, {@code 1:30} as 90. Whether text could be meant is known to a later phase, which reports them.
 */
public final class AmbiguousScalars {
    private static final Pattern PLAIN_FLOAT = Pattern.compile("-?(?:0|[1-9][0-9]*)?\\.[0-9]*(?:[eE][-+][0-9]{1,9})?");

    private AmbiguousScalars() {}

    /** An error for each such value in the node, at any depth. */
    public static List<Diagnostic> in(YamlNode node) {
        return scalars(node)
                .filter(scalar -> !looksAsTyped(scalar))
                .map(AmbiguousScalars::error)
                .toList();
    }

    /** The error for one value. */
    public static Diagnostic error(YamlNode.Scalar scalar) {
        String text = MessageText.shorten(scalar.text());
        String read = Values.describe(scalar.value());
        String kind = scalar.isNull() ? "" : scalar.value() instanceof Boolean ? "the boolean " : "the number ";
        return new Diagnostic(
                        DiagnosticCode.AMBIGUOUS_SCALAR, scalar.span(), "YAML reads " + text + " as " + kind + read)
                .withHint("for text, put it in quotes: \"" + text + "\""
                        + (scalar.isNull() ? "" : "; for " + kind.strip() + ", write " + spelling(scalar, read)));
    }

    /** How to write the number or boolean. YAML 1.1 has a word for infinity, and takes an exponent only after a point. */
    private static String spelling(YamlNode.Scalar scalar, String read) {
        if (!(scalar.value() instanceof Double)) {
            return scalar.text().matches("0[0-9]+") ? new BigDecimal(scalar.text()).toString() : read;
        }
        return read.contains(".") ? read : read.replace("e", ".0e").replace("inf", ".inf");
    }

    private static Stream<YamlNode.Scalar> scalars(YamlNode node) {
        if (node instanceof YamlNode.Sequence list) {
            return list.items().stream().flatMap(AmbiguousScalars::scalars);
        }
        return node instanceof YamlNode.Mapping map
                ? map.entries().stream().flatMap(entry -> scalars(entry.value()))
                : Stream.of((YamlNode.Scalar) node);
    }

    private static boolean looksAsTyped(YamlNode.Scalar scalar) {
        Object value = scalar.value();
        String text = scalar.text();
        if (value instanceof Double number) {
            boolean isWord = Character.isLetter(text.charAt(text.length() - 1));
            return isWord
                    || text.equals(Long.toString(number.longValue()))
                    || (PLAIN_FLOAT.matcher(text).matches()
                            && Double.isFinite(number)
                            && new BigDecimal(text).compareTo(new BigDecimal(FloatText.of(number))) == 0);
        }
        return value == null || value instanceof String || value.toString().equalsIgnoreCase(text);
    }
}
