package io.graflo.run;

import io.graflo.runtime.Manifest;
import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Reports a run to the {@link System.Logger} named {@code io.graflo}. No line shows a password, or has a line break. */
public final class RunLog {
    private final RunOptions options;
    private final String what;

    /** The log of a command that writes to that target. */
    public RunLog(RunOptions options, String command, Manifest manifest, String target) {
        this.options = options;
        what = options.logging()
                ? command + " of '" + manifest.name() + "' into " + Address.ofTarget(target, options.environment())
                : command;
    }

    /**
     * Runs, and logs the start and the end.
     *
     * @param problems gives the result's own lines, each of which starts with {@code error:} or {@code warning:}
     */
    public <T> T around(Function<T, Summary> summary, Function<T, List<String>> problems, Supplier<T> run) {
        if (!options.logging()) {
            return run.get();
        }
        log(Level.INFO, "started");
        long start = System.nanoTime();
        try {
            T result = run.get();
            problems.apply(result).forEach(line -> log(line.startsWith("error") ? Level.ERROR : Level.WARNING, line));
            finished(summary.apply(result), (System.nanoTime() - start) / 1_000_000);
            return result;
        } catch (RuntimeException | Error e) {
            // Only a stopped run's message is known to be free of secrets.
            log(
                    Level.ERROR,
                    "stopped: "
                            + (e instanceof RunStoppedException
                                    ? e.getMessage()
                                    : e.getClass().getName()));
            throw e;
        }
    }

    private void finished(Summary summary, long millis) {
        for (Summary.Stored type : summary.stored()) {
            log(
                    Level.DEBUG,
                    type.kind() + " " + type.name() + ": " + type.written() + " in this run, " + type.total()
                            + " in the target" + (type.changes() == null ? "" : ", " + type.changes()));
        }
        summary.dropped().forEach((cause, count) -> log(Level.INFO, "dropped " + count + " of " + cause));
        summary.notes().forEach(note -> log(Level.INFO, note));
        for (Summary.Failures group : summary.failures()) {
            log(Level.WARNING, group.what() + ": " + group.count() + ", the first at " + group.first());
        }
        long records =
                summary.records().values().stream().mapToLong(Long::longValue).sum();
        log(Level.INFO, "finished in " + millis + " ms; records: " + records + ", failures: " + summary.failureCount());
    }

    private void log(Level level, String text) {
        log(options, level, what + ": " + text);
    }

    static void log(RunOptions options, Level level, String text) {
        if (options.logging()) {
            System.getLogger("io.graflo").log(level, () -> text.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]+", " "));
        }
    }
}
