package io.graflo.ingest;

import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Manifest;
import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Loads a manifest's records into a graph, as the {@code ingest} command does. Set what differs, then {@link #run}. */
public final class Ingest {
    private final Manifest manifest;
    private final String target;
    private final Map<String, List<Path>> files = new LinkedHashMap<>();
    private @Nullable Path replay;
    private @Nullable String datasets;
    private boolean merge = true;
    private boolean gzip = true;
    private boolean dynamicEdges;
    private long maxEdgesPerStep = GraphSink.MAX_EDGES_PER_STEP;
    private String engine = IngestEngine.LOCAL;

    /** A load into a directory, or into the database at a {@code neo4j://} or {@code jdbc:} address. */
    public Ingest(Manifest manifest, String target) {
        this.manifest = manifest;
        this.target = target;
    }

    /**
     * Reads a file, or all files in a folder. Once one is named, the manifest's bindings are not used.
     *
     * @throws IllegalArgumentException if the manifest has no such resource
     */
    public Ingest file(String resource, Path file) {
        files.computeIfAbsent(manifest.resource(resource).name(), unused -> new ArrayList<>())
                .add(file);
        return this;
    }

    /** Reads the records of an earlier run's error file. The manifest's bindings are then not used. */
    public Ingest replay(Path errorFile) {
        replay = errorFile;
        return this;
    }

    /** Sets the directory or address where the datasets that resources read are stored. */
    public Ingest datasets(String target) {
        datasets = target;
        return this;
    }

    /** Sets whether a directory holds each vertex and edge once, or all that it receives. */
    public Ingest merge(boolean merge) {
        this.merge = merge;
        return this;
    }

    /** Sets whether a directory's chunks are compressed. */
    public Ingest gzip(boolean gzip) {
        this.gzip = gzip;
        return this;
    }

    /** Sets whether edges that the schema does not declare are written, or only counted. */
    public Ingest dynamicEdges(boolean dynamicEdges) {
        this.dynamicEdges = dynamicEdges;
        return this;
    }

    /** Rejects a record if one step would give it more edges than this. */
    public Ingest maxEdgesPerStep(long maxEdgesPerStep) {
        this.maxEdgesPerStep = maxEdgesPerStep;
        return this;
    }

    /** Sets what does the work: {@code local}, or an engine that another module adds. */
    public Ingest engine(String engine) {
        this.engine = engine;
        return this;
    }

    /** Runs with the default options. */
    public Summary run() {
        return run(RunOptions.builder().build());
    }

    /**
     * Runs. Records that fail are set aside and counted in the summary.
     *
     * @throws RunStoppedException if the run cannot finish
     */
    public Summary run(RunOptions options) {
        return IngestEngine.named(engine).run(plan(), options);
    }

    /** What is set so far, for an engine that is called directly. */
    public IngestPlan plan() {
        return new IngestPlan(
                manifest,
                Address.checkTarget(target),
                files,
                replay,
                datasets == null ? null : Address.checkTarget(datasets),
                merge,
                gzip,
                dynamicEdges,
                maxEdgesPerStep,
                new IngestMode(false, false, false, 0));
    }
}
