package io.graflo.files.read;

import java.util.Locale;
import java.util.Set;

/** What a cell looks like. It helps to tell a header from a record, and never decides a value. */
enum CellKind {
    /** Also a usual marker of a missing value. */
    EMPTY,
    TEXT,
    NUMBER,
    /** A number that names columns as often as it fills them. */
    YEAR,
    /** A date or a time, or other digits in groups. */
    DATE,
    /** A truth value, an email or web address, or a UUID. */
    OTHER_VALUE;

    private static final Set<String> MARKERS = Set.of("", "-", "?", "\\n", "na", "n/a", "#n/a", "nan", "null", "none");

    static CellKind of(String cell) {
        if (cell.length() <= 4 && MARKERS.contains(cell.toLowerCase(Locale.ROOT))) {
            return EMPTY;
        }
        int start = cell.length() > 1 && "-+.$\u20ac\u00a3".indexOf(cell.charAt(0)) >= 0 ? 1 : 0;
        if (isDigit(cell.charAt(start)) && consistsOf(cell, start, ".,'% \u00a0eE+-/:TZ")) {
            if (cell.length() == 4 && consistsOf(cell, 0, "") && (cell.startsWith("19") || cell.startsWith("20"))) {
                return YEAR;
            }
            return consistsOf(cell, start, ".,'% \u00a0") || cell.contains("e") || cell.contains("E") ? NUMBER : DATE;
        }
        boolean value = cell.equalsIgnoreCase("true")
                || cell.equalsIgnoreCase("false")
                || (cell.indexOf(' ') < 0 && (cell.indexOf('@') > 0 || cell.contains("://")))
                || (cell.length() == 36 && consistsOf(cell, 0, "-abcdefABCDEF"));
        return value ? OTHER_VALUE : TEXT;
    }

    boolean isValue() {
        return this != EMPTY && this != TEXT;
    }

    /** Whether it is one word with a digit, as ids are. */
    static boolean isCode(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (isDigit(cell.charAt(i))) {
                return cell.indexOf(' ') < 0;
            }
        }
        return false;
    }

    /** Whether it is only the signs of a comment, as an empty line in a block of them is. */
    static boolean isEmptyComment(String cell) {
        return cell.matches("#[-#=*]*|//+|--+");
    }

    /** Whether it starts with a sign that comments have and then a space, so that {@code #1001} is none. */
    static boolean isComment(String cell) {
        int signs = 0;
        while (signs < cell.length() && cell.charAt(signs) == cell.charAt(0)) {
            signs++;
        }
        return cell.startsWith("```")
                || (signs < cell.length()
                        && cell.charAt(signs) == ' '
                        && (cell.startsWith("#") || cell.startsWith("//") || cell.startsWith("--")));
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Whether it has only digits and those signs from that offset on. */
    private static boolean consistsOf(String cell, int from, String signs) {
        for (int i = from; i < cell.length(); i++) {
            if (!isDigit(cell.charAt(i)) && signs.indexOf(cell.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }
}
