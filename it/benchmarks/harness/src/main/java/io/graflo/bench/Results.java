package io.graflo.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Locale;

/** Prints each finding as a row of a Markdown table, and adds it to {@code target/results.md}. */
public final class Results {
    private Results() {}

    /** Reports a cost of ours as a multiple of the peer's. */
    public static void times(String measure, String subject, String unit, double ours, double peer) throws IOException {
        row(measure, subject, amount(ours, unit), amount(peer, unit), times(ours / peer));
    }

    /** Reports a time of ours by how much quicker it is than the peer's. */
    public static void faster(String measure, String subject, String unit, double ours, double peer)
            throws IOException {
        row(measure, subject, amount(ours, unit), amount(peer, unit), times(peer / ours) + " as fast");
    }

    /** Reports a part of a whole. */
    public static void share(String measure, String subject, String unit, double part, double whole)
            throws IOException {
        row(
                measure,
                subject,
                amount(part, unit),
                amount(whole, unit),
                String.format(Locale.ROOT, "%.1f%%", 100 * part / whole));
    }

    /** Reports a figure that has no peer. */
    public static void figure(String measure, String subject, String unit, double ours) throws IOException {
        row(measure, subject, amount(ours, unit), "", "");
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
}
