package io.graflo.cli;

import io.graflo.build.Build;
import io.graflo.build.BuildResult;
import io.graflo.build.BuildResult.Outcome;
import io.graflo.build.BuildResult.Status;
import io.graflo.run.RunOptions;
import io.graflo.runtime.Manifest;
import io.graflo.stage.Batches;
import java.util.ArrayList;
import java.util.List;

/** Records to tables. */
final class BuildCommand implements Command {
    private static final Option FULL = new Option("--full", null, "rebuild from the start, and clear the quarantine");

    @Override
    public String name() {
        return "build";
    }

    @Override
    public String synopsis() {
        return "[DATASET]... --to TARGET [OPTION]...";
    }

    @Override
    public String description() {
        return "stores datasets as Parquet in a directory, or as SQL tables. Without DATASET, it builds all.";
    }

    @Override
    public List<Option> options() {
        return List.of(FULL);
    }

    /** The build of the datasets that the operands name. */
    static Build of(Manifest manifest, Arguments arguments, RunOptions options) {
        Build build = new Build(manifest, CommonOptions.target(arguments, options));
        try {
            arguments.operands().forEach(build::dataset);
        } catch (IllegalArgumentException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
        return build;
    }

    @Override
    public Answer run(Manifest manifest, Arguments arguments, RunOptions options) {
        BuildResult result = of(manifest, arguments, options)
                .full(arguments.has(FULL))
                .engine(arguments.word(CommonOptions.ENGINE))
                .run(options);
        List<String> lines = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (Outcome outcome : result.outcomes()) {
            String name = outcome.dataset();
            outcome.warnings().forEach(warning -> problems.add("warning: " + name + ": " + warning));
            if (outcome.stopped()) {
                problems.add("error: " + name + ": " + outcome.reason());
            } else if (outcome.status() == Status.STORED) {
                lines.add(name + ": read as stored; " + outcome.reason());
            } else if (outcome.batches() != null) {
                lines.add(name + ": " + counts(outcome.batches(), outcome.quarantined()));
            }
        }
        int status = result.failed() ? Cli.STOPPED : result.setAside() ? Cli.SOME_FAILED : Cli.OK;
        boolean didSomething = !result.summary().stored().isEmpty()
                || !result.summary().failures().isEmpty();
        long quarantined =
                result.outcomes().stream().mapToLong(Outcome::quarantined).sum();
        return new Answer(status, Answer.text(lines), didSomething ? result.summary() : null, quarantined, problems);
    }

    private static String counts(Batches.Counts counts, long quarantined) {
        return Terminal.count(counts.raw()) + " raw → " + Terminal.count(counts.transformed()) + " after transform"
                + (counts.passedThrough() == 0
                        ? ""
                        : ", " + Terminal.count(counts.passedThrough()) + " of them passed through untransformed")
                + (quarantined == 0 ? "" : ", " + Terminal.count(quarantined) + " quarantined");
    }
}
