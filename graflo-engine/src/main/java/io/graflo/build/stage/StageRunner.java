package io.graflo.build.stage;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.write.TableDestination;
import io.graflo.build.write.TableWriter;
import io.graflo.run.RunContext;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.PipelineTrace;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.input.Input;
import io.graflo.spi.Cursors;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.table.TableStore;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of a dataset's stages into its table. */
public final class StageRunner {
    private static final int METHOD_ROWS = 2000;

    private static final ItemFlow NOWHERE = new ItemFlow() {
        @Override
        public void push(List<StageItem> items) {
            throw new IllegalStateException("the last stages spool their rows");
        }

        @Override
        public void end() {}
    };

    private final Dataset dataset;
    private final @Nullable Pipeline pipeline;
    private final RunContext run;
    private final TableWriter writer;
    private final List<Stage> stages;
    private final PipelineTrace trace = new PipelineTrace();
    private final BatchCounter batches;
    private final QuarantineLines quarantineLines;

    /** A run into that writer. A derived dataset has no stages. */
    public StageRunner(Dataset dataset, RunContext run, TableWriter writer) {
        this.dataset = dataset;
        this.run = run;
        this.writer = writer;
        pipeline = dataset instanceof Pipeline own ? own : null;
        stages = pipeline == null ? List.of() : pipeline.stages();
        batches = new BatchCounter(stages);
        quarantineLines = new QuarantineLines(this);
    }

    /**
     * Reads a feed to its end.
     *
     * @param opened sees the source before its first record
     */
    public void read(SourceSplit feed, Input input, Format format, Consumer<SplitReader> opened) {
        read(feed, input, format, SpoolBlock.Provenance.PLAIN, opened);
    }

    /** Reads the records of an error file. */
    public void replay(SourceSplit feed, Pipeline reader) {
        read(feed, reader.input(), reader.format(), new SpoolBlock.Provenance(null, true), source -> {});
    }

    private void read(
            SourceSplit feed,
            Input input,
            Format format,
            SpoolBlock.Provenance provenance,
            Consumer<SplitReader> opened) {
        ItemFlow next = flowAfter(0);
        run.read(name(), feed, input, format, source -> {
            opened.accept(source);
            return (typing, numbers) ->
                    new SourceChunkWork(this, feed.name(), new RowTraits(typing, numbers, provenance), next);
        });
        next.end();
    }

    /** Takes the quarantined rows again, if this run is to. They are older than the source's, so this comes first. */
    public void retryQuarantine(TableStore store) {
        if (destination().retriesQuarantine()) {
            new QuarantineRetry(this).run(store);
        }
    }

    /** Takes the rows that a method gives, and closes the stream. */
    public void take(Stream<Map<String, ?>> rows) {
        ItemFlow flow = new RowStagesFlow(this, 0);
        SourceChunk chunk = new SourceChunk(output().name(), RowTraits.TYPED);
        long[] count = {0};
        try (rows) {
            Cursors.<StageItem>inBatches(
                    items -> rows.forEachOrdered(row -> items.accept(
                            StageItem.row(row, RecordOrigin.of(chunk, count[0]++, 0, () -> row), RowTags.NONE))),
                    METHOD_ROWS,
                    flow::push);
        }
        flow.end();
    }

    /** What the steps have seen. */
    public PipelineTrace trace() {
        return trace;
    }

    /** What the batch functions took and gave. */
    public BatchCounter batches() {
        return batches;
    }

    /** Where its rows go. */
    public TableWriter writer() {
        return writer;
    }

    /** Takes what leaves the {@link RowStages} that start at that stage. */
    ItemFlow flowAfter(int from) {
        int barrier = nextBarrier(from);
        if (barrier == stages.size()) {
            return NOWHERE;
        }
        return stages.get(barrier) instanceof Stage.Batch batch
                ? new BatchFlow(this, barrier, batch)
                : new SliceFlow(this, (Stage.Slice) stages.get(barrier), new RowStagesFlow(this, barrier + 1));
    }

    /** The first stage from that one on that looks at several rows, or else the number of stages. */
    int nextBarrier(int from) {
        int stage = from;
        while (stage < stages.size() && stages.get(stage) instanceof Stage.Rows) {
            stage++;
        }
        return stage;
    }

    void leftOut(String what, long count) {
        if (count > 0) {
            run.tally().dropped(name() + ": " + what, count);
        }
    }

    Map<String, ?> redact(int stage, Map<String, ?> row) {
        return pipeline == null ? row : pipeline.redact(stage, row);
    }

    boolean excludes() {
        return pipeline != null && !pipeline.excludes().isEmpty();
    }

    boolean readsWholeRecords() {
        return pipeline == null || pipeline.input().projection().whole();
    }

    @Nullable
    Pipeline pipeline() {
        return pipeline;
    }

    QuarantineLines quarantineLines() {
        return quarantineLines;
    }

    String name() {
        return dataset.name();
    }

    TableDestination destination() {
        return writer.destination();
    }

    Output output() {
        return destination().output();
    }

    List<Stage> stages() {
        return stages;
    }

    RunContext run() {
        return run;
    }
}
