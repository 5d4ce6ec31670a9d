package io.graflo.spark.internal;

import io.graflo.files.directory.ChunkAppender;
import io.graflo.files.directory.ChunkReader;
import io.graflo.files.directory.GraphDirectory;
import io.graflo.ingest.LoadNumber;
import io.graflo.ingest.TypeOutcome;
import io.graflo.ingest.keys.GraphKeyGuard;
import io.graflo.ingest.keys.KeySpellings;
import io.graflo.ingest.lines.EffectCounts;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.CollectionAccumulator;

/**
 * A graph directory that the driver locks and commits, and tasks read and write. Each attempt of a task writes files of
 * its own, and only those of the attempts that Spark accepted are committed.
 */
final class ToDirectory implements GraphDestination {
    private static final int CHUNKS_PER_TASK = 8;

    private record Stored(TypeName type, List<String> chunks) implements Serializable {}

    private record Written(TypeName type, List<String> chunks, long lines) implements Serializable {}

    private final SparkCluster cluster;
    private final GraphJob job;
    private final GraphDirectory directory;
    private final GraphKeyGuard keys;

    ToDirectory(SparkCluster cluster, GraphJob job) {
        this.cluster = cluster;
        this.job = job;
        SparkCluster.refuseBucket(job.target());
        directory = GraphDirectory.open(Path.of(job.options().directory()).resolve(job.target()), job.types());
        try {
            keys = GraphKeyGuard.open(job.types(), directory.catalog(), directory::checkTypes);
        } catch (RuntimeException e) {
            directory.close();
            throw e;
        }
    }

    @Override
    public LoadLayer vertices(Map<TypeName, Set<String>> fields) {
        return stored(cluster, job, tasks(fields.keySet()));
    }

    private List<Stored> tasks(Set<TypeName> types) {
        List<Stored> tasks = new ArrayList<>();
        for (TypeName type : types) {
            List<String> chunks =
                    directory.chunks(type).stream().map(Path::toString).toList();
            for (int from = 0; from < chunks.size(); from += CHUNKS_PER_TASK) {
                tasks.add(new Stored(
                        type, List.copyOf(chunks.subList(from, Math.min(chunks.size(), from + CHUNKS_PER_TASK)))));
            }
        }
        return tasks;
    }

    private static LoadLayer stored(SparkCluster cluster, GraphJob job, List<Stored> tasks) {
        return LoadLayer.of(
                cluster,
                cluster.tasks(tasks, Stored.class),
                (task, out) -> LoadTask.of(job, out, share -> {
                    GraphTypes types = job.types();
                    Stored stored = task.next();
                    for (String chunk : stored.chunks()) {
                        out.attempt(() -> share.add(ChunkReader.lines(types, stored.type(), Path.of(chunk))));
                    }
                }));
    }

    @Override
    public LoadNumber loadNumber() {
        return new LoadNumber(Long.parseLong(directory.checkpoints().getOrDefault(GraphStore.LAST_LOAD, "0")));
    }

    @Override
    public Set<String> unconverted() {
        return keys.unconverted();
    }

    @Override
    public Map<TypeName, TypeOutcome> write(
            List<LoadLayer> layers,
            KeySpellings spellings,
            long lost,
            boolean failed,
            ValueConflicts conflicts,
            Consumer<String> notes) {
        keys.admit(spellings, "");
        CollectionAccumulator<byte[]> found = LineMergeJob.conflicts(cluster);
        Set<TypeName> types = LoadLayer.volumes(layers).keySet();
        JavaRDD<LineBuffer> lines;
        if (job.merge()) {
            List<LoadLayer> all = new ArrayList<>(List.of(stored(cluster, job, tasks(types))));
            all.addAll(layers);
            lines = LineMergeJob.of(cluster, job.types(), all, type -> true, found);
        } else {
            lines = cluster.join(layers.stream().map(LoadLayer::lines).toList()).map(packed -> packed.lines(List.of()));
        }
        String stem = directory.stage(job.gzip()).toString();
        GraphJob sent = job;
        Map<TypeName, List<Path>> chunks = new LinkedHashMap<>();
        Map<TypeName, Long> counts = new HashMap<>();
        for (byte[] bytes :
                lines.mapPartitions(part -> stage(part, Path.of(stem), sent)).collect()) {
            Written written = JavaSerialization.read(bytes, Written.class);
            chunks.computeIfAbsent(written.type(), type -> new ArrayList<>())
                    .addAll(written.chunks().stream().map(Path::of).toList());
            counts.merge(written.type(), written.lines(), Long::sum);
        }
        List<GraphDirectory.Change> changes = new ArrayList<>();
        counts.forEach((type, count) -> changes.add(new GraphDirectory.Change(
                type,
                Objects.requireNonNull(chunks.get(type)),
                job.merge() ? directory.chunks(type) : List.of(),
                count + (job.merge() ? 0 : directory.count(type)))));
        loadNumber()
                .advance(
                        job.mode(),
                        failed,
                        number -> directory.checkpoints().put(GraphStore.LAST_LOAD, Long.toString(number)));
        directory.commit(changes);
        Map<TypeName, EffectCounts> effects = LineMergeJob.findings(found, conflicts);
        keys.notes().forEach(notes);
        directory.notes().forEach(notes);
        Map<TypeName, TypeOutcome> outcomes = new HashMap<>();
        for (TypeName type : counts.keySet()) {
            EffectCounts own = effects.get(type);
            outcomes.put(type, new TypeOutcome(directory.count(type), own == null ? null : own.changes()));
        }
        return outcomes;
    }

    /** Writes chunks beside the stem, with names that end like its own. */
    private static Iterator<byte[]> stage(Iterator<LineBuffer> lines, Path stem, GraphJob job) {
        SparkCluster.requireShared(stem.resolveSibling(""));
        long attempt = TaskContext.get().taskAttemptId();
        int[] files = {0};
        try (ChunkAppender appender = new ChunkAppender(
                () -> stem.resolveSibling(attempt + "-" + files[0]++ + "-" + stem.getFileName()),
                job.gzip(),
                job.merge() ? job.types() : null)) {
            lines.forEachRemaining(batch -> appender.prepare(List.of(batch)).run());
            return appender.changes().stream()
                    .map(change -> JavaSerialization.write(new Written(
                            change.type(),
                            change.chunks().stream().map(Path::toString).toList(),
                            change.lines())))
                    .iterator();
        }
    }

    @Override
    public void close() {
        directory.close();
    }
}
