package io.graflo.build;

import io.graflo.read.ExpectedColumns;
import io.graflo.read.Feed;
import io.graflo.read.RecordSource;
import io.graflo.run.Run;
import io.graflo.run.RunOptions;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.binding.Table;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.singer.Tap;
import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import io.graflo.stage.Shaping;
import io.graflo.table.Bookmark;
import io.graflo.table.Column;
import io.graflo.table.StoredRows;
import io.graflo.write.TableWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds a pipeline's source, and reads it into the table. */
public final class PipelineRun {
    private final Job job;
    private final Pipeline pipeline;
    private final Output output;

    /** A run of the job's pipeline in this JVM. */
    public PipelineRun(Job job, Pipeline pipeline) {
        this.job = job;
        this.pipeline = pipeline;
        output = pipeline.outputs().get(0);
    }

    /** Reads all of the source. */
    public void run() {
        Shaping shaping = job.writer(output.name());
        TableWriter writer = shaping.writer();
        for (Feed feed : feeds(writer)) {
            read(pipeline, feed, shaping);
            if (feed instanceof Tap tap) {
                writer.tapEnded(tap.state(), tap.activated());
            }
        }
    }

    /** Takes one of a pipeline's feeds through its steps. */
    public static void read(Pipeline pipeline, Feed feed, Shaping shaping) {
        shaping.read(feed, pipeline.input(), pipeline.format(), source -> reflect(pipeline, source, shaping.writer()));
    }

    /** Whether the source is a Singer tap. */
    public boolean readsTap() {
        return pipeline.connector() != null
                && connector(job.manifest(), pipeline).origin() instanceof Origin.Singer;
    }

    private static Connector connector(Manifest manifest, Pipeline pipeline) {
        return manifest.bindings().connectors().stream()
                .filter(each -> Objects.equals(pipeline.connector(), each.name()))
                .findFirst()
                .orElseThrow();
    }

    /** The files or the table of a pipeline's connector, which is no tap. */
    public static List<Feed> connectorFeeds(Manifest manifest, Pipeline pipeline, Bookmark from, Run run) {
        return run.feeds()
                .of(NewerRows.of(connector(manifest, pipeline), pipeline, from, run), ExpectedColumns.of(pipeline));
    }

    /**
     * What is to be read into that writer.
     *
     * @throws RunStoppedException if it cannot be
     */
    public List<Feed> feeds(TableWriter writer) {
        String name = pipeline.connector();
        if (name == null) {
            return List.of(StoredRows.feed(
                    job.store(), job.input(pipeline.inputs().get(0).table())));
        }
        Connector connector = connector(job.manifest(), pipeline);
        RunOptions options = job.run().options();
        if (connector.origin() instanceof Origin.Singer singer) {
            return List.of(new Tap(
                    name, singer, options, job.store().scratch(), writer.from().tapState()));
        }
        if (connector.origin() instanceof Table table
                && table.name().equalsIgnoreCase(output.name())
                && table.schema() == null
                && !writer.destination().previous().isBuilt()
                && Address.ofProxy(connector.proxy(), options.environment())
                        .url()
                        .equals(job.target())) {
            throw new RunStoppedException("it would overwrite the table that it reads; give it another name or target");
        }
        List<Feed> feeds = connectorFeeds(job.manifest(), pipeline, writer.from(), job.run());
        if (feeds.isEmpty() && !writer.destination().previous().isBuilt()) {
            List<String> notes = job.run().tally().notes();
            throw new RunStoppedException("nothing to read: " + notes.get(notes.size() - 1));
        }
        return feeds;
    }

    private static void reflect(Pipeline pipeline, RecordSource source, TableWriter writer) {
        if (pipeline.outputs().get(0).columns().kind() != Columns.Kind.REFLECTED) {
            return;
        }
        List<Column> columns = source.describe();
        if (columns.isEmpty()) {
            throw new RunStoppedException(
                    source.name() + " has no metadata to reflect; declare the columns, or learn them");
        }
        Map<String, @Nullable Object> blank = new LinkedHashMap<>();
        columns.forEach(column -> blank.put(column.name(), null));
        writer.reflect(columns, List.copyOf(pipeline.redact(0, blank).keySet()));
    }
}
