package io.graflo.build;

import io.graflo.build.stage.StageRunner;
import io.graflo.build.write.StoredRows;
import io.graflo.build.write.TableDestination;
import io.graflo.build.write.TableWriter;
import io.graflo.errorfile.ReplaySplit;
import io.graflo.run.RunContext;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.Column;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.ExpectedColumns;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.SourceContext;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.StreamRequest;
import io.graflo.spi.table.ResumePoint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a pipeline's source, and reads it into the table. */
public final class PipelineRun {
    private final DatasetJob job;
    private final Pipeline pipeline;
    private final Output output;

    /** A run of the job's pipeline in this JVM. */
    public PipelineRun(DatasetJob job, Pipeline pipeline) {
        this.job = job;
        this.pipeline = pipeline;
        output = pipeline.outputs().get(0);
    }

    /** Takes the quarantined rows again, and then all of the source. */
    public void run() {
        run(this::feeds);
    }

    void run(Function<TableWriter, List<SourceSplit>> source) {
        StageRunner runner = job.writer(output.name());
        List<SourceSplit> feeds = source.apply(runner.writer());
        runner.retryQuarantine(job.store());
        feeds.forEach(feed -> read(pipeline, feed, runner));
    }

    /** Reads the pipeline's records in an error file, and nothing else. */
    void replay(Path file) {
        TableDestination destination = job.destination(output.name());
        long first = destination.mode().force() || output.write().mode() != Write.Mode.REPLACE
                ? 0
                : destination.lineage().load();
        ReplaySplit records = job.run()
                .feeds()
                .replay(
                        file,
                        pipeline.name(),
                        Stream.ofNullable(ManifestDatasets.connector(job.manifest(), pipeline))
                                .toList())
                .after(new ReplaySplit.Loads(first, Long.MAX_VALUE, 0));
        job.writer(output.name()).replay(records, pipeline);
    }

    static boolean hasRecords(SourceSplit errors, Pipeline pipeline) {
        try (SplitReader source = errors.open(pipeline.input(), Format.DEFAULT)) {
            for (InputChunk chunk = source.next(); chunk != null; chunk = source.next()) {
                if (chunk.open().next()) {
                    return true;
                }
            }
            return false;
        } catch (BadInputException damaged) {
            // Reading it in earnest reports the place.
            return true;
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + errors.name(), e);
        }
    }

    /** Takes one of a pipeline's feeds through its steps. */
    public static void read(Pipeline pipeline, SourceSplit feed, StageRunner runner) {
        runner.read(
                feed,
                pipeline.input(),
                pipeline.format(),
                source -> reflect(pipeline, feed.name(), source, runner.writer()));
    }

    /** The files or the table of a pipeline's connector. */
    public static List<SourceSplit> connectorFeeds(
            Manifest manifest, Pipeline pipeline, ResumePoint from, RunContext run) {
        return run.feeds().of(request(manifest, pipeline, from, run.feeds().context()));
    }

    /** What a pipeline asks of its connector, where its table's cursor is at that point. */
    static StreamRequest request(Manifest manifest, Pipeline pipeline, ResumePoint from, SourceContext context) {
        String field = pipeline.cursorField();
        Object floor = field == null
                ? null
                : TableWriter.floor(pipeline.outputs().get(0).write(), from);
        return new StreamRequest(
                Objects.requireNonNull(ManifestDatasets.connector(manifest, pipeline)),
                false,
                pipeline.format(),
                ExpectedColumns.of(pipeline),
                null,
                field == null || floor == null ? null : new StreamRequest.CursorFloor(field, floor),
                context);
    }

    /**
     * What is to be read into that writer.
     *
     * @throws RunStoppedException if it cannot be
     */
    public List<SourceSplit> feeds(TableWriter writer) {
        if (pipeline.connector() == null) {
            return List.of(StoredRows.feed(
                    job.store(), job.input(pipeline.inputs().get(0).table())));
        }
        List<SourceSplit> feeds =
                connectorFeeds(job.manifest(), pipeline, writer.setup().from(), job.run());
        if (feeds.isEmpty() && !writer.destination().previous().isBuilt()) {
            List<String> notes = job.run().tally().notes();
            throw new RunStoppedException("nothing to read: " + notes.get(notes.size() - 1));
        }
        return feeds;
    }

    private static void reflect(Pipeline pipeline, String name, SplitReader source, TableWriter writer) {
        if (pipeline.outputs().get(0).columns().kind() != Columns.Kind.REFLECTED) {
            return;
        }
        List<Column> columns = source.describe();
        if (columns.isEmpty()) {
            throw new RunStoppedException(name + " has no metadata to reflect; declare the columns, or learn them");
        }
        Map<String, @Nullable Object> blank = new LinkedHashMap<>();
        columns.forEach(column -> blank.put(column.name(), null));
        writer.reflect(columns, List.copyOf(pipeline.redact(0, blank).keySet()));
    }
}
