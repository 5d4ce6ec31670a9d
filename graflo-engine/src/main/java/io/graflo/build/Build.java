package io.graflo.build;

import io.graflo.build.write.Tombstones;
import io.graflo.run.FatalErrors;
import io.graflo.run.RunContext;
import io.graflo.run.RunOptions;
import io.graflo.runtime.Manifest;
import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import io.graflo.spi.table.TableStoreProvider;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stores a manifest's datasets as tables, as the {@code build} command does. Set what differs, then {@link #run}. */
public final class Build {
    private final Manifest manifest;
    private final String target;
    private final Set<String> named = new LinkedHashSet<>();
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

    private BuildResult run(RunOptions options, BuildEngines engines) {
        if (manifest.datasets().isEmpty()) {
            throw new RunStoppedException("manifest '" + manifest.name() + "' has no datasets");
        }
        if (full && replay != null) {
            throw new RunStoppedException(
                    "--full would replace the table with the replayed records alone; leave out one of the two");
        }
        try (RunContext run = dryRun ? new RunContext(options, failed -> {}) : new RunContext(options)) {
            return run(run, engines);
        }
    }

    BuildResult run(RunContext run) {
        return run(run, new BuildEngines(engine, List.of()));
    }

    private BuildResult run(RunContext run, BuildEngines engines) {
        BuildSession.Request request = new BuildSession.Request(named, full, force, replay);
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
        try (TableStore store =
                TableStoreProvider.of(target).open(target, options.directory(), options.environment(), false)) {
            return store.tables().stream()
                    .filter(table -> !Tombstones.areIn(table))
                    .sorted(Comparator.comparing(TableState::name))
                    .toList();
        }
    }
}
