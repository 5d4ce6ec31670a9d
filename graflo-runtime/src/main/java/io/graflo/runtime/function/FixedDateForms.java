package io.graflo.runtime.function;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.value.DateText;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fixed date forms of {@link Transforms}. A date is passed around as the number YYYYMMDD, and -1 is none. */
final class FixedDateForms {
    static final Invalid NOT_DASHED = new Invalid(
            "not an existing date of the form YYYY-MM-DD;" + " read other forms with parse_date of graflo.text");
    static final Invalid NOT_COMPACT = new Invalid("not an existing date of the form YYYYMMDD");
    static final Invalid NOT_A_TIME = new Invalid("not a time of the form H:MM, H:MM:SS or H:MM:SS.f");

    private FixedDateForms() {}

    static int dashed(@Nullable Object value) {
        if (!(value instanceof String text) || text.length() < 8 || text.length() > 10 || text.charAt(4) != '-') {
            return -1;
        }
        if (text.length() == 10 && text.charAt(7) == '-') {
            return padded(text);
        }
        int dash = text.charAt(6) == '-' ? 6 : 7;
        if (text.charAt(dash) != '-' || text.length() - dash > 3) {
            return -1;
        }
        return date(
                DateText.digits(text, 0, 4),
                DateText.digits(text, 5, dash),
                DateText.digits(text, dash + 1, text.length()));
    }

    static int compact(@Nullable Object value) {
        if (value instanceof LocalDate day) {
            return date(day.getYear(), day.getMonthValue(), day.getDayOfMonth());
        }
        return value instanceof String text && text.length() == 8
                ? date(DateText.digits(text, 0, 4), DateText.digits(text, 4, 6), DateText.digits(text, 6, 8))
                : -1;
    }

    /** The usual form, whose digits have fixed places. */
    private static int padded(String text) {
        int date = 0;
        for (int i = 0; i < 8; i++) {
            char digit = (char) (text.charAt(i < 4 ? i : i < 6 ? i + 1 : i + 2) - '0');
            if (digit > 9) {
                return -1;
            }
            date = 10 * date + digit;
        }
        return DateText.exists(date / 10_000, date / 100 % 100, date % 100) ? date : -1;
    }

    private static int date(int year, int month, int day) {
        return DateText.exists(year, month, day) ? year * 10_000 + month * 100 + day : -1;
    }

    static LocalDate toLocalDate(int date) {
        return LocalDate.of(date / 10_000, date / 100 % 100, date % 100);
    }

    static List<Long> parts(int date) {
        return List.of(date / 10_000L, date / 100 % 100L, date % 100L);
    }

    /** The time with its hour padded, or null if it is none. */
    static @Nullable String paddedTime(@Nullable Object value) {
        if (!(value instanceof String written)) {
            return null;
        }
        String time = written.startsWith(":", 1) ? "0" + written : written;
        int hour = DateText.digits(time, 0, 2);
        boolean valid =
                hour >= 0 && hour <= 23 && hasSixtieths(time, 2) && (time.length() == 5 || hasSixtieths(time, 5));
        if (time.length() > 8) {
            valid &= time.charAt(8) == '.' && time.length() > 9;
            for (int i = 9; i < time.length(); i++) {
                valid &= DateText.digits(time, i, i + 1) >= 0;
            }
        }
        return valid ? time : null;
    }

    private static boolean hasSixtieths(String time, int colon) {
        int count = DateText.digits(time, colon + 1, colon + 3);
        return count >= 0 && count <= 59 && time.charAt(colon) == ':';
    }
}
