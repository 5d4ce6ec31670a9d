package io.graflo.build;

import io.graflo.build.write.Tombstones;
import io.graflo.read.SuppliedRecords;
import io.graflo.run.FatalErrors;
import io.graflo.run.RunContext;
import io.graflo.run.RunLog;
import io.graflo.run.RunOptions;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.TypedResource;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import io.graflo.spi.table.TableStoreProvider;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Stores a manifest's datasets as tables, as the {@code build} command does. Set what differs, then {@link #run}. */
public final class Build {
    private final Manifest manifest;
    private final String target;
    private final Set<String> named = new LinkedHashSet<>();
    private final Map<String, List<SourceSplit>> supplied = new HashMap<>();
    private @Nullable Address address;
    private boolean full;
    private boolean force;
    private boolean dryRun;
    private @Nullable Path replay;
    private String engine = BuildEngine.LOCAL;
    private Clock clock = Clock.systemUTC();

    /** A build into a directory of Parquet, or into the database at a {@code jdbc:} address. */
    public Build(Manifest manifest, String target) {
        this.manifest = manifest;
        this.target = Address.checkTarget(target);
    }

    /** A build into the database of a data source, which is never closed. */
    public Build(Manifest manifest, DataSource target) {
        this(manifest, Address.of(target).url());
        address = Address.of(target);
    }

    /**
     * Builds this pipeline, from these records in the place of its {@code from}.
     *
     * @throws IllegalArgumentException if the manifest has no such pipeline
     */
    public Build records(String dataset, Iterable<? extends Map<String, ?>> records) {
        return supply(dataset, SuppliedRecords.ofMaps(dataset, records));
    }

    /** As the other, for a stream, which is read once and not closed. */
    public Build records(String dataset, Stream<? extends Map<String, ?>> records) {
        return records(dataset, SuppliedRecords.once(records));
    }

    /** As the others, for objects that a resource declares as its input. Their fields have the names that it gives them. */
    public <T> Build records(String dataset, TypedResource<T> input, Iterable<? extends T> objects) {
        return supply(dataset, SuppliedRecords.ofObjects(dataset, input, objects));
    }

    /** As the others, for a stream of such objects. */
    public <T> Build records(String dataset, TypedResource<T> input, Stream<? extends T> objects) {
        return records(dataset, input, SuppliedRecords.once(objects));
    }

    private Build supply(String dataset, SourceSplit records) {
        if (!(new ManifestDatasets(manifest).named(dataset) instanceof Pipeline pipeline)) {
            throw new IllegalArgumentException("dataset '" + dataset + "' is made by a method, and reads no records");
        }
        supplied.computeIfAbsent(pipeline.name(), unused -> new ArrayList<>()).add(records);
        return dataset(dataset);
    }

    /**
     * Builds this dataset, or the one that stores a table of this name. If none is named, all are built.
     *
     * @throws IllegalArgumentException if the manifest has no such dataset
     */
    public Build dataset(String name) {
        named.add(new ManifestDatasets(manifest).named(name).name());
        return this;
    }

    /** Sets whether the named datasets are rebuilt from the start, whatever their mode. That discards their stored rows. */
    public Build full(boolean full) {
        this.full = full;
        return this;
    }

    /** Sets whether the named datasets pass the guards that keep a run from removing or changing much of what is stored. */
    public Build force(boolean force) {
        this.force = force;
        return this;
    }

    /** Sets whether the run only says what it would do. It then writes nothing, not even the error file. */
    public Build dryRun(boolean dryRun) {
        this.dryRun = dryRun;
        return this;
    }

    /** Reads the records of this error file, and no source. */
    public Build replay(Path errorFile) {
        replay = errorFile;
        return this;
    }

    /** Sets what runs pipelines: {@code local}, or an engine that another module adds. */
    public Build engine(String engine) {
        this.engine = engine;
        return this;
    }

    /** Sets the clock that dates commits and decides what is fresh. */
    public Build clock(Clock clock) {
        this.clock = clock;
        return this;
    }

    /** The manifest whose datasets it builds. */
    public Manifest manifest() {
        return manifest;
    }

    /** Runs with the default options. */
    public BuildResult run() {
        return run(RunOptions.builder().build());
    }

    /**
     * Runs. A dataset that fails leaves its tables as they were and blocks what depends on it; the result says so.
     *
     * @throws RunStoppedException if the target cannot be used at all, as while another run writes to it
     */
    public BuildResult run(RunOptions options) {
        return run(options, new BuildEngines(engine, List.of()));
    }

    /** As {@link #run(RunOptions)}, with this engine for pipelines and in the place of any other of its name. */
    public BuildResult run(RunOptions options, BuildEngine own) {
        return run(options, new BuildEngines(own.name(), List.of(own)));
    }

    private BuildResult run(RunOptions given, BuildEngines engines) {
        RunOptions options = given.withTarget(address);
        if (replay != null && !supplied.isEmpty()) {
            throw new RunStoppedException("a replay reads no other records; make two runs of it");
        }
        if (manifest.datasets().isEmpty()) {
            throw new RunStoppedException("manifest '" + manifest.name() + "' has no datasets");
        }
        if (full && replay != null) {
            throw new RunStoppedException(
                    "--full would replace the table with the replayed records alone; leave out one of the two");
        }
        return new RunLog(options, "build", manifest, target)
                .around(BuildResult::summary, BuildResult::problems, () -> {
                    try (RunContext run = dryRun ? new RunContext(options, failed -> {}) : new RunContext(options)) {
                        return run(run, engines, !dryRun);
                    }
                });
    }

    /** Runs for a load that waits for the tables, and so follows no endless stream. */
    BuildResult run(RunContext run) {
        return run(run, new BuildEngines(engine, List.of()), false);
    }

    private BuildResult run(RunContext run, BuildEngines engines, boolean follows) {
        BuildSession.Request request = new BuildSession.Request(named, full, force, replay, supplied, follows);
        try (engines;
                TableStore store = TableStoreProvider.of(target)
                        .open(target, run.options().directory(), run.options().environment(), !dryRun);
                BuildSession session = new BuildSession(
                        manifest, target, run, dryRun ? new DryRunStore(store) : store, clock, request, engines)) {
            return session.build();
        } catch (OutOfMemoryError e) {
            throw FatalErrors.outOfMemory(
                    e,
                    "give Java more with -Xmx, use fewer --threads or smaller batches, or take a Stream, not a List");
        }
    }

    /** What {@link #run} would do now, in order, and why. Nothing is written. */
    public List<BuildDecision> plan(RunOptions options) {
        return new BuildPlanner(manifest, stored(options), clock.instant(), full).plan(named);
    }

    /** The tables that the target holds, of any manifest, by name. */
    public List<TableState> stored(RunOptions options) {
        try (TableStore store = TableStoreProvider.of(target)
                .open(target, options.directory(), options.withTarget(address).environment(), false)) {
            return store.tables().stream()
                    .filter(table -> !Tombstones.areIn(table))
                    .sorted(Comparator.comparing(TableState::name))
                    .toList();
        }
    }
}
