package io.graflo.cli;

import io.graflo.run.Progress;
import java.io.PrintStream;
import java.util.function.LongSupplier;

/** One line of a terminal that says how far a run is. A short run never shows it, and closing wipes it. */
final class ProgressBar implements Progress, AutoCloseable {
    private static final long PAUSE_NANOS = 200_000_000;
    private static final int BAR = 24;
    private static final int NAME = 24;

    private final PrintStream terminal;
    private final LongSupplier clock;
    private long drawnAt;
    private int width;

    ProgressBar(PrintStream terminal, LongSupplier nanoTime) {
        this.terminal = terminal;
        clock = nanoTime;
        drawnAt = nanoTime.getAsLong();
    }

    @Override
    public void update(String activity, double fraction, long records) {
        long now = clock.getAsLong();
        // A step of unknown length may be the last to report, so it is shown at once.
        if (now - drawnAt < PAUSE_NANOS && (fraction >= 0 || width == 0)) {
            return;
        }
        drawnAt = now;
        String name = TerminalText.safeLine(activity);
        String line = name.length() > NAME + 3 ? "..." + name.substring(name.length() - NAME) : name;
        if (fraction >= 0) {
            int percent = (int) (100 * Math.min(fraction, 1));
            int done = percent * BAR / 100;
            line += " [" + "#".repeat(done) + ".".repeat(BAR - done) + "] " + percent + "%";
        }
        draw(line + " " + TerminalText.count(records) + " records");
    }

    private void draw(String line) {
        terminal.print("\r" + line + " ".repeat(Math.max(0, width - line.length())) + "\r");
        terminal.flush();
        width = line.length();
    }

    @Override
    public void close() {
        if (width > 0) {
            draw("");
        }
    }
}
