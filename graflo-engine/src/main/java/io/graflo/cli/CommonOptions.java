package io.graflo.cli;

import io.graflo.run.RunOptions;
import io.graflo.spi.Address;
import io.graflo.spi.source.ReadLimits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The options of every command. */
final class CommonOptions {
    static final CliOption TO =
            new CliOption("--to", "TARGET", "a directory, neo4j://... or jdbc:...; default: $GRAFLO_TARGET_URL");
    static final CliOption ENGINE = new CliOption("--engine", "local|spark", "what does the work; default: local");

    private static final CliOption THREADS =
            new CliOption("--threads", "N", "default: all cores; the result is the same for any N");
    private static final CliOption ERRORS =
            new CliOption("--errors", "FILE", "where failed records go; default: graflo-errors.jsonl.gz");
    private static final CliOption ON_DOC_ERROR =
            new CliOption("--on-doc-error", "skip|fail", "whether a rejected record stops the run; default: skip");
    private static final CliOption MAX_DOC_ERRORS =
            new CliOption("--max-doc-errors", "N", "stop after more than N failures");
    private static final CliOption PREVIEW_KEYS =
            new CliOption("--doc-error-preview-keys", "A,B", "keep only these fields of a failed record");
    private static final CliOption PREVIEW_BYTES =
            new CliOption("--doc-error-preview-max-bytes", "SIZE", "cut a failed record's text there, as in 4K");
    private static final CliOption RECORD_BYTES =
            new CliOption("--max-record-bytes", "SIZE", "the longest record of a text file; default: 16M");
    private static final CliOption COMMIT_EVERY =
            new CliOption("--commit-every", "SECONDS", "how often a stream such as Kafka is committed; default: 10");
    static final CliOption SUMMARY =
            new CliOption("--summary", "FILE", "write how the run ended as JSON, also if it stops");
    private static final CliOption LOG = new CliOption("--log", null, "also report to the System.Logger io.graflo");

    static final List<CliOption> ALL = List.of(
            TO,
            THREADS,
            ERRORS,
            ON_DOC_ERROR,
            MAX_DOC_ERRORS,
            PREVIEW_KEYS,
            PREVIEW_BYTES,
            RECORD_BYTES,
            COMMIT_EVERY,
            ENGINE,
            SUMMARY,
            LOG);

    private static final int MAX_THREADS = 1024;
    private static final int MAX_BYTES = 1 << 30;

    private CommonOptions() {}

    static void apply(CommandArguments arguments, RunOptions.Builder options) {
        options.logging(arguments.has(LOG))
                .failOnRejected(arguments.word(ON_DOC_ERROR).equals("fail"));
        arguments.number(THREADS, 1, MAX_THREADS).map(Long::intValue).ifPresent(options::threads);
        arguments.text(ERRORS).map(Path::of).ifPresent(options::errorFile);
        arguments.number(MAX_DOC_ERRORS, 0, Long.MAX_VALUE).ifPresent(options::maxFailures);
        arguments.text(PREVIEW_KEYS).ifPresent(keys -> options.previewKeys(List.of(keys.split(","))));
        arguments.size(PREVIEW_BYTES, 0, MAX_BYTES).map(Long::intValue).ifPresent(options::previewMaxBytes);
        arguments
                .number(COMMIT_EVERY, 0, Integer.MAX_VALUE)
                .map(Duration::ofSeconds)
                .ifPresent(options::commitInterval);
        arguments
                .size(RECORD_BYTES, 1, MAX_BYTES)
                .ifPresent(bytes -> options.limits(new ReadLimits(ReadLimits.DEFAULT.chunkBytes(), bytes.intValue())));
    }

    static String target(CommandArguments arguments, RunOptions options) {
        String target = arguments.text(TO).orElse(options.environment().getOrDefault("GRAFLO_TARGET_URL", ""));
        if (target.isBlank()) {
            throw new UsageException("say where to write, with --to TARGET");
        }
        return Address.checkTarget(target);
    }
}
