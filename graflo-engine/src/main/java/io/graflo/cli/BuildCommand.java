package io.graflo.cli;

import io.graflo.build.Build;
import io.graflo.build.BuildResult;
import io.graflo.build.BuildResult.Outcome;
import io.graflo.build.BuildResult.Status;
import io.graflo.build.stage.BatchCounter;
import io.graflo.build.write.RowCounts;
import io.graflo.run.RunOptions;
import io.graflo.runtime.Manifest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Records to tables. */
final class BuildCommand {
    private static final CliOption FULL =
            new CliOption("--full", null, "discard the stored rows, and rebuild from the start");
    private static final CliOption FORCE =
            new CliOption("--force", null, "pass the guards that protect stored rows, for this run");
    private static final CliOption DRY_RUN =
            new CliOption("--dry-run", null, "say what would change, and write nothing");
    private static final CliOption REPLAY =
            new CliOption("--replay", "FILE", "read the records of an error file, and no source");

    static final CliCommand COMMAND = new CliCommand(
            "build",
            "[DATASET]... --to TARGET [OPTION]...",
            "stores datasets as Parquet in a directory, or as SQL tables. Without DATASET, it builds all.",
            List.of(FULL, FORCE, DRY_RUN, REPLAY),
            BuildCommand::run);

    private BuildCommand() {}

    /** The build of the datasets that the operands name. */
    static Build of(Manifest manifest, CommandArguments arguments, RunOptions options) {
        Build build = new Build(manifest, CommonOptions.target(arguments, options));
        try {
            arguments.operands().forEach(build::dataset);
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
        return build;
    }

    private static CommandResult run(Manifest manifest, CommandArguments arguments, RunOptions options) {
        boolean dryRun = arguments.has(DRY_RUN);
        Build build = of(manifest, arguments, options)
                .full(arguments.has(FULL))
                .force(arguments.has(FORCE))
                .dryRun(dryRun)
                .engine(arguments.word(CommonOptions.ENGINE));
        if (arguments.has(REPLAY) && arguments.has(FULL)) {
            throw new UsageException("--replay adds to what is stored, and --full discards it; give one of them");
        }
        arguments.text(REPLAY).map(Path::of).ifPresent(build::replay);
        BuildResult result = build.run(options);
        List<String> lines = new ArrayList<>();
        for (Outcome outcome : result.outcomes()) {
            String name = outcome.dataset();
            if (outcome.status() == Status.STORED) {
                lines.add(name + ": read as stored; " + outcome.reason());
            } else if (outcome.batches() != null && !outcome.stopped()) {
                lines.add(name + ": " + counts(outcome.batches(), outcome.quarantined()));
            }
            outcome.rows().forEach((table, rows) -> lines.add(table + ": " + counts(rows)));
        }
        int status = result.failed() ? Cli.STOPPED : result.setAside() ? Cli.SOME_FAILED : Cli.OK;
        boolean didSomething = !result.summary().stored().isEmpty()
                || !result.summary().failures().isEmpty();
        long quarantined =
                result.outcomes().stream().mapToLong(Outcome::quarantined).sum();
        return new CommandResult(
                status,
                CommandResult.text(lines),
                didSomething ? result.summary() : null,
                quarantined,
                result.problems(),
                dryRun,
                result.outcomes());
    }

    private static String counts(RowCounts rows) {
        return TerminalText.count(rows.added()) + " added, " + TerminalText.count(rows.changed()) + " changed, "
                + TerminalText.count(rows.unchanged()) + " unchanged, " + TerminalText.count(rows.deleted())
                + " deleted";
    }

    private static String counts(BatchCounter.Counts counts, long quarantined) {
        return TerminalText.count(counts.raw()) + " raw → " + TerminalText.count(counts.transformed())
                + " after transform"
                + (counts.passedThrough() == 0
                        ? ""
                        : ", " + TerminalText.count(counts.passedThrough()) + " of them passed through untransformed")
                + (quarantined == 0 ? "" : ", " + TerminalText.count(quarantined) + " quarantined");
    }
}
