package io.graflo.cli;

import io.graflo.read.ReadLimits;
import io.graflo.run.RunOptions;
import io.graflo.spi.Address;
import java.nio.file.Path;
import java.util.List;

/** The options of every command. */
final class CommonOptions {
    static final Option TO =
            new Option("--to", "TARGET", "a directory, neo4j://... or jdbc:...; default: $GRAFLO_TARGET_URL");
    static final Option ENGINE = new Option("--engine", "local|spark", "what does the work; default: local");

    private static final Option THREADS =
            new Option("--threads", "N", "default: all cores; the result is the same for any N");
    private static final Option ERRORS =
            new Option("--errors", "FILE", "where failed records go; default: graflo-errors.jsonl.gz");
    private static final Option ON_DOC_ERROR =
            new Option("--on-doc-error", "skip|fail", "whether a rejected record stops the run; default: skip");
    private static final Option MAX_DOC_ERRORS = new Option("--max-doc-errors", "N", "stop after more than N failures");
    private static final Option PREVIEW_KEYS =
            new Option("--doc-error-preview-keys", "A,B", "keep only these fields of a failed record");
    private static final Option PREVIEW_BYTES =
            new Option("--doc-error-preview-max-bytes", "N", "cut a failed record's text at N bytes");
    private static final Option RECORD_BYTES =
            new Option("--max-record-bytes", "N", "the longest record of a text file; default: 16 MiB");

    static final List<Option> ALL = List.of(
            TO, THREADS, ERRORS, ON_DOC_ERROR, MAX_DOC_ERRORS, PREVIEW_KEYS, PREVIEW_BYTES, RECORD_BYTES, ENGINE);

    private static final int MAX_THREADS = 1024;
    private static final int MAX_BYTES = 1 << 30;

    private CommonOptions() {}

    static void apply(Arguments arguments, RunOptions.Builder options) {
        options.failOnRejected(arguments.word(ON_DOC_ERROR).equals("fail"));
        if (arguments.has(THREADS)) {
            options.threads((int) arguments.number(THREADS, 1, MAX_THREADS));
        }
        String errors = arguments.text(ERRORS);
        if (errors != null) {
            options.errorFile(Path.of(errors));
        }
        if (arguments.has(MAX_DOC_ERRORS)) {
            options.maxFailures(arguments.number(MAX_DOC_ERRORS, 0, Long.MAX_VALUE));
        }
        String keys = arguments.text(PREVIEW_KEYS);
        if (keys != null) {
            options.previewKeys(List.of(keys.split(",")));
        }
        if (arguments.has(PREVIEW_BYTES)) {
            options.previewMaxBytes((int) arguments.number(PREVIEW_BYTES, 0, MAX_BYTES));
        }
        if (arguments.has(RECORD_BYTES)) {
            options.limits(new ReadLimits(
                    ReadLimits.DEFAULT.chunkBytes(), (int) arguments.number(RECORD_BYTES, 1, MAX_BYTES)));
        }
    }

    static String target(Arguments arguments, RunOptions options) {
        String target =
                arguments.has(TO) ? arguments.text(TO) : options.environment().get("GRAFLO_TARGET_URL");
        if (target == null || target.isBlank()) {
            throw new UsageException("say where to write, with --to TARGET");
        }
        return Address.checkTarget(target);
    }
}
