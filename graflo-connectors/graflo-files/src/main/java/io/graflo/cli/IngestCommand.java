package io.graflo.cli;

import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import io.graflo.runtime.Manifest;
import java.nio.file.Path;
import java.util.List;

/** Records to a graph. */
final class IngestCommand implements Command {
    private static final Option NO_MERGE =
            new Option("--no-merge", null, "append to a directory, repeats included, in constant memory");
    private static final Option NO_GZIP = new Option("--no-gzip", null, "write a directory's chunks as plain .jsonl");
    private static final Option DYNAMIC_EDGES =
            new Option("--dynamic-edges", null, "also write edges that the schema does not declare");
    private static final Option MAX_EDGES =
            new Option("--max-edges-per-step", "N", "the most that one record may give; default: 1000000");
    private static final Option REPLAY = new Option("--replay", "FILE", "read the records of an error file");
    private static final Option DATASETS =
            new Option("--datasets", "TARGET", "where the datasets that resources read are stored");

    @Override
    public String name() {
        return "ingest";
    }

    @Override
    public String synopsis() {
        return "[RESOURCE=FILE]... --to TARGET [OPTION]...";
    }

    @Override
    public String description() {
        return "loads records into a graph. Without RESOURCE=FILE, the manifest's bindings say what to read.";
    }

    @Override
    public List<Option> options() {
        return List.of(NO_MERGE, NO_GZIP, DYNAMIC_EDGES, MAX_EDGES, REPLAY, DATASETS);
    }

    @Override
    public Answer run(Manifest manifest, Arguments arguments, RunOptions options) {
        Ingest ingest = new Ingest(manifest, CommonOptions.target(arguments, options))
                .merge(!arguments.has(NO_MERGE))
                .gzip(!arguments.has(NO_GZIP))
                .dynamicEdges(arguments.has(DYNAMIC_EDGES))
                .engine(arguments.word(CommonOptions.ENGINE));
        if (arguments.has(MAX_EDGES)) {
            ingest.maxEdgesPerStep(arguments.number(MAX_EDGES, 1, Long.MAX_VALUE));
        }
        String replay = arguments.text(REPLAY);
        if (replay != null) {
            ingest.replay(Path.of(replay));
        }
        String datasets = arguments.text(DATASETS);
        if (datasets != null) {
            ingest.datasets(datasets);
        }
        for (String operand : arguments.operands()) {
            int equals = operand.indexOf('=');
            if (equals < 0 || equals == operand.length() - 1) {
                throw new UsageException(
                        "'" + operand + "' is not RESOURCE=FILE; the resources are " + Help.resources(manifest));
            }
            try {
                ingest.file(operand.substring(0, equals), Path.of(operand.substring(equals + 1)));
            } catch (IllegalArgumentException e) {
                throw new UsageException(String.valueOf(e.getMessage()));
            }
        }
        return Answer.of(ingest.run(options));
    }
}
