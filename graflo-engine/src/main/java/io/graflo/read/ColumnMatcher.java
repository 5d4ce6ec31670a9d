package io.graflo.read;

import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.NeededField;
import io.graflo.runtime.value.Values;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.ExpectedColumns;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Matches the columns of a file or table to the fields that a resource reads, forgiving spaces, letter case and Unicode form. */
public final class ColumnMatcher {
    private static final int COLUMNS_SHOWN = 50;

    private final Input input;
    private final ExpectedColumns expected;
    private final List<String> found;
    private final List<String> columns = new ArrayList<>();
    private final Set<String> wanted = new HashSet<>();

    /** The columns that are a wanted field already, by that field. */
    private final Set<String> present = new HashSet<>();

    /** The other columns' positions, by name in lower case. */
    private final Map<String, List<Integer>> spare = new HashMap<>();

    private final List<NeededField> absent = new ArrayList<>();

    /** The declared columns that it lacks. */
    private final List<NeededField> unfilled = new ArrayList<>();

    private @Nullable String ambiguity;
    private int needsFound;
    private int expectedFound;
    private final List<String> renamed = new ArrayList<>();

    /** Matches the names that a file or table has. */
    public ColumnMatcher(List<String> found, ReadRequest request) {
        this.found = found;
        expected = request.expected();
        input = request.input();
        for (NeededField need : input.needs()) {
            wanted.addAll(need.anyOf());
        }
        if (expected.verbatim()) {
            wanted.addAll(expected.names());
        }
        for (String cell : found) {
            String column = wanted.contains(cell) ? cell : strip(cell);
            String field = input.nameOf(column);
            if (wanted.contains(field)) {
                present.add(field);
            } else {
                spare.computeIfAbsent(fold(column), name -> new ArrayList<>()).add(columns.size());
            }
            columns.add(column);
        }
        Set<String> inFolders = new HashSet<>();
        for (String field : request.folderFields()) {
            inFolders.add(input.nameOf(field));
        }
        for (NeededField need : input.needs()) {
            if (!Collections.disjoint(present, need.anyOf()) || respell(need)) {
                needsFound++;
            } else if (Collections.disjoint(inFolders, need.anyOf())) {
                absent.add(need);
            }
        }
        for (String name : expected.names()) {
            boolean has = present.contains(name)
                    || (expected.verbatim()
                            ? respell(new NeededField(List.of(name), null))
                            : spare.containsKey(fold(name)));
            expectedFound += has ? 1 : 0;
            if (!has && expected.verbatim() && expected.declared() && !inFolders.contains(name)) {
                unfilled.add(new NeededField(List.of(name), null));
            }
        }
    }

    /** Gives a column that differs only in case the spelling that steps read. */
    private boolean respell(NeededField need) {
        for (String field : need.anyOf()) {
            for (String spelling : List.of(field, camelCase(field))) {
                List<Integer> positions = spare.get(fold(spelling));
                if (positions != null && input.nameOf(spelling).equals(field)) {
                    String column = columns.get(positions.get(0));
                    if (positions.size() > 1) {
                        ambiguity = "more than one column could be '" + field + "'";
                    } else if (present.contains(input.nameOf(column))) {
                        ambiguity = "one column could be '" + input.nameOf(column) + "' or '" + field + "'";
                    }
                    columns.set(positions.get(0), spelling);
                    present.add(field);
                    return true;
                }
            }
        }
        return false;
    }

    /** How a file spells the field if a key transform is to put it into snake case. */
    private static String camelCase(String field) {
        StringBuilder camel = new StringBuilder();
        for (int i = 0; i < field.length(); i++) {
            boolean joint = field.charAt(i) == '_' && i + 1 < field.length();
            camel.append(joint ? Character.toUpperCase(field.charAt(++i)) : field.charAt(i));
        }
        return camel.toString();
    }

    /** What the spellings of one name have in common. */
    public static String fold(String name) {
        return compose(strip(name)).toLowerCase(Locale.ROOT);
    }

    /** What is left of a name without its case and the signs between its words. */
    public static String letters(String name) {
        return fold(name).replaceAll("[\\s_-]", "");
    }

    /** The name as it is usually typed: with accents composed, and with plain spaces for those that do not break. */
    public static String compose(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) >= 0x80) {
                return Normalizer.normalize(name, Normalizer.Form.NFC)
                        .replace('\u00a0', ' ')
                        .replace('\u202f', ' ');
            }
        }
        return name;
    }

    private static String strip(String cell) {
        int from = 0;
        int to = cell.length();
        while (from < to && isPadding(cell.charAt(from))) {
            from++;
        }
        while (from < to && isPadding(cell.charAt(to - 1))) {
            to--;
        }
        return cell.substring(from, to);
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || Character.isSpaceChar(c) || Character.getType(c) == Character.FORMAT;
    }

    /** How many of the names that are looked for these columns have. */
    public int matches() {
        return needsFound + expectedFound;
    }

    /**
     * The columns under the names to bind, all different.
     *
     * @throws BadInputException if the match is ambiguous, an identity lacks its column, or no declared one is there
     */
    public List<String> columns() {
        if (ambiguity != null) {
            throw refusal(ambiguity);
        }
        for (NeededField need : absent) {
            if (need.identity() != null) {
                throw refusal("there is no column " + quoted(need.anyOf(), " or ") + ", which the identity "
                        + need.identity() + " needs");
            }
        }
        if (expected.verbatim() && expected.declared() && expectedFound == 0) {
            throw refusal("it has none of the declared columns " + quoted(expected.names(), ", "));
        }
        for (NeededField lacking : unfilled) {
            String name = lacking.anyOf().get(0);
            for (String column : columns) {
                if (!wanted.contains(column) && letters(column).equals(letters(name))) {
                    throw refusal("there is no column '" + name + "', but " + quoted(List.of(column), "")
                            + "; rename that in a step, or in the file");
                }
            }
        }
        Set<String> taken = new HashSet<>(columns);
        Set<String> unique = new LinkedHashSet<>();
        for (String column : columns) {
            String name = column;
            boolean nameless = column.isEmpty() && !wanted.contains(column);
            if (nameless || unique.contains(column)) {
                if (!nameless && isNamed(column)) {
                    throw refusal("more than one column is named '" + column + "'");
                }
                for (int n = unique.size() + 1; !taken.add(name); n++) {
                    name = (nameless ? "column" : column) + "_" + n;
                }
            }
            if (!nameless && !name.equals(column) && input.read(name) != null && !expected.declared()) {
                renamed.add(name);
            }
            unique.add(name);
        }
        return List.copyOf(unique);
    }

    /** Whether the manifest names the column, rather than taking all that there are. */
    private boolean isNamed(String column) {
        return wanted.contains(input.nameOf(column))
                || expected.names().contains(column)
                || (input.read(column) != null && input.read("\0") == null);
    }

    /** Notes on the columns that steps read and that are not there, and on those that {@link #columns} renamed. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>(absence(
                "has no column ",
                Stream.concat(absent.stream(), unfilled.stream()).toList()));
        if (!renamed.isEmpty()) {
            notes.add("repeats the name of a column, which is read as " + quoted(renamed, ", "));
        }
        return notes;
    }

    /** The columns that steps read and that are not there. */
    public Set<String> absent() {
        return absent.stream().flatMap(need -> need.anyOf().stream()).collect(Collectors.toSet());
    }

    static List<String> absence(String start, List<NeededField> absent) {
        Set<String> names = new LinkedHashSet<>();
        for (NeededField need : absent) {
            names.add(need.anyOf().get(0));
        }
        return names.isEmpty() ? List.of() : List.of(start + quoted(names, ", "));
    }

    private BadInputException refusal(String reason) {
        int count = found.size();
        while (count > 1 && found.get(count - 1).isEmpty()) {
            count--;
        }
        String shown = quoted(found.subList(0, Math.min(count, COLUMNS_SHOWN)), ", ");
        return new BadInputException(0, reason + "; the columns are " + shown + (count > COLUMNS_SHOWN ? ", ..." : ""));
    }

    private static String quoted(Collection<String> names, String separator) {
        StringJoiner text = new StringJoiner(separator);
        for (String name : names) {
            String described = Values.describe(name);
            text.add("'" + described.substring(1, described.length() - 1) + "'");
        }
        return text.toString();
    }
}
