package io.graflo.build;

import java.time.Duration;

/** Writes lengths of time for people. */
public final class DurationText {
    private DurationText() {}

    /** Its two largest units, as in {@code 2h 5m}. */
    public static String text(Duration duration) {
        long seconds = Math.max(0, duration.toSeconds());
        long[] counts = {seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60};
        String units = "dhms";
        int first = 0;
        while (first < counts.length - 1 && counts[first] == 0) {
            first++;
        }
        String text = Long.toString(counts[first]) + units.charAt(first);
        return first + 1 < counts.length && counts[first + 1] > 0
                ? text + " " + counts[first + 1] + units.charAt(first + 1)
                : text;
    }
}
