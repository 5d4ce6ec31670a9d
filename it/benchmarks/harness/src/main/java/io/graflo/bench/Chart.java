package io.graflo.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Draws the rows of {@code target/results.md} that race a peer as {@code target/benchmarks.svg}. */
public final class Chart {
    private static final Pattern ROW = Pattern.compile(
            "(?m)^\\| ([^|]*against [^|]*) \\| ([^|]*) \\| [^|]* n?s \\| [^|]* \\| ([\\d.]+) times( as fast)? \\|");
    private static final Pattern PEER =
            Pattern.compile("hand-written|MapStruct|JSLT|Jolt|DuckDB|LOAD CSV|COPY|bare consumer|Spark SQL");
    private static final int WIDTH = 860;
    private static final int LINE = 18;
    private static final int TOP = 56;
    private static final int EVEN = 500;
    private static final int PER_DOUBLING = 46;

    private Chart() {}

    /** Takes no arguments. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Folders.home().resolve("target");
        StringBuilder bars = new StringBuilder();
        String measure = "";
        int y = TOP;
        for (Matcher row = ROW.matcher(Files.readString(folder.resolve("results.md"))); row.find(); ) {
            if (PEER.matcher(row.group(1)).find()) {
                if (!row.group(1).equals(measure)) {
                    measure = row.group(1);
                    y += LINE / 2;
                    bars.append(text(12, y, "start", measure.replace("`", "")));
                }
                double ratio = Double.parseDouble(row.group(3));
                bars.append(bar(y, row.group(2), row.group(4) == null ? 1 / ratio : ratio));
                y += LINE;
            }
        }
        Files.writeString(
                folder.resolve("benchmarks.svg"),
                String.format(
                        Locale.ROOT,
                        """
                <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12" fill="#222">
                <rect width="100%%" height="100%%" fill="#fff"/>
                <text x="12" y="24" font-size="15" font-weight="bold">GraFlo's speed as a multiple of the peer's, on a logarithmic scale</text>
                %s<path d="M%d %dV%d" stroke="#222"/>
                %s</svg>
                """,
                        WIDTH,
                        y,
                        text(EVEN, TOP - 12, "middle", "as fast"),
                        EVEN,
                        TOP - 6,
                        y - LINE / 2,
                        bars));
    }

    private static String bar(int y, String subject, double ratio) {
        int end = EVEN + (int) Math.round(PER_DOUBLING * Math.log(ratio) / Math.log(2));
        return text(EVEN - 70, y, "end", subject)
                + String.format(
                        Locale.ROOT,
                        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"12\" fill=\"%s\"/>\n",
                        Math.min(EVEN, end),
                        y - 10,
                        Math.abs(end - EVEN),
                        ratio >= 1 ? "#2a6fb0" : "#d9822b")
                + text(
                        Math.max(EVEN, end) + 6,
                        y,
                        "start",
                        String.format(Locale.ROOT, ratio < 10 ? "%.2f" : "%.1f", ratio));
    }

    private static String text(int x, int y, String anchor, String text) {
        return "<text x=\"" + x + "\" y=\"" + y + "\" text-anchor=\"" + anchor + "\">" + text + "</text>\n";
    }
}
