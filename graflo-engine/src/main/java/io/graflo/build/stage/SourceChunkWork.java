package io.graflo.build.stage;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.write.Fingerprints;
import io.graflo.build.write.UnorderedCursorException;
import io.graflo.run.ChunkFailures;
import io.graflo.run.ChunkWork;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.input.Views;
import io.graflo.runtime.value.WideFloat;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.RecordCursor;
import io.graflo.spi.source.ValueTyping;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a pipeline's first stages on the records of one chunk, as they are parsed. */
final class SourceChunkWork implements ChunkWork {
    private static final String WITHHELD = "(withheld, as it may hold an excluded field)";

    private final StageRunner runner;
    private final @Nullable Pipeline pipeline;
    private final SourceChunk chunk;
    private final RowStages stages;
    private final ItemFlow next;
    private final @Nullable HeaderSpelling header;
    private final boolean slicesFirst;
    private final boolean fingerprints;
    private final List<String> deletionFields;
    private final List<String> neededExcludes;
    private long index;

    SourceChunkWork(StageRunner runner, String source, RowTraits traits, ItemFlow next) {
        this.runner = runner;
        this.next = next;
        pipeline = runner.pipeline();
        chunk = new SourceChunk(source, traits);
        stages = new RowStages(runner, 0, traits);
        header = pipeline == null || traits.typing() == ValueTyping.JSON ? null : new HeaderSpelling(pipeline);
        slicesFirst = !runner.stages().isEmpty() && runner.stages().get(0) instanceof Stage.Slice;
        boolean replayed = traits.provenance().catchUp();
        // Without a cursor, only a full build gets a record twice: from its source, and from the quarantine.
        fingerprints = runner.destination().comparesValues()
                && (runner.output().write().cursor() != null
                        || runner.stages().stream().anyMatch(Stage.Batch.class::isInstance));
        deletionFields = pipeline == null || !Collections.disjoint(pipeline.deletionFields(), pipeline.computed())
                ? List.of()
                : pipeline.deletionFields();
        neededExcludes = pipeline == null || !replayed
                ? List.of()
                : pipeline.input().needs().stream()
                        .flatMap(need -> need.anyOf().stream())
                        .filter(pipeline.excludedFields()::contains)
                        .toList();
    }

    @Override
    public void take(RecordCursor records, ChunkFailures failures) {
        Supplier<@Nullable Object> current = () -> shown(records);
        for (; records.next(); failures.endRecord(), index++) {
            chunk.traits = chunk.traits.withVersion(records.version());
            Map<String, ?> record = records.record();
            String fault = record == null ? fault(records.fault()) : missingExclude(record);
            if (record == null || fault != null) {
                takeMalformed(records, String.valueOf(fault), failures);
            } else {
                Map<String, ?> exact = exactly(record, records);
                RecordOrigin origin =
                        RecordOrigin.of(chunk, index, records.line(), stages.isLast() ? current : kept(exact, records));
                try {
                    stages.take(exact, origin, tags(exact, records), failures);
                    stages.endRecord(origin, failures);
                } catch (UnorderedCursorException e) {
                    throw new BadInputException(records.line(), String.valueOf(e.getMessage()));
                }
            }
            if (failures.any()) {
                failures.keep(records.line(), shown(records));
            }
        }
    }

    private void takeMalformed(RecordCursor records, String fault, ChunkFailures failures) {
        if (slicesFirst) {
            // A footer need not be well formed to be the last row.
            Object shown = shown(records);
            stages.bypass(new StageItem(
                    SpoolBlock.Kind.ROW,
                    Map.of(),
                    RecordOrigin.of(chunk, index, records.line(), () -> shown),
                    RowTags.NONE,
                    fault));
        } else {
            failures.malformed(fault);
            stages.countLoss();
        }
    }

    /** An error file has no excluded field, and without one that a step reads, the record would give another row. */
    private @Nullable String missingExclude(Map<String, ?> record) {
        for (String field : neededExcludes) {
            if (!record.containsKey(field)) {
                return "a step reads '" + field + "', which is excluded and so was not saved; add it to doc_preview";
            }
        }
        return null;
    }

    private Map<String, ?> exactly(Map<String, ?> record, RecordCursor records) {
        Map<String, ?> exact =
                records.hasWideFloats() ? Views.of(Objects.requireNonNull(WideFloat.toDecimals(record))) : record;
        return header == null ? exact : header.apply(exact);
    }

    private RowTags tags(Map<String, ?> record, RecordCursor records) {
        Boolean deletion = null;
        if (pipeline != null
                && !deletionFields.isEmpty()
                && deletionFields.stream().anyMatch(record::containsKey)) {
            deletion = stages.isDeletion(record);
        }
        List<String> mended = records.nulledFields();
        return !fingerprints && deletion == null && mended.isEmpty()
                ? RowTags.NONE
                : new RowTags(fingerprints ? Fingerprints.of(record) : Fingerprints.NONE, List.of(), mended, deletion);
    }

    /** The record for a later stage, which may reject it when the reader has moved on. */
    private Supplier<@Nullable Object> kept(Map<String, ?> record, RecordCursor records) {
        if (runner.readsWholeRecords()) {
            return () -> runner.redact(0, record);
        }
        Object shown = shown(records);
        return () -> shown;
    }

    /** What the error file may keep of the current record. */
    private @Nullable Object shown(RecordCursor records) {
        Object whole = records.whole();
        if (!runner.excludes()) {
            return whole;
        }
        if (records.record() == null) {
            return WITHHELD;
        }
        Map<String, ?> fields = Views.of(Objects.requireNonNull(whole));
        return runner.redact(0, header == null ? fields : header.apply(fields));
    }

    /** A parser's message quotes the word that it stumbled on. */
    private String fault(String fault) {
        return runner.excludes()
                        && chunk.traits.typing() == ValueTyping.JSON
                        && !chunk.traits.provenance().catchUp()
                ? fault.replaceFirst("(?s):.*", "")
                : fault;
    }

    @Override
    public void startsAt(long records, long lines) {
        chunk.records = records;
        chunk.lines = lines;
    }

    @Override
    public Runnable finish() {
        return stages.finish(chunk, true, next);
    }
}
