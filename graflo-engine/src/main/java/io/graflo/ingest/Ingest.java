package io.graflo.ingest;

import io.graflo.read.SuppliedRecords;
import io.graflo.run.RunLog;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.TypedResource;
import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.SourceSplit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Loads a manifest's records into a graph, as the {@code ingest} command does. Set what differs, then {@link #run}. */
public final class Ingest {
    private final Manifest manifest;
    private final String target;
    private final Map<String, List<Path>> files = new LinkedHashMap<>();
    private final Set<String> bound = new HashSet<>();
    private final Map<String, List<SourceSplit>> supplied = new HashMap<>();
    private @Nullable Address address;
    private @Nullable Path replay;
    private @Nullable String datasets;
    private boolean merge = true;
    private boolean gzip = true;
    private boolean dynamicEdges;
    private boolean mirror;
    private boolean dryRun;
    private boolean force;
    private boolean adopt;
    private long allowRejected;
    private long maxEdgesPerStep = GraphSink.MAX_EDGES_PER_STEP;
    private String engine = IngestEngine.LOCAL;

    /** A load into a directory, or into the database at a {@code neo4j://} or {@code jdbc:} address. */
    public Ingest(Manifest manifest, String target) {
        this.manifest = manifest;
        this.target = target;
    }

    /** A load into the database of a data source, which is never closed. */
    public Ingest(Manifest manifest, DataSource target) {
        this(manifest, Address.of(target));
    }

    /** A load into the database at an address with its login, or at that of a program's own Neo4j driver. */
    public Ingest(Manifest manifest, Address target) {
        this(manifest, target.url());
        address = target;
    }

    /**
     * Reads what the manifest binds to this resource. Once one is named, the bindings of the others are not used.
     *
     * @throws IllegalArgumentException if the manifest has no such resource, or binds nothing to it
     */
    public Ingest resource(String resource) {
        if (manifest.resource(resource).from() == null
                && manifest.bindings().of(resource).isEmpty()) {
            throw new IllegalArgumentException(
                    "resource '" + resource + "' has no connector; name its file, as in " + resource + "=FILE");
        }
        bound.add(resource);
        return this;
    }

    /**
     * Reads these records, after the resource's files. The manifest's bindings are then not used.
     *
     * @throws IllegalArgumentException if the manifest has no such resource, or it reads a dataset
     */
    public Ingest records(String resource, Iterable<? extends Map<String, ?>> records) {
        return supply(resource, SuppliedRecords.ofMaps(resource, records));
    }

    /** As the other, for a stream, which is read once and not closed. */
    public Ingest records(String resource, Stream<? extends Map<String, ?>> records) {
        return records(resource, SuppliedRecords.once(records));
    }

    /** As the others, for objects of the resource's declared input. They must not change while the run lasts. */
    public <T> Ingest records(TypedResource<T> resource, Iterable<? extends T> objects) {
        return supply(resource.name(), SuppliedRecords.ofObjects(resource.name(), resource, objects));
    }

    /** As the others, for a stream of such objects. */
    public <T> Ingest records(TypedResource<T> resource, Stream<? extends T> objects) {
        return records(resource, SuppliedRecords.once(objects));
    }

    private Ingest supply(String resource, SourceSplit records) {
        String dataset = manifest.resource(resource).from();
        if (dataset != null) {
            throw new IllegalArgumentException("resource '" + resource + "' reads the dataset '" + dataset
                    + "', whose steps these records would bypass; give them to a Build of it");
        }
        supplied.computeIfAbsent(resource, unused -> new ArrayList<>()).add(records);
        return this;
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

    /** Sets whether the load also deletes, so that the target is as if these sources had been loaded into an empty one. */
    public Ingest mirror(boolean mirror) {
        this.mirror = mirror;
        return this;
    }

    /** Sets whether the load only says what it would change, and writes nothing, not even the error file. */
    public Ingest dryRun(boolean dryRun) {
        this.dryRun = dryRun;
        return this;
    }

    /** Sets whether the load may delete more than half of a type of 20 or more. */
    public Ingest force(boolean force) {
        this.force = force;
        return this;
    }

    /** Sets whether a mirror also replaces what others stored in the types that it writes. */
    public Ingest adopt(boolean adopt) {
        this.adopt = adopt;
        return this;
    }

    /** Lets the load delete although that many records were rejected. */
    public Ingest allowRejected(long records) {
        allowRejected = records;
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
        IngestPlan plan = engine.equals(IngestEngine.LOCAL) ? localPlan() : plan();
        RunOptions all = options.withTarget(address);
        return new RunLog(all, "ingest", manifest, plan.target())
                .around(
                        summary -> summary,
                        summary -> List.of(),
                        () -> IngestEngine.named(engine).run(plan, all));
    }

    /** What is set so far, for an engine that is called directly. */
    public IngestPlan plan() {
        if (address != null || !supplied.isEmpty()) {
            throw new RunStoppedException("only the local engine takes a program's own records, DataSource or driver");
        }
        return localPlan();
    }

    private IngestPlan localPlan() {
        IngestPlan plan = new IngestPlan(
                manifest,
                Address.checkTarget(target),
                files,
                bound,
                supplied,
                replay,
                datasets == null ? null : Address.checkTarget(datasets),
                merge,
                gzip,
                dynamicEdges,
                maxEdgesPerStep,
                new IngestMode(mirror, dryRun, force, adopt, allowRejected));
        if (mirror && replay != null) {
            throw new RunStoppedException(
                    "--replay reads only some records, and --mirror would delete all others; give one of them");
        }
        if (!merge && !plan.toDatabase() && plan.needsComparison() != null) {
            throw new RunStoppedException("--no-merge only appends, so it cannot go with " + plan.needsComparison());
        }
        return plan;
    }
}
