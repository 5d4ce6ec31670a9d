package io.graflo.spark.internal;

import io.graflo.build.DatasetFeeds;
import io.graflo.ingest.IngestMode;
import io.graflo.ingest.IngestPlan;
import io.graflo.ingest.StoreTarget;
import io.graflo.run.RunContext;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.spi.Address;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.source.SourceSplit;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A load as tasks receive it. */
record GraphJob(
        Manifest manifest,
        String target,
        Map<String, List<String>> files,
        Set<String> bound,
        @Nullable String datasets,
        boolean merge,
        boolean gzip,
        boolean dynamicEdges,
        long maxEdgesPerStep,
        IngestMode mode,
        TaskOptions options,
        List<String> unconverted)
        implements Serializable {

    static GraphJob of(IngestPlan plan, @Nullable String datasets, TaskOptions options) {
        Map<String, List<String>> files = new LinkedHashMap<>();
        plan.files()
                .forEach((resource, paths) ->
                        files.put(resource, paths.stream().map(Path::toString).toList()));
        return new GraphJob(
                plan.manifest(),
                plan.target(),
                files,
                Set.copyOf(plan.bound()),
                datasets,
                plan.merge(),
                plan.gzip(),
                plan.dynamicEdges(),
                plan.maxEdgesPerStep(),
                plan.mode(),
                options,
                List.of());
    }

    /** The same load, into a target that has unconverted digests of those vertex types. */
    GraphJob withUnconverted(Set<String> types) {
        return new GraphJob(
                manifest,
                target,
                files,
                bound,
                datasets,
                merge,
                gzip,
                dynamicEdges,
                maxEdgesPerStep,
                mode,
                options,
                List.copyOf(types));
    }

    IngestPlan plan() {
        Map<String, List<Path>> paths = new LinkedHashMap<>();
        files.forEach((resource, names) ->
                paths.put(resource, names.stream().map(Path::of).toList()));
        return new IngestPlan(
                manifest,
                target,
                paths,
                bound,
                Map.of(),
                null,
                datasets,
                merge,
                gzip,
                dynamicEdges,
                maxEdgesPerStep,
                mode);
    }

    GraphTypes types() {
        return new GraphTypes(manifest.schema());
    }

    StoreTarget connect() {
        return plan().open(types(), Path.of(options.directory()), options.environment(), null, false);
    }

    InputReader reader(String resource) {
        return new ResourceReader(this, resource);
    }

    /** Leaves out the target, which may hold a password. */
    @Override
    public String toString() {
        return "GraphJob[manifest=" + manifest.name() + "]";
    }

    private record ResourceReader(GraphJob job, String name) implements InputReader {
        @Override
        public Input input() {
            return job.manifest().resource(name).input();
        }

        @Override
        public Format format() {
            return job.manifest().resource(name).format();
        }

        @Override
        public List<SourceSplit> feeds(RunContext run) {
            if (job.datasets() != null && !Address.isUrl(job.datasets())) {
                // Or else this task would find no table there, and build its own.
                SparkCluster.requireShared(run.options().directory().resolve(job.datasets()));
            }
            DatasetFeeds stored = new DatasetFeeds(job.manifest(), run, job.datasets(), job.target());
            SparkCluster.atEndOfTask(stored::close);
            return job.plan().inputs(run, stored).getOrDefault(name, List.of());
        }
    }
}
