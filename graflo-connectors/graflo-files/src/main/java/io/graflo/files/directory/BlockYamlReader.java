package io.graflo.files.directory;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the YAML that {@link YamlWriter} and Python GraFlo write: maps and lists in block style, lists on one line, and
 * scalars, which all come as text. Of a scalar that runs over several lines, as a description can, it keeps the first.
 */
final class BlockYamlReader {
    private static final String QUOTED = "\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^']++|'')*+'";
    private static final Pattern ENTRY = Pattern.compile("(\\w+):(?: +(.*))?");
    private static final Pattern INLINE = Pattern.compile(QUOTED + "|[\\[\\]]|[^\\[\\], ][^\\[\\],]*+");
    private static final Pattern ESCAPE =
            Pattern.compile("\\\\(?:x(\\p{XDigit}{2})|u(\\p{XDigit}{4})|U(000\\p{XDigit}{5})|(.))");

    private final List<String> lines;
    private int at;

    private BlockYamlReader(String text) {
        lines = new ArrayList<>(text.lines().filter(line -> !line.isBlank()).toList());
    }

    /** Maps, lists, texts and nulls. */
    static @Nullable Object read(String text) {
        return new BlockYamlReader(text).node();
    }

    private int indent() {
        return at == lines.size() ? -1 : lines.get(at).length() - content().length();
    }

    private String content() {
        return lines.get(at).stripLeading();
    }

    private @Nullable Object node() {
        int indent = indent();
        if (indent < 0) {
            return null;
        }
        if (content().startsWith("- ")) {
            List<@Nullable Object> items = new ArrayList<>();
            while (indent() == indent && content().startsWith("- ")) {
                // Without its dash, an item is a node like any other.
                lines.set(at, " ".repeat(indent + 2) + content().substring(2));
                items.add(node());
            }
            return items;
        }
        return ENTRY.matcher(content()).matches() ? map(indent) : value(content(), indent - 1);
    }

    private Map<String, @Nullable Object> map(int indent) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        while (indent() == indent && !content().startsWith("- ")) {
            Matcher entry = ENTRY.matcher(content());
            if (!entry.matches()) {
                value("", indent);
            } else if (entry.group(2) != null) {
                map.put(entry.group(1), value(entry.group(2), indent));
            } else {
                at++;
                map.put(
                        entry.group(1),
                        indent() > indent || (indent() == indent && content().startsWith("- ")) ? node() : null);
            }
        }
        return map;
    }

    /** Takes the current line, which ends in that text, and those after it that are indented further. */
    private @Nullable Object value(String text, int indent) {
        do {
            at++;
        } while (indent() > indent);
        return text.startsWith("[") ? inline(INLINE.matcher(text.substring(1))) : scalar(text);
    }

    private static List<@Nullable Object> inline(Matcher tokens) {
        List<@Nullable Object> items = new ArrayList<>();
        while (tokens.find() && !tokens.group().equals("]")) {
            items.add(tokens.group().equals("[") ? inline(tokens) : scalar(tokens.group()));
        }
        return items;
    }

    private static @Nullable String scalar(String text) {
        if (!text.matches(QUOTED)) {
            return text.equals("null") ? null : text;
        }
        String inner = text.substring(1, text.length() - 1);
        return text.startsWith("'")
                ? inner.replace("''", "'")
                : ESCAPE.matcher(inner)
                        .replaceAll(escape -> Matcher.quoteReplacement(
                                escape.group(4) != null
                                        ? escape.group(4)
                                        : Character.toString(
                                                Integer.parseInt(escape.group().substring(2), 16))));
    }
}
