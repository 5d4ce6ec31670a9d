package io.graflo.draft;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the name of a column says of its values, in snake case, camel case or words. */
final class ColumnNames {
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}\\p{N}]+|(?<=[\\p{Ll}\\p{N}])(?=\\p{Lu})");
    private static final Set<String> ID =
            Set.of("id", "ids", "uid", "uuid", "guid", "key", "pk", "fk", "code", "ref", "no", "nr", "num", "number");
    private static final Set<String> CODE = Set.of("sku", "isbn", "email", "slug", "login");
    private static final Set<String> SEQUENCE = Set.of("line", "seq", "sequence", "pos", "position", "index");
    private static final Set<String> ORDINAL = Set.of("rank", "version", "year", "month", "day", "date");
    private static final Set<String> SAME_TABLE =
            Set.of("parent", "manager", "boss", "supervisor", "mentor", "reports", "reportsto", "previous", "next");
    private static final Set<String> END =
            Set.of("source", "target", "src", "dst", "from", "to", "follower", "followee");

    private ColumnNames() {}

    private static List<String> words(String name) {
        return WORD_BREAK
                .splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    private static String last(String name) {
        List<String> words = words(name);
        return words.isEmpty() ? "" : words.get(words.size() - 1);
    }

    /** Its words without a last one such as {@code id}. */
    private static List<String> subject(String name) {
        List<String> words = words(name);
        boolean suffixed = ID.contains(last(name)) || (words.size() > 1 && CODE.contains(last(name)));
        return suffixed ? words.subList(0, words.size() - 1) : words;
    }

    static boolean isIdentifier(String name) {
        return ID.contains(last(name)) || CODE.contains(last(name));
    }

    /** Whether it counts rows or periods, or has no name of its own, so that its numbers need not be amounts. */
    static boolean isOrdinal(String name) {
        return isSequence(name) || ORDINAL.contains(last(name)) || name.matches("column_\\d+");
    }

    /** Whether it numbers the rows that belong to one thing. */
    static boolean isSequence(String name) {
        return SEQUENCE.contains(last(name));
    }

    /** Whether they differ at most in a last word such as {@code id} or {@code key}. */
    static boolean haveOneSubject(String name, String other) {
        return !subject(name).isEmpty() && subject(name).equals(subject(other));
    }

    /**
     * What a column's name adds to that of a key: {@code home} for {@code home_team_id} or {@code teamIDhome}, and empty text
     * for the key's own name. Null if it is not named after the key.
     */
    static @Nullable String qualifier(String name, String key) {
        List<String> words = words(name);
        if (endsWith(name, key)) {
            return String.join(
                    "_", words.subList(0, Math.max(0, words.size() - words(key).size())));
        }
        String whole = String.join("", words);
        String start = String.join("", words(key));
        return words(key).size() > 1 && whole.startsWith(start) ? whole.substring(start.length()) : null;
    }

    /** Whether it is {@code id}, or for the table {@code orders} such as {@code order_no}. */
    static boolean isOwnId(String name, String table) {
        return subject(name).isEmpty()
                ? Set.of("id", "uid", "uuid", "guid", "pk").contains(last(name))
                : ID.contains(last(name)) && singulars(table).contains(String.join("", subject(name)));
    }

    static boolean suggestsSameTable(String name) {
        return subject(name).stream().anyMatch(SAME_TABLE::contains) && isIdOrOneOf(name, SAME_TABLE);
    }

    static boolean suggestsEdgeEnd(String name) {
        return subject(name).stream().anyMatch(END::contains) && isIdOrOneOf(name, END);
    }

    private static boolean isIdOrOneOf(String name, Set<String> known) {
        return isIdentifier(name) || known.contains(String.join("", words(name)));
    }

    /**
     * How plainly a column is named after a table's key: 4 for {@code customer_id} or {@code customer}, 3 for {@code
     * billing_customer_id}, 2 for the key's own telling name, 1 for the table's last word, and otherwise 0. A plural such as
     * {@code orders} is a count, unless the column holds lists.
     */
    static int likeness(String name, boolean holdsLists, String table, String key) {
        List<String> subject = subject(name);
        boolean identifies = holdsLists || isIdentifier(name);
        Set<String> forms = singulars(table);
        String whole = String.join("", subject);
        if (forms.contains(whole) && (identifies || !whole.endsWith("s"))) {
            return 4;
        }
        if (identifies && endsWithOneOf(subject, forms)) {
            return 3;
        }
        if (!subject(key).isEmpty() && isIdentifier(key) && endsWith(name, key)) {
            return 2;
        }
        return identifies && endsWithOneOf(subject, singulars(last(table))) ? 1 : 0;
    }

    /** Whether the name ends with all the words of the other. */
    static boolean endsWith(String name, String other) {
        return endsWithOneOf(words(name), Set.of(String.join("", words(other))));
    }

    private static boolean endsWithOneOf(List<String> words, Set<String> endings) {
        return IntStream.range(0, words.size())
                .anyMatch(from -> endings.contains(String.join("", words.subList(from, words.size()))));
    }

    /** The name without its word breaks, and whatever its singular could be. */
    private static Set<String> singulars(String table) {
        String name = String.join("", words(table));
        return new HashSet<>(List.of(
                name,
                name.replaceFirst("s$", ""),
                name.replaceFirst("es$", ""),
                name.replaceFirst("ies$", "y"),
                name.replaceFirst("people$", "person")));
    }

    /** What a foreign key's columns call their row, such as {@code manager}; or empty text if they do not say. */
    static String relation(List<String> columns, List<String> targetColumns) {
        for (int i = columns.size() - 1; i >= 0; i--) {
            String column = columns.get(i);
            String key = targetColumns.get(i);
            if (columns.size() == 1) {
                return String.join("_", subject(column));
            } else if (!words(column).equals(words(key))) {
                return Objects.requireNonNullElse(qualifier(column, key), String.join("_", subject(column)));
            }
        }
        return "";
    }

    /** The text as a name of letters, digits and {@code _} that is not yet taken in any case, and takes it. */
    static String claim(String text, Set<String> taken) {
        String plain = text.replaceAll("[^\\p{L}\\p{N}]+", "_").replaceAll("^_|_$", "");
        String base = plain.isEmpty() ? "rows" : plain.substring(0, Math.min(plain.length(), 80));
        String name = base;
        for (int n = 2; !taken.add(name.toLowerCase(Locale.ROOT).replace("_", "")); n++) {
            name = base + "_" + n;
        }
        return name;
    }
}
