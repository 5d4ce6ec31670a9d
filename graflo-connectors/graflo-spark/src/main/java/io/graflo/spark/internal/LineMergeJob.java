package io.graflo.spark.internal;

import io.graflo.ingest.lines.EffectCounts;
import io.graflo.ingest.lines.KeyHash;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineMerger;
import io.graflo.ingest.lines.MergeTable;
import io.graflo.ingest.lines.PackedLines;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.Cursors;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.util.CollectionAccumulator;
import org.jspecify.annotations.Nullable;

/**
 * Merges lines by key. Their sizes are known by now, so each type gets as many buckets as it takes for one to fit in a
 * task's memory. Small types share a task.
 */
final class LineMergeJob {
    /** A type, and the address of each of its buckets. Their number is the type's place among all. */
    private record Route(
            TypeName type, List<Property> properties, boolean updates, List<String> unions, List<Long> buckets)
            implements Serializable {}

    /** What the merge of one bucket found. */
    private record Finding(TypeName type, int partition, EffectCounts effects, ValueConflicts conflicts)
            implements Serializable {}

    private LineMergeJob() {}

    /** Where tasks leave what they find. A task that runs twice is counted once. */
    static CollectionAccumulator<byte[]> conflicts(SparkCluster cluster) {
        return cluster.tasks(List.<String>of(), String.class).context().collectionAccumulator();
    }

    /** Once the merged lines have been used, adds the conflicts that were left there, and gives the effects on each type. */
    static Map<TypeName, EffectCounts> findings(CollectionAccumulator<byte[]> found, ValueConflicts all) {
        Map<TypeName, EffectCounts> effects = new HashMap<>();
        Set<List<Object>> buckets = new HashSet<>();
        for (byte[] bytes : found.value()) {
            Finding finding = JavaSerialization.read(bytes, Finding.class);
            if (buckets.add(List.of(finding.type(), finding.partition()))) {
                all.addAll(finding.conflicts());
                effects.computeIfAbsent(finding.type(), type -> new EffectCounts())
                        .addAll(finding.effects());
            }
        }
        return effects;
    }

    /** Each vertex and edge of the wanted types once, where later layers merge into earlier ones. */
    static JavaRDD<LineBuffer> of(
            SparkCluster cluster,
            GraphTypes types,
            List<LoadLayer> layers,
            Predicate<TypeName> wanted,
            @Nullable CollectionAccumulator<byte[]> found) {
        Map<TypeName, TypeVolume> volumes = LoadLayer.volumes(layers);
        volumes.keySet().removeIf(wanted.negate());
        long share = cluster.share(
                volumes.values().stream().mapToLong(TypeVolume::bytes).sum());
        Map<TypeName, Route> routes = new LinkedHashMap<>();
        int partition = 0;
        long filled = 0;
        for (Map.Entry<TypeName, TypeVolume> type : volumes.entrySet()) {
            long count = type.getValue().bytes() / share + 1;
            long size = type.getValue().bytes() / count;
            List<Long> buckets = new ArrayList<>();
            while (buckets.size() < count) {
                if (filled > 0 && (filled + size > share || !buckets.isEmpty())) {
                    partition++;
                    filled = 0;
                }
                filled += size + 1;
                buckets.add(OrderedShuffle.address(partition, routes.size()));
            }
            TypeName name = type.getKey();
            routes.put(
                    name,
                    new Route(name, type.getValue().properties(), types.updates(name), types.unions(name), buckets));
        }
        List<Route> numbered = List.copyOf(routes.values());
        JavaRDD<TypeLines> lines = cluster.join(layers.stream()
                .filter(layer ->
                        !Collections.disjoint(LoadLayer.volumes(List.of(layer)).keySet(), routes.keySet()))
                .map(LoadLayer::lines)
                .toList());
        return OrderedShuffle.send(
                        OrderedShuffle.pack(
                                lines, (packed, buffers) -> spread(packed, routes.get(packed.type), buffers)),
                        partition + 1)
                .flatMap(bucket -> merge(numbered.get(bucket.number()), bucket.parcels(), found));
    }

    private static long spread(TypeLines packed, @Nullable Route route, Function<Long, JsonBuffer> buffers) {
        if (route == null) {
            return 0;
        }
        LineBuffer lines = packed.lines(route.properties());
        JsonBuffer[] found = new JsonBuffer[route.buckets().size()];
        for (int line = 0; line < lines.count(); line++) {
            long hash = lines.hash(line);
            int bucket = (int) ((hash * found.length) >>> KeyHash.BITS);
            if (found[bucket] == null) {
                found[bucket] = buffers.apply(route.buckets().get(bucket));
            }
            PackedLines.pack(lines, line, hash, found[bucket]);
        }
        return packed.bytes.length;
    }

    private static Iterator<LineBuffer> merge(
            Route route, Iterator<byte[]> parcels, @Nullable CollectionAccumulator<byte[]> found) {
        MergeTable table = new MergeTable(route.type(), route.updates(), route.unions());
        parcels.forEachRemaining(bytes -> table.add(bytes, 0, bytes.length));
        if (found != null) {
            EffectCounts effects = new EffectCounts();
            IntStream.range(0, table.size()).forEach(entry -> effects.add(table.effect(entry), 1));
            found.add(JavaSerialization.write(
                    new Finding(route.type(), TaskContext.getPartitionId(), effects, table.conflicts())));
        }
        int[] given = {0};
        return Cursors.iterator(() -> {
            int from = given[0];
            given[0] = Math.min(table.size(), from + LineMerger.BATCH_LINES);
            return from == given[0] ? null : table.results(route.properties(), from, given[0], entry -> true);
        });
    }
}
