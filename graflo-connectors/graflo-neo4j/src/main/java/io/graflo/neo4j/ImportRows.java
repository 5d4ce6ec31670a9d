package io.graflo.neo4j;

import java.time.LocalDate;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rows as CSV for {@code neo4j-admin database import}, all with the same type in each column. A header gives a column
 * one type, which an untyped property need not have.
 */
final class ImportRows {
    /** Stands between the items of a list. */
    static final String ITEM_DELIMITER = "\u001f";

    /**
     * The type of a list that the importer would drop or split: an empty one, or one of text that is empty or has the
     * delimiter. It is written escaped and after a first item, and {@link #restoring} makes it what it was.
     */
    static final String ESCAPED_LIST = "escaped list";

    /** Null for a column that is empty so far. */
    final @Nullable String[] types;

    final StringBuilder text = new StringBuilder();
    int longest;
    boolean multiline;

    private ImportRows(int columns) {
        types = new String[columns];
    }

    /** Adds a row to the first of those groups that it fits, or to a new one. It starts with these cells of text. */
    static void add(List<ImportRows> groups, List<String> start, @Nullable Object[] values) {
        @Nullable String[] needed = new String[values.length];
        for (int i = 0; i < needed.length; i++) {
            needed[i] = typeOf(values[i]);
        }
        for (int group = 0; ; group++) {
            if (group == groups.size()) {
                groups.add(new ImportRows(values.length));
            }
            if (unite(groups.get(group).types, needed)) {
                groups.get(group).add(start, values);
                return;
            }
        }
    }

    /** Fills the gaps of the first types with the second, unless they disagree. */
    static boolean unite(@Nullable String[] known, @Nullable String[] more) {
        for (int i = 0; i < known.length; i++) {
            if (known[i] != null && more[i] != null && !Objects.equals(known[i], more[i])) {
                return false;
            }
        }
        for (int i = 0; i < known.length; i++) {
            known[i] = known[i] == null ? more[i] : known[i];
        }
        return true;
    }

    private static @Nullable String typeOf(@Nullable Object held) {
        if (held instanceof List<?> items) {
            boolean odd = items.isEmpty()
                    || items.equals(List.of(""))
                    || items.stream().anyMatch(item -> item instanceof String text && text.contains(ITEM_DELIMITER));
            return odd ? ESCAPED_LIST : typeOf(items.get(0)) + "[]";
        }
        if (held instanceof Number) {
            return held instanceof Long ? "long" : "double";
        }
        if (held instanceof Temporal) {
            return held instanceof LocalDate ? "date" : "datetime";
        }
        return held == null ? null : held instanceof Boolean ? "boolean" : "string";
    }

    private void add(List<String> start, @Nullable Object[] values) {
        int from = text.length();
        start.forEach(cell -> quote(cell).append(','));
        for (int i = 0; i < values.length; i++) {
            if (values[i] instanceof List<?> items) {
                Stream<String> texts = items.stream().map(Object::toString);
                if (ESCAPED_LIST.equals(types[i])) {
                    texts = Stream.concat(
                            Stream.of("#"),
                            texts.map(item -> item.replace("%", "%0").replace(ITEM_DELIMITER, "%1")));
                }
                quote(texts.collect(Collectors.joining(ITEM_DELIMITER)));
            } else if (values[i] instanceof String string) {
                quote(string);
            } else if (values[i] != null) {
                text.append(values[i]);
            }
            text.append(i == values.length - 1 ? '\n' : ',');
        }
        longest = Math.max(longest, text.length() - from);
    }

    private StringBuilder quote(String cell) {
        multiline |= cell.indexOf('\n') >= 0 || cell.indexOf('\r') >= 0;
        return text.append('"').append(cell.replace("\"", "\"\"")).append('"');
    }

    /** The Cypher for the list that an expression holds as an {@link #ESCAPED_LIST}. */
    static String restoring(String expression) {
        return "[item IN tail(" + expression + ") | replace(replace(item, '%1', '\\u001F'), '%0', '%')]";
    }
}
