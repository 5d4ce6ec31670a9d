package io.graflo.cli;

import io.graflo.build.BuildResult;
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
 * @param datasets what became of each that a build was to run
 */
record CommandResult(
        int status,
        String text,
        @Nullable Summary summary,
        long quarantined,
        List<String> problems,
        boolean dryRun,
        List<BuildResult.Outcome> datasets) {
    static CommandResult of(Summary summary, boolean dryRun) {
        return new CommandResult(
                summary.failures().isEmpty() ? Cli.OK : Cli.SOME_FAILED, "", summary, 0, List.of(), dryRun, List.of());
    }

    static CommandResult of(List<String> lines) {
        return of(lines, List.of());
    }

    static CommandResult of(List<String> lines, List<String> problems) {
        return new CommandResult(
                problems.isEmpty() ? Cli.OK : Cli.STOPPED, text(lines), null, 0, problems, false, List.of());
    }

    /** That of a command which could not finish. */
    static CommandResult failed(int status, String message) {
        return new CommandResult(status, "", null, 0, List.of("error: " + message), false, List.of());
    }

    static String text(List<String> lines) {
        return lines.stream().map(line -> TerminalText.safeLine(line) + "\n").collect(Collectors.joining());
    }
}
