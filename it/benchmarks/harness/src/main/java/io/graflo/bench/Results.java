package io.graflo.bench;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Locale;

/** Prints each finding as a row of a Markdown table, and adds it to {@code target/results.md}. */
public final class Results {
    /** A ratio that misses its goal is never rounded onto it. */
    private static final double LAST_DIGIT = 0.01;

    private Results() {}

    /** Reports a cost of ours that should be at most {@code goal} times the peer's. */
    public static void atMost(String measure, String subject, String unit, double ours, double peer, double goal)
            throws IOException {
        double ratio = ours / peer;
        row(
                measure,
                subject,
                amount(ours, unit),
                amount(peer, unit),
                times(ratio <= goal ? ratio : Math.max(ratio, goal + LAST_DIGIT)),
                "at most " + plain(goal) + verdict(ratio <= goal));
    }

    /** Reports a time of ours that should be at least {@code goal} times as quick as the peer's. */
    public static void faster(String measure, String subject, String unit, double ours, double peer, double goal)
            throws IOException {
        double ratio = peer / ours;
        row(
                measure,
                subject,
                amount(ours, unit),
                amount(peer, unit),
                times(ratio >= goal ? ratio : Math.min(ratio, goal - LAST_DIGIT)) + " as fast",
                "at least " + plain(goal) + verdict(ratio >= goal));
    }

    /** Reports a figure that should be at most {@code goal}. */
    public static void below(String measure, String subject, String unit, double ours, double goal) throws IOException {
        row(
                measure,
                subject,
                amount(ours, unit),
                "",
                "",
                "at most " + plain(goal) + " " + unit + verdict(ours <= goal));
    }

    private static void row(String... cells) throws IOException {
        String line = "| " + String.join(" | ", cells) + " |\n";
        System.out.print(line);
        Files.writeString(
                Folders.home().resolve("target/results.md"),
                line,
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
    }

    private static String amount(double value, String unit) {
        return String.format(Locale.ROOT, unit.equals("s") ? "%,.2f %s" : "%,.0f %s", value, unit);
    }

    private static String times(double ratio) {
        return String.format(Locale.ROOT, ratio < 10 ? "%.2f times" : "%.1f times", ratio);
    }

    private static String plain(double goal) {
        return BigDecimal.valueOf(goal).stripTrailingZeros().toPlainString();
    }

    private static String verdict(boolean reached) {
        return reached ? "" : ": **missed**";
    }
}
