package io.graflo.draft;

import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** YAML that is written line by line, with comments. Whatever names and data hold stays text. */
final class YamlLines {
    private static final int WIDTH = 118;

    /** What YAML reads as the same text without quotes, also inside brackets. */
    private static final Pattern PLAIN =
            Pattern.compile("(?i)(?!(y|n|yes|no|on|off|true|false|null)$)(\\.\\./)*[\\p{L}_][\\p{L}\\d_./-]*");

    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}\\uFFFE\\uFFFF]");

    private final StringBuilder out = new StringBuilder();

    YamlLines line(int depth, String yaml) {
        out.append("  ".repeat(depth)).append(yaml).append('\n');
        return this;
    }

    YamlLines comment(int depth, @Nullable String comment) {
        if (comment == null) {
            return this;
        }
        StringBuilder line = new StringBuilder("#");
        for (String word : printable(comment).split(" ", -1)) {
            if (line.length() > 1 && 2 * depth + line.length() + word.length() >= WIDTH) {
                line(depth, line.toString());
                line.setLength(1);
            }
            line.append(' ').append(word);
        }
        return line(depth, line.toString());
    }

    /** One entry for each column, below the remark on it. */
    YamlLines properties(int depth, Collection<Property> columns, Map<String, String> remarks) {
        for (Property column : columns) {
            comment(depth, remarks.get(column.name()));
            line(
                    depth,
                    "- {name: " + text(column.name())
                            + (column.type() == PropertyType.ANY ? "" : ", type: " + column.type())
                            + (column.itemType() == null ? "" : ", item_type: " + column.itemType()) + "}");
        }
        return this;
    }

    /** The connectors of these tables, each with the format that its files need. */
    YamlLines bindings(List<DraftTable> tables, Function<DraftTable, String> reader) {
        line(0, "").line(0, "bindings:").line(1, "connectors:");
        for (DraftTable table : tables) {
            line(2, "- {" + reader.apply(table) + ", " + table.connector + "}");
        }
        return this;
    }

    YamlLines format(int depth, List<FormatGuess> guesses) {
        if (!guesses.isEmpty()) {
            line(depth, "format:");
            guesses.forEach(guess -> comment(depth + 1, guess.reason()).line(depth + 1, guess.yaml()));
        }
        return this;
    }

    static String text(String text) {
        if (PLAIN.matcher(text).matches()) {
            return text;
        }
        return UNPRINTABLE.matcher(text).find()
                ? '"' + printable(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"'
                : "'" + text.replace("'", "''") + "'";
    }

    static String list(Collection<String> texts) {
        return texts.stream().map(YamlLines::text).collect(Collectors.joining(", ", "[", "]"));
    }

    static String map(Map<String, String> entries) {
        return entries.entrySet().stream()
                .map(entry -> text(entry.getKey()) + ": " + text(entry.getValue()))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    /** Spells out what could end a line or steer a terminal. */
    static String printable(String text) {
        return UNPRINTABLE
                .matcher(text)
                .replaceAll(found -> found.group()
                        .chars()
                        .mapToObj(unit -> "\\\\u" + HexFormat.of().toHexDigits((char) unit))
                        .collect(Collectors.joining()));
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
