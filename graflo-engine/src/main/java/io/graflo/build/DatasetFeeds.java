package io.graflo.build;

import io.graflo.build.write.StoredRows;
import io.graflo.run.RunContext;
import io.graflo.runtime.Manifest;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.Folders;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import io.graflo.spi.table.TableStoreProvider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives a load the tables that its resources read. They are read as stored, and built first if they never were. If no
 * place is named and the load's target holds none, they are built for this load alone, in a temporary folder.
 */
public final class DatasetFeeds implements AutoCloseable {
    private final Manifest manifest;
    private final RunContext run;
    private final String loadTarget;
    private @Nullable String place;
    private String engine = BuildEngine.LOCAL;
    private @Nullable Path temporary;
    private @Nullable TableStore store;

    /**
     * Feeds that are opened when they are asked for.
     *
     * @param place the directory or address where datasets are stored, if one was named
     */
    public DatasetFeeds(Manifest manifest, RunContext run, @Nullable String place, String loadTarget) {
        this.manifest = manifest;
        this.run = run;
        this.place = place;
        this.loadTarget = loadTarget;
    }

    /** Sets what builds the tables that never were. */
    public DatasetFeeds engine(String engine) {
        this.engine = engine;
        return this;
    }

    /** Where the tables are, or null if none was asked for. */
    public @Nullable String place() {
        return store == null ? null : place;
    }

    /**
     * A feed for each of those tables, by name. Ask once.
     *
     * @param dryRun whether nothing may be built but in a temporary folder
     */
    public Map<String, SourceSplit> of(Set<String> tables, boolean dryRun) {
        Map<String, SourceSplit> feeds = new HashMap<>();
        if (tables.isEmpty()) {
            return feeds;
        }
        String target = choose(dryRun);
        place = target;
        ManifestDatasets datasets = new ManifestDatasets(manifest);
        Build build = new Build(manifest, target).engine(engine);
        Map<String, TableState> before = ManifestDatasets.byId(build.stored(run.options()));
        List<String> unbuilt = tables.stream()
                .filter(table -> !before.containsKey(datasets.output(table).id()))
                .toList();
        if (!unbuilt.isEmpty()) {
            if (dryRun && !before.isEmpty()) {
                throw new RunStoppedException("dataset '" + unbuilt.get(0)
                        + "' was never built beside the stored ones, and a dry run writes nothing; run 'build' first");
            }
            unbuilt.forEach(build::dataset);
            check(build.run(run));
        }
        TableStore opened = TableStoreProvider.of(target)
                .open(target, run.options().directory(), run.options().environment(), false);
        store = opened;
        Map<String, TableState> stored = ManifestDatasets.byId(opened.tables());
        for (String table : tables) {
            feeds.put(
                    table,
                    StoredRows.feed(
                            opened,
                            Objects.requireNonNull(
                                    stored.get(datasets.output(table).id()))));
        }
        return feeds;
    }

    private String choose(boolean dryRun) {
        if (place != null
                && !(dryRun && new Build(manifest, place).stored(run.options()).isEmpty())) {
            return place;
        }
        if (place == null
                && TableStoreProvider.find(loadTarget) != null
                && !new Build(manifest, loadTarget).stored(run.options()).isEmpty()) {
            return loadTarget;
        }
        try {
            temporary = Files.createTempDirectory("graflo-datasets-");
        } catch (IOException e) {
            throw RunStoppedException.of("cannot make a temporary folder for the datasets", e);
        }
        run.tally()
                .note("datasets were built for this load alone"
                        + (place == null ? "; --datasets TARGET reads stored ones" : ""));
        return temporary.toString();
    }

    private void check(BuildResult result) {
        for (BuildResult.Outcome outcome : result.outcomes()) {
            String start = "dataset '" + outcome.dataset() + "': ";
            if (outcome.stopped()) {
                throw new RunStoppedException(start + outcome.reason());
            }
            if (outcome.quarantined() > 0) {
                throw new RunStoppedException(start + outcome.warnings().get(0) + "; the graph would lack those rows");
            }
            outcome.warnings().forEach(warning -> run.tally().note(start + warning));
        }
    }

    @Override
    public void close() {
        if (store != null) {
            store.close();
        }
        try {
            if (temporary != null) {
                Folders.remove(temporary);
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot remove " + temporary, e);
        }
    }
}
