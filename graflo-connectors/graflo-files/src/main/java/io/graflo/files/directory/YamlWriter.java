package io.graflo.files.directory;

import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes maps, lists and scalars as YAML 1.1, in ASCII. A map's null values are left out. */
final class YamlWriter {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");
    private static final Set<String> WORDS = Set.of("y", "n", "yes", "no", "on", "off", "true", "false", "null");

    private YamlWriter() {}

    static String text(Map<String, ?> document) {
        StringBuilder out = new StringBuilder();
        block(document, "", "", out);
        return out.toString();
    }

    private static void block(Map<?, ?> map, String firstIndent, String indent, StringBuilder out) {
        String lead = firstIndent;
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            Object value = entry.getValue();
            if (value == null) {
                continue;
            }
            out.append(lead).append(entry.getKey()).append(':');
            lead = indent;
            if (value instanceof Map<?, ?> inner) {
                block(inner, indent + "  ", indent + "  ", out.append('\n'));
            } else if (value instanceof List<?> list && !list.isEmpty() && list.get(0) instanceof Map) {
                out.append('\n');
                for (Object item : list) {
                    block((Map<?, ?>) item, indent + "- ", indent + "  ", out);
                }
            } else {
                out.append(' ').append(inline(value)).append('\n');
            }
        }
    }

    /** A scalar, or a list of them, on one line. */
    static String inline(@Nullable Object value) {
        if (value instanceof List<?> list) {
            StringJoiner items = new StringJoiner(", ", "[", "]");
            for (Object item : list) {
                items.add(inline(item));
            }
            return items.toString();
        }
        if (value instanceof Double number) {
            return Double.isFinite(number)
                    ? number.toString().replaceFirst("E(\\d)", "E+$1")
                    : number.isNaN() ? ".nan" : number > 0 ? ".inf" : "-.inf";
        }
        return value == null || value instanceof Boolean || value instanceof Number
                ? String.valueOf(value)
                : string(value.toString());
    }

    private static String string(String text) {
        if (PLAIN.matcher(text).matches() && !WORDS.contains(text.toLowerCase(Locale.ROOT))) {
            return text;
        }
        StringBuilder quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int point = text.codePointAt(i);
            if (point > Character.MAX_VALUE) {
                quoted.append("\\U").append(HexFormat.of().toHexDigits(point));
            } else if (point < ' ' || point > '~') {
                quoted.append("\\u").append(HexFormat.of().toHexDigits((char) point));
            } else {
                quoted.append(point == '"' || point == '\\' ? "\\" : "").append((char) point);
            }
        }
        return quoted.append('"').toString();
    }
}
