package io.graflo.cli;

import io.graflo.run.Summary;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a command has to say.
 *
 * @param text for standard output, before the summary
 * @param summary that of a run; or null if the command only looks
 * @param quarantined how many rows the run quarantined
 * @param problems lines for standard error
 * @param dryRun whether nothing was written, not even the error file
 */
record CommandResult(
        int status, String text, @Nullable Summary summary, long quarantined, List<String> problems, boolean dryRun) {
    CommandResult(int status, String text, @Nullable Summary summary, long quarantined, List<String> problems) {
        this(status, text, summary, quarantined, problems, false);
    }

    static CommandResult of(Summary summary) {
        return new CommandResult(summary.failures().isEmpty() ? Cli.OK : Cli.SOME_FAILED, "", summary, 0, List.of());
    }

    static CommandResult of(List<String> lines) {
        return new CommandResult(Cli.OK, text(lines), null, 0, List.of());
    }

    static String text(List<String> lines) {
        return lines.stream().map(line -> TerminalText.safeLine(line) + "\n").collect(Collectors.joining());
    }
}
