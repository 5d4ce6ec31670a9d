package io.graflo.build.spool;

import io.graflo.runtime.value.DateText;
import io.graflo.runtime.value.DecimalText;
import io.graflo.spi.DataType;
import java.util.regex.Pattern;

/** Tells the text that is the plain way to write a number or a time, and that such a value can therefore stand for. */
public final class CellSpelling {
    /** What {@link #epochDay} and {@link #microsOfDay} give for other text. */
    static final long NONE = Long.MIN_VALUE;

    static final int DATE_LENGTH = 10;
    private static final int SECONDS_END = 19;
    private static final int MICROS_END = 26;
    private static final int LONGEST_SCIENTIFIC = 30;
    private static final Pattern SCIENTIFIC = Pattern.compile("-?\\d(\\.\\d+[eE][-+]?|[eE][-+])\\d{1,3}");

    private CellSpelling() {}

    /**
     * How many digits follow the point, if the text is digits with an optional minus and point; else -1. A zero in
     * front, a plus or an exponent may mean something, as in a postal code, so they make it text.
     */
    public static int scaleOf(String text) {
        int start = text.startsWith("-") ? 1 : 0;
        int point = DecimalText.skipDigits(text, start);
        if (point == start || (point > start + 1 && text.charAt(start) == '0') || text.equals("-0")) {
            return -1;
        }
        if (point == text.length()) {
            return 0;
        }
        boolean fraction = text.charAt(point) == '.'
                && point + 1 < text.length()
                && DecimalText.skipDigits(text, point + 1) == text.length();
        return fraction ? text.length() - point - 1 : -1;
    }

    /** Whether it is a float such as {@code 3.9e-05}. Without a sign in the exponent, it may be a code such as {@code 12e4}. */
    static boolean isScientific(String text) {
        int last = text.length() - 1;
        return last > 2
                && last < LONGEST_SCIENTIFIC
                && Character.isDigit(text.charAt(last))
                && (text.indexOf('e') > 0 || text.indexOf('E') > 0)
                && SCIENTIFIC.matcher(text).matches();
    }

    /** Whether a number with that many digits after its point has only zeros there. */
    static boolean hasZeroFraction(String number, int scale) {
        return number.substring(number.length() - scale).chars().allMatch(digit -> digit == '0');
    }

    /** Whether a timestamp whose time ends there is spelled as a stored one would be. */
    static boolean isPlainTime(String text, int end) {
        return text.charAt(DATE_LENGTH) == 'T' && end == SECONDS_END && text.length() <= end + 1;
    }

    /** The type that a key of such text is learned as, where that gives it another spelling; and else text. */
    static DataType keyType(String text) {
        int end = endOfTime(text);
        if (mayBeDated(text) && microsOfDay(text, end) != NONE) {
            return DataType.of(end < text.length() ? DataType.Kind.TIMESTAMP : DataType.Kind.LOCAL_TIMESTAMP);
        }
        return text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")
                ? DataType.of(DataType.Kind.BOOLEAN)
                : DataType.TEXT;
    }

    /** Whether the text has the dashes of an ISO date at its start. */
    public static boolean mayBeDated(String text) {
        return text.length() >= DATE_LENGTH && text.charAt(4) == '-' && text.charAt(7) == '-';
    }

    /** The day that text which {@link #mayBeDated} starts with. */
    static long epochDay(String text) {
        int year = DateText.digits(text, 0, 4);
        int month = DateText.digits(text, 5, 7);
        int day = DateText.digits(text, 8, 10);
        return DateText.exists(year, month, day) ? DateText.epochDay(year, month, day) : NONE;
    }

    /** Where the time ends: before a zone that is UTC, or else with the text. */
    static int endOfTime(String text) {
        return text.length() - (text.endsWith("Z") ? 1 : text.endsWith("+00:00") ? 6 : 0);
    }

    /** The time that stands between the date and {@code end}, if it has seconds and at most six digits more. */
    static long microsOfDay(String text, int end) {
        if (end < SECONDS_END
                || end > MICROS_END
                || (text.charAt(DATE_LENGTH) != 'T' && text.charAt(DATE_LENGTH) != ' ')
                || text.charAt(13) != ':'
                || text.charAt(16) != ':') {
            return NONE;
        }
        int hour = DateText.digits(text, 11, 13);
        int minute = DateText.digits(text, 14, 16);
        int second = DateText.digits(text, 17, SECONDS_END);
        int fraction = end == SECONDS_END
                ? 0
                : text.charAt(SECONDS_END) == '.' ? DateText.digits(text, SECONDS_END + 1, end) : -1;
        if ((hour | minute | second | fraction) < 0 || hour > 23 || minute > 59 || second > 59) {
            return NONE;
        }
        return (hour * 3600L + minute * 60L + second) * 1_000_000
                + fraction * (long) DecimalText.powerOfTen(MICROS_END - end);
    }
}
