package io.graflo.cli;

import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import io.graflo.runtime.Manifest;
import io.graflo.spi.file.RemoteFiles;
import java.nio.file.Path;
import java.util.List;

/** Records to a graph. */
final class IngestCommand {
    private static final CliOption MIRROR =
            new CliOption("--mirror", null, "also delete what the sources no longer have");
    private static final CliOption DRY_RUN =
            new CliOption("--dry-run", null, "say what would change, and write nothing");
    private static final CliOption FORCE = new CliOption(
            "--force", null, "let the run delete more than half of a type, or a replay replace later values");
    private static final CliOption ALLOW_REJECTED =
            new CliOption("--allow-rejected", "N", "delete although that many records were rejected");
    private static final CliOption ADOPT =
            new CliOption("--adopt", null, "let a mirror replace what others stored in its types");
    private static final CliOption NO_MERGE =
            new CliOption("--no-merge", null, "append to a directory, repeats included, in constant memory");
    private static final CliOption NO_GZIP =
            new CliOption("--no-gzip", null, "write a directory's chunks as plain .jsonl");
    private static final CliOption DYNAMIC_EDGES =
            new CliOption("--dynamic-edges", null, "also write edges that the schema does not declare");
    private static final CliOption MAX_EDGES =
            new CliOption("--max-edges-per-step", "N", "the most that one record may give; default: 1000000");
    private static final CliOption REPLAY = new CliOption("--replay", "FILE", "read the records of an error file");
    private static final CliOption DATASETS =
            new CliOption("--datasets", "TARGET", "where the datasets that resources read are stored");

    static final CliCommand COMMAND = new CliCommand(
            "ingest",
            "[RESOURCE[=FILE]]... --to TARGET [OPTION]...",
            "loads records into a graph. Without a FILE, the manifest's bindings say what to read: for each RESOURCE, or for all.",
            List.of(
                    MIRROR,
                    DRY_RUN,
                    FORCE,
                    ALLOW_REJECTED,
                    ADOPT,
                    NO_MERGE,
                    NO_GZIP,
                    DYNAMIC_EDGES,
                    MAX_EDGES,
                    REPLAY,
                    DATASETS),
            IngestCommand::run);

    private IngestCommand() {}

    private static CommandResult run(Manifest manifest, CommandArguments arguments, RunOptions options) {
        Ingest ingest = new Ingest(manifest, CommonOptions.target(arguments, options))
                .mirror(arguments.has(MIRROR))
                .dryRun(arguments.has(DRY_RUN))
                .force(arguments.has(FORCE))
                .adopt(arguments.has(ADOPT))
                .merge(!arguments.has(NO_MERGE))
                .gzip(!arguments.has(NO_GZIP))
                .dynamicEdges(arguments.has(DYNAMIC_EDGES))
                .engine(arguments.word(CommonOptions.ENGINE));
        arguments.number(ALLOW_REJECTED, 0, Integer.MAX_VALUE).ifPresent(ingest::allowRejected);
        arguments.number(MAX_EDGES, 1, Long.MAX_VALUE).ifPresent(ingest::maxEdgesPerStep);
        arguments.text(REPLAY).map(Path::of).ifPresent(ingest::replay);
        arguments.text(DATASETS).ifPresent(ingest::datasets);
        for (String operand : arguments.operands()) {
            int equals = operand.indexOf('=');
            if (equals < 0
                    ? manifest.resources().stream()
                            .noneMatch(resource -> resource.name().equals(operand))
                    : equals == operand.length() - 1) {
                throw new UsageException(
                        "'" + operand + "' is not RESOURCE=FILE; the resources are " + HelpText.resources(manifest));
            }
            try {
                if (equals < 0) {
                    ingest.resource(operand);
                } else {
                    ingest.file(operand.substring(0, equals), RemoteFiles.path(operand.substring(equals + 1)));
                }
            } catch (IllegalArgumentException e) {
                throw new UsageException(String.valueOf(e.getMessage()));
            }
        }
        return CommandResult.of(ingest.run(options), arguments.has(DRY_RUN));
    }
}
