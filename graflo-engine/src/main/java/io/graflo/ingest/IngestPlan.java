package io.graflo.ingest;

import io.graflo.build.DatasetFeeds;
import io.graflo.ingest.lines.LineStore;
import io.graflo.read.SourceResolver;
import io.graflo.run.RunContext;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Resource;
import io.graflo.runtime.binding.Connector;
import io.graflo.spi.Address;
import io.graflo.spi.GraphStoreProvider;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.RemoteFiles;
import io.graflo.spi.source.SourceSplit;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link Ingest} asks of its engine.
 *
 * @param files the files named for each resource
 * @param bound the resources that are named to read what the manifest binds to them
 * @param supplied the records that a program gives each resource
 * @param replay the error file to read, if any
 * @param datasets where datasets are stored, if that was named
 */
public record IngestPlan(
        Manifest manifest,
        String target,
        Map<String, List<Path>> files,
        Set<String> bound,
        Map<String, List<SourceSplit>> supplied,
        @Nullable Path replay,
        @Nullable String datasets,
        boolean merge,
        boolean gzip,
        boolean dynamicEdges,
        long maxEdgesPerStep,
        IngestMode mode) {

    /** Whether the target is an address, and no directory. */
    public boolean toDatabase() {
        return !Address.isDirectory(target);
    }

    /** Whether the resource reads sources of which each must have its fields. An error file has only some records. */
    public boolean readsWholeSources(String resource) {
        return replay == null || isNamed(resource);
    }

    private boolean isNamed(String resource) {
        return files.containsKey(resource) || bound.contains(resource) || supplied.containsKey(resource);
    }

    /** Whether nothing is named to be read, so that all bindings are. */
    public boolean readsAllBindings() {
        return replay == null && files.isEmpty() && bound.isEmpty() && supplied.isEmpty();
    }

    /**
     * What each resource reads, in the manifest's order, leaving out those that read nothing.
     *
     * @throws RunStoppedException if something cannot be read, or there is nothing to read
     */
    public Map<String, List<SourceSplit>> inputs(RunContext run, DatasetFeeds stored) {
        return inputs(run, stored, (resource, connector) -> run.feeds().of(connector, resource.format()));
    }

    /** The same, where that function opens the connectors. */
    Map<String, List<SourceSplit>> inputs(
            RunContext run, DatasetFeeds stored, BiFunction<Resource, Connector, List<SourceSplit>> open) {
        for (String name : files.keySet()) {
            String dataset = manifest.resource(name).from();
            if (dataset != null) {
                throw new RunStoppedException("resource '" + name + "' reads the dataset '" + dataset
                        + "', whose steps a file that is named for it would bypass; leave out " + name
                        + "=FILE, and put the file where the dataset's connector reads");
            }
        }
        Set<String> tables = new LinkedHashSet<>();
        for (Resource resource : manifest.resources()) {
            if (resource.from() != null && (readsAllBindings() || bound.contains(resource.name()))) {
                tables.add(resource.from());
            }
        }
        Map<String, SourceSplit> tableFeeds = stored.of(tables, mode.dryRun());
        SourceResolver feeds = run.feeds();
        Map<String, List<SourceSplit>> inputs = new LinkedHashMap<>();
        for (Resource resource : manifest.resources()) {
            List<SourceSplit> own = new ArrayList<>();
            for (Path file : files.getOrDefault(resource.name(), List.of())) {
                own.addAll(feeds.of(file, resource.format(), manifest.bindings().of(resource.name())));
            }
            own.addAll(supplied.getOrDefault(resource.name(), List.of()));
            if (replay != null) {
                own.add(feeds.replay(
                        replay, resource.name(), manifest.bindings().of(resource.name())));
            }
            boolean readsBindings = readsAllBindings() || bound.contains(resource.name());
            if (readsBindings && tableFeeds.containsKey(resource.from())) {
                own.add(tableFeeds.get(resource.from()));
            } else if (readsBindings) {
                List<Connector> connectors = manifest.bindings().of(resource.name());
                if (connectors.isEmpty()) {
                    run.tally().note("resource '" + resource.name() + "' has no connector");
                }
                for (Connector connector : connectors) {
                    own.addAll(open.apply(resource, connector));
                }
            }
            if (!own.isEmpty()) {
                inputs.put(resource.name(), own);
            }
        }
        if (inputs.isEmpty()) {
            List<String> reasons = new ArrayList<>(run.tally().notes());
            reasons.add("name a file as RESOURCE=FILE, or in the manifest's bindings");
            throw new RunStoppedException("nothing to read: " + String.join("; ", reasons));
        }
        return inputs;
    }

    /** What of this load must be compared with the stored graph by the engine, as messages name it; or null. */
    public @Nullable String needsComparison() {
        if (mode.mirror() || mode.dryRun()) {
            return mode.mirror() ? "--mirror" : "--dry-run";
        }
        return manifest.schema().mergeRules().isEmpty() ? needsOrder() : "the manifest's 'merge'";
    }

    /** What of the manifest lets a record undo an earlier one, as messages name it; or null. */
    public @Nullable String needsOrder() {
        for (Resource resource : manifest.resources()) {
            if (resource.sync() != null) {
                return "'sync' of resource '" + resource.name() + "'";
            }
        }
        return manifest.schema().mergeRules().stream().anyMatch(rule -> rule.property() == null)
                ? "'merge' on an edge"
                : null;
    }

    /**
     * Refuses a mirror that reads only these resources, since it would delete what the others gave.
     *
     * @throws RunStoppedException if there are others
     */
    public void checkCovered(Set<String> read) {
        List<String> unread = manifest.resources().stream()
                .map(Resource::name)
                .filter(name -> !read.contains(name))
                .toList();
        if (mode.mirror() && !unread.isEmpty()) {
            throw new RunStoppedException(
                    "--mirror needs a source for every resource, and there is none for '" + String.join("', '", unread)
                            + "'; name a file for each as RESOURCE=FILE, or let the manifest's bindings give them all");
        }
    }

    /**
     * Opens the target.
     *
     * @param directory what its path starts from
     * @param workers null if the caller merges the lines first, and so knows their conflicts already
     * @param resumes whether a checkpoint may have to commit with the rows
     * @throws RunStoppedException if no module takes its address, or it cannot be reached
     */
    public StoreTarget open(
            GraphTypes types,
            Path directory,
            Map<String, String> environment,
            @Nullable WorkerPool workers,
            boolean resumes) {
        if (!toDatabase() && provider() instanceof LineStore.Provider directories) {
            LineStore store = directories.open(
                    RemoteFiles.resolve(directory, target),
                    types,
                    merge,
                    gzip,
                    workers == null ? new WorkerPool(1) : workers);
            return StoreTarget.of(this, store, new Address(target, null, null), types, workers, resumes);
        }
        Address address = Address.ofTarget(target, environment);
        return StoreTarget.of(
                this,
                address.guard(() -> mode.dryRun()
                        ? provider().openForDryRun(address, types.schema(), directory)
                        : provider().open(address, types.schema(), directory)),
                address,
                types,
                workers,
                resumes);
    }

    private GraphStoreProvider provider() {
        return GraphStoreProvider.of(target, "writing to");
    }

    /** Leaves out the target, which may hold a password. */
    @Override
    public String toString() {
        return "IngestPlan[manifest=" + manifest.name() + ", files=" + files + "]";
    }
}
