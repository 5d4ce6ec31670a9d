package io.graflo.runtime.value;

import io.graflo.runtime.Invalid;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import java.time.chrono.IsoChronology;
import java.util.List;

/** Reads the dates and timestamps that need no pattern. */
public final class DateText {
    static final Invalid NOT_A_DATE = new Invalid("not a date such as 2031-05-01 or 1 May 2031;"
            + " read other forms with parse_date of graflo.text and a pattern");
    static final Invalid NOT_A_TIMESTAMP = new Invalid("not a timestamp such as 2031-05-01T08:30:00Z;"
            + " read other forms with parse_datetime of graflo.text and a pattern");
    static final Invalid HAS_TIME = new Invalid("a date would lose the time of day; declare DATETIME");

    private static final Invalid NO_SUCH_DATE = new Invalid("no such date");
    private static final Invalid AMBIGUOUS = new Invalid("ambiguous: the day or the month may come first;"
            + " read it with parse_date or parse_datetime of graflo.text and a pattern");
    private static final List<Month> MONTHS = List.of(Month.values());
    private static final List<String> UTC_NAMES = List.of("Z", "UTC", "GMT", "+0000 UTC");
    private static final int DATE_LENGTH = 10;
    private static final int CYCLE_YEARS = 400;
    private static final byte[][] MONTH_LENGTHS = monthLengths();
    private static final int DAYS_TO_1970 = 719_469;
    private static final int NO_OFFSET = Integer.MIN_VALUE;

    private DateText() {}

    /** For each year of the calendar's cycle. */
    private static byte[][] monthLengths() {
        byte[] common = new byte[MONTHS.size()];
        byte[] leap = new byte[MONTHS.size()];
        for (int month = 0; month < common.length; month++) {
            common[month] = (byte) MONTHS.get(month).minLength();
            leap[month] = (byte) MONTHS.get(month).maxLength();
        }
        byte[][] years = new byte[CYCLE_YEARS][];
        for (int year = 0; year < years.length; year++) {
            years[year] = IsoChronology.INSTANCE.isLeapYear(year) ? leap : common;
        }
        return years;
    }

    /** Whether the Gregorian calendar has this date, in the years 1 to 9999. */
    public static boolean exists(int year, int month, int day) {
        return year >= 1
                && year <= 9999
                && month >= 1
                && month <= 12
                && day >= 1
                && day <= MONTH_LENGTHS[year % CYCLE_YEARS][month - 1];
    }

    /** As {@link LocalDate#toEpochDay}, for a date that {@link #exists}. */
    public static int epochDay(int year, int month, int day) {
        // In years that start in March, the leap day comes last and the other months repeat every 153 days.
        int months = 12 * year + month - 3;
        int years = months / 12;
        int leapDays = years / 4 - years / 100 + years / 400;
        return 365 * years + leapDays + (153 * (months % 12) + 2) / 5 + day - DAYS_TO_1970;
    }

    /** The value of up to nine ASCII digits, or -1 if the range is empty, leaves the text or holds anything else. */
    public static int digits(String text, int from, int to) {
        if (from >= to || to > text.length()) {
            return -1;
        }
        int value = 0;
        for (int i = from; i < to; i++) {
            char c = text.charAt(i);
            if (c < '0' || c > '9') {
                return -1;
            }
            value = value * 10 + (c - '0');
        }
        return value;
    }

    static Object toDate(String text) {
        if (!startsWithDate(text)) {
            return wordedDate(text, NOT_A_DATE);
        }
        if (text.length() > DATE_LENGTH && !(toInstant(text) instanceof Instant)) {
            return NOT_A_DATE;
        }
        return isMidnight(text) ? leadingDate(text, NOT_A_DATE) : HAS_TIME;
    }

    /** Whether a date or a valid timestamp has only zeros between its day and its offset. */
    private static boolean isMidnight(String text) {
        int at = DATE_LENGTH + 1;
        while (at < text.length() && "0:.".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        return DecimalText.skipDigits(text, at) == at;
    }

    static Object toInstant(String text) {
        boolean numeric = startsWithDate(text);
        Object date = numeric ? leadingDate(text, NOT_A_TIMESTAMP) : wordedDate(text, NOT_A_TIMESTAMP);
        if (!(date instanceof LocalDate day)) {
            return date;
        }
        long midnight = day.toEpochDay() * 86_400;
        return numeric && text.length() > DATE_LENGTH ? withTime(midnight, text) : Instant.ofEpochSecond(midnight);
    }

    private static boolean startsWithDate(String text) {
        return text.length() >= DATE_LENGTH
                && (text.charAt(4) == '-' || text.charAt(4) == '/')
                && text.charAt(7) == text.charAt(4);
    }

    private static Object leadingDate(String text, Invalid malformed) {
        return date(digits(text, 0, 4), digits(text, 5, 7), digits(text, 8, 10), malformed);
    }

    private static Object date(int year, int month, int day, Invalid malformed) {
        if (exists(year, month, day)) {
            return LocalDate.of(year, month, day);
        }
        return (year | month | day) < 0 ? malformed : NO_SUCH_DATE;
    }

    private static Object withTime(long midnight, String text) {
        int hour = has(text, 10, 'T') || has(text, 10, ' ') ? digits(text, 11, 13) : -1;
        int minute = has(text, 13, ':') ? digits(text, 14, 16) : -1;
        int second = 0;
        int nano = 0;
        int end = 16;
        if (has(text, 16, ':')) {
            second = digits(text, 17, 19);
            end = 19;
            if (has(text, 19, '.')) {
                end = DecimalText.skipDigits(text, 20);
                nano = end > 29 ? -1 : digits(text, 20, end) * (int) DecimalText.longPowerOfTen(29 - end);
            }
        }
        int offset = offsetMinutes(text, end);
        if ((hour | minute | second | nano) < 0 || hour > 23 || minute > 59 || second > 59 || offset == NO_OFFSET) {
            return NOT_A_TIMESTAMP;
        }
        return Instant.ofEpochSecond(midnight + hour * 3600L + (minute - offset) * 60L + second, nano);
    }

    private static int offsetMinutes(String text, int endOfTime) {
        if (endOfTime == text.length()) {
            return 0;
        }
        int at = has(text, endOfTime, ' ') ? endOfTime + 1 : endOfTime;
        int length = text.length() - at;
        for (String utc : UTC_NAMES) {
            if (length == utc.length() && text.startsWith(utc, at)) {
                return 0;
            }
        }
        int sign = has(text, at, '+') ? 1 : has(text, at, '-') ? -1 : 0;
        int hours = digits(text, at + 1, at + 3);
        boolean hasMinutes = length == 5 || (length == 6 && has(text, at + 3, ':'));
        int minutes = hasMinutes ? digits(text, text.length() - 2, text.length()) : length == 3 ? 0 : -1;
        int total = hours * 60 + minutes;
        return sign == 0 || (hours | minutes) < 0 || minutes > 59 || total > 18 * 60 ? NO_OFFSET : sign * total;
    }

    /** Reads {@code 1 May 2031} or {@code May 1, 2031}. */
    private static Object wordedDate(String text, Invalid malformed) {
        int first = text.indexOf(' ');
        int second = text.length() - 5;
        if (first > 0 && first < second && has(text, second, ' ')) {
            boolean dayFirst = first <= 2;
            int month = dayFirst ? month(text, first + 1, second) : month(text, 0, first);
            if (month > 0 && (dayFirst || (second - first <= 4 && has(text, second - 1, ',')))) {
                int day = dayFirst ? digits(text, 0, first) : digits(text, first + 1, second - 1);
                return date(digits(text, second + 1, text.length()), month, day, malformed);
            }
        }
        return startsWithDayAndMonth(text) ? AMBIGUOUS : malformed;
    }

    private static int month(String text, int from, int to) {
        for (Month month : MONTHS) {
            String name = month.name();
            boolean matches = to - from == 3 || to - from == name.length();
            for (int i = from; matches && i < to; i++) {
                matches = (text.charAt(i) & ~0x20) == name.charAt(i - from);
            }
            if (matches) {
                return month.getValue();
            }
        }
        return -1;
    }

    private static boolean startsWithDayAndMonth(String text) {
        int first = DecimalText.skipDigits(text, 0);
        if (first == 0 || first > 2 || first == text.length() || "/.-".indexOf(text.charAt(first)) < 0) {
            return false;
        }
        int second = DecimalText.skipDigits(text, first + 1);
        return second > first + 1 && has(text, second, text.charAt(first));
    }

    private static boolean has(String text, int at, char wanted) {
        return at < text.length() && text.charAt(at) == wanted;
    }
}
