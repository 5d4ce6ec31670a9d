package io.graflo.spark.internal;

import io.graflo.ingest.LoadNumber;
import io.graflo.ingest.StoreTarget;
import io.graflo.ingest.TypeOutcome;
import io.graflo.ingest.keys.KeySpellings;
import io.graflo.ingest.lines.LineBatch;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Vertex;
import io.graflo.spi.Cursors;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.CollectionAccumulator;
import org.jspecify.annotations.Nullable;

/**
 * A database, or a directory that is mirrored. A store admits one writer, so all tasks merge, and then one task gives it
 * each vertex and then each edge once. Writing them again changes nothing, which makes that task safe to retry.
 */
final class ToOneWriter implements GraphDestination {
    private static final int SCAN_BATCH = 10_000;
    private static final long VERTICES = OrderedShuffle.address(0, 0);
    private static final long EDGES = OrderedShuffle.address(0, 1);

    private record Scan(TypeName type, List<String> fields) implements Serializable {}

    private record Written(
            Map<TypeName, TypeOutcome> counts,
            List<String> notes,
            @Nullable String refusal) implements Serializable {}

    private final SparkCluster cluster;
    private final GraphJob job;
    private final Set<String> unconverted;
    private final LoadNumber loadNumber;

    /** Connects once, so that a wrong address or a changed key stops the run before anything is read. */
    ToOneWriter(SparkCluster cluster, GraphJob job) {
        this.cluster = cluster;
        this.job = job;
        try (StoreTarget store = job.connect()) {
            unconverted = store.unconverted();
            loadNumber = store.loadNumber();
        }
    }

    @Override
    public LoadNumber loadNumber() {
        return loadNumber;
    }

    @Override
    public Set<String> unconverted() {
        return unconverted;
    }

    @Override
    public LoadLayer vertices(Map<TypeName, Set<String>> fields) {
        List<Scan> scans = new ArrayList<>();
        fields.forEach((type, names) -> scans.add(new Scan(type, List.copyOf(names))));
        return scanned(cluster, job, scans);
    }

    private static LoadLayer scanned(SparkCluster cluster, GraphJob job, List<Scan> scans) {
        return LoadLayer.of(
                cluster,
                cluster.tasks(scans, Scan.class).coalesce(1),
                (all, out) -> LoadTask.of(job, out, share -> {
                    try (StoreTarget store = job.connect()) {
                        all.forEachRemaining(scan -> scan(store, job.types(), scan, share));
                    }
                }));
    }

    private static void scan(StoreTarget store, GraphTypes types, Scan scan, LoadTask share) {
        Cursors.<Vertex>inBatches(
                found -> store.scan(types.vertex(scan.type().toString()), scan.fields(), found),
                SCAN_BATCH,
                vertices -> {
                    LineBatch batch = new LineBatch(types);
                    vertices.forEach(batch::add);
                    share.add(batch.lines());
                });
    }

    @Override
    public Map<TypeName, TypeOutcome> write(
            List<LoadLayer> layers,
            KeySpellings spellings,
            long lost,
            boolean failed,
            ValueConflicts conflicts,
            Consumer<String> notes) {
        CollectionAccumulator<byte[]> found = LineMergeJob.conflicts(cluster);
        JavaRDD<LineBuffer> all = LineMergeJob.of(cluster, job.types(), layers, type -> true, found);
        JavaRDD<OrderedShuffle.Parcel> merged = all.map(lines -> new OrderedShuffle.Parcel(
                lines.type() instanceof VertexName ? VERTICES : EDGES,
                JavaSerialization.write(new TypeLines(lines, new JsonBuffer()))));
        Written written = store(
                job,
                loadNumber.stored(),
                LoadLayer.volumes(layers),
                spellings,
                lost,
                failed,
                OrderedShuffle.send(merged, 1)
                        .flatMap(OrderedShuffle.Group::parcels)
                        .map(bytes -> JavaSerialization.read(bytes, TypeLines.class)));
        if (written.refusal() != null) {
            throw new RunStoppedException(written.refusal());
        }
        LineMergeJob.findings(found, conflicts);
        written.notes().forEach(notes);
        return written.counts();
    }

    private static Written store(
            GraphJob job,
            long lastLoad,
            Map<TypeName, TypeVolume> volumes,
            KeySpellings spellings,
            long lost,
            boolean failed,
            JavaRDD<TypeLines> merged) {
        JavaRDD<byte[]> writer = merged.mapPartitions(batches -> {
            if (!job.plan().toDatabase()) {
                SparkCluster.requireShared(Path.of(job.options().directory()));
            }
            Written written;
            try (StoreTarget store = job.connect()) {
                store.continueFrom(new LoadNumber(lastLoad));
                boolean refuses = true;
                try {
                    store.admit(spellings, "");
                    refuses = false;
                    batches.forEachRemaining(packed -> store.prepare(
                                    List.of(packed.lines(Objects.requireNonNull(volumes.get(packed.type))
                                            .properties())))
                            .run());
                    refuses = job.mode().mirror();
                    List<String> notes = new ArrayList<>();
                    written = new Written(store.commit(Map.of(), lost, failed, notes::add), notes, null);
                } catch (RunStoppedException e) {
                    if (!refuses) {
                        throw e;
                    }
                    // Another attempt would end the same.
                    written = new Written(Map.of(), List.of(), e.getMessage());
                }
            }
            return List.of(JavaSerialization.write(written)).iterator();
        });
        return JavaSerialization.read(writer.collect().get(0), Written.class);
    }

    @Override
    public void close() {
        // Only tasks stay connected.
    }
}
