package io.graflo.spark.internal;

import io.graflo.ingest.EndSearch;
import io.graflo.ingest.WaitingParcel;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineDecoder;
import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.runtime.Vertex;
import io.graflo.spi.Cursors;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.io.Serial;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.spark.api.java.JavaRDD;

/**
 * Finds the ends of waiting edges. Each parcel of edges asks for the keys that it needs, one shuffle brings those
 * questions to the vertices with the same keys, and a second takes the matches back. What to make of none or of several
 * is then up to the local engine's code.
 */
final class EndJoin implements Serializable {
    @Serial
    private static final long serialVersionUID = 1L;

    private final GraphJob job;

    @SuppressWarnings("serial") // It is an immutable list.
    private final List<EndSearch> searches;

    private final int partitions;

    /** A parcel, and the address at which it awaits its matches. */
    private record Asking(long address, WaitingParcel parcel) {}

    private EndJoin(GraphJob job, List<EndSearch> searches, int partitions) {
        this.job = job;
        this.searches = searches;
        this.partitions = partitions;
    }

    /** Resolves the edges that wait in some layers against the target's vertices and those of the run so far. */
    static LoadLayer resolve(
            SparkCluster cluster,
            GraphJob job,
            GraphDestination target,
            List<LoadLayer> loaded,
            List<LoadLayer> waiting) {
        List<EndSearch> searches = searches(waiting);
        Map<TypeName, Set<String>> fields = new LinkedHashMap<>();
        for (EndSearch search : searches) {
            fields.computeIfAbsent(new VertexName(search.type()), unused -> new LinkedHashSet<>())
                    .addAll(search.neededFields(job.types().vertex(search.type())));
        }
        List<LoadLayer> layers = new ArrayList<>(List.of(target.vertices(fields)));
        layers.addAll(loaded);
        Map<TypeName, TypeVolume> volumes = LoadLayer.volumes(layers);
        long bytes = waiting.stream().mapToLong(LoadLayer::waitingBytes).sum();
        for (EndSearch search : searches) {
            TypeVolume vertices = volumes.get(new VertexName(search.type()));
            bytes += vertices == null ? 0 : 2 * vertices.bytes();
        }
        return new EndJoin(job, searches, (int) (bytes / cluster.share(bytes) + 1))
                .run(
                        cluster,
                        LineMergeJob.of(cluster, job.types(), layers, fields::containsKey, null),
                        cluster.join(waiting.stream().map(LoadLayer::waiting).toList()));
    }

    static List<EndSearch> searches(List<LoadLayer> waiting) {
        return waiting.stream()
                .flatMap(layer -> layer.reports().stream())
                .flatMap(report -> report.searches().stream())
                .distinct()
                .toList();
    }

    private LoadLayer run(SparkCluster cluster, JavaRDD<LineBuffer> vertices, JavaRDD<WaitingParcel> parcels) {
        JavaRDD<Asking> asking = parcels.mapPartitionsWithIndex(EndJoin::addressed, false);
        JavaRDD<OrderedShuffle.Group> byKey = OrderedShuffle.send(
                OrderedShuffle.pack(vertices, this::offer).union(OrderedShuffle.pack(asking, this::ask)), partitions);
        JavaRDD<OrderedShuffle.Group> byParcel = OrderedShuffle.send(
                asking.map(one -> new OrderedShuffle.Parcel(one.address(), JavaSerialization.write(one.parcel())))
                        .union(OrderedShuffle.pack(byKey, EndJoin::answer)),
                parcels.getNumPartitions());
        return LoadLayer.of(cluster, byParcel, this::finish);
    }

    private static Iterator<Asking> addressed(int partition, Iterator<WaitingParcel> parcels) {
        int[] number = {0};
        return Cursors.iterator(() ->
                parcels.hasNext() ? new Asking(OrderedShuffle.address(partition, number[0]++), parcels.next()) : null);
    }

    /** Sends each vertex to its key for each search, as text that holds its type and what finding it takes. */
    private long offer(LineBuffer lines, Function<Long, JsonBuffer> buffers) {
        GraphTypes types = job.types();
        long sent = 0;
        for (EndSearch search : searches) {
            if (lines.type().equals(new VertexName(search.type()))) {

                List<String> fields = searches.stream()
                        .filter(other -> other.type().equals(search.type()))
                        .flatMap(other -> other.neededFields(types.vertex(other.type())).stream())
                        .distinct()
                        .toList();
                for (Object value : lines.values(types)) {
                    Vertex vertex = (Vertex) value;
                    if (search.canFind(vertex)) {
                        String text = JsonBuffer.text(List.of(search.type(), vertex.keyMap(fields)));
                        sent += send(searches.indexOf(search) + search.keyOf(vertex), text, buffers);
                    }
                }
            }
        }
        return sent;
    }

    /** Sends the parcel's address to each key that it needs, once. */
    private long ask(Asking asking, Function<Long, JsonBuffer> buffers) {

        Set<String> wanted = new LinkedHashSet<>();
        asking.parcel()
                .forEachEnd(job.types(), (search, end) -> wanted.add(searches.indexOf(search) + search.keyOf(end)));
        long sent = 0;
        for (String key : wanted) {
            sent += send(key, asking.address(), buffers);
        }
        return sent;
    }

    private int send(String key, Object message, Function<Long, JsonBuffer> buffers) {
        return append(
                List.of(key, message),
                buffers.apply(OrderedShuffle.address(Math.floorMod(key.hashCode(), partitions), 0)));
    }

    private static int append(Object value, JsonBuffer out) {
        int before = out.length();
        out.value(value);
        return out.length() - before;
    }

    /** All vertices of a group come before its questions, as they were sent first. */
    private static long answer(OrderedShuffle.Group group, Function<Long, JsonBuffer> buffers) {
        Map<Object, List<String>> vertices = new HashMap<>();
        long[] sent = {0};
        group.parcels()
                .forEachRemaining(bytes -> JsonValues.parseAll(bytes, bytes.length, message -> {
                    List<?> parts = (List<?>) message;
                    if (parts.get(1) instanceof Long address) {
                        for (String vertex : vertices.getOrDefault(parts.get(0), List.of())) {
                            sent[0] += append(vertex, buffers.apply(address));
                        }
                    } else {
                        vertices.computeIfAbsent(parts.get(0), key -> new ArrayList<>(1))
                                .add((String) parts.get(1));
                    }
                }));
        return sent[0];
    }

    /** A group is a parcel and then its matches, among which a vertex that two searches found is twice. */
    private LoadTask.Report finish(Iterator<OrderedShuffle.Group> groups, TaskOutput out) {
        LineDecoder decoder = new LineDecoder(job.types());
        return LoadTask.of(
                job,
                out,
                share -> groups.forEachRemaining(group -> {
                    WaitingParcel parcel =
                            JavaSerialization.read(group.parcels().next(), WaitingParcel.class);
                    Set<Object> distinct = new LinkedHashSet<>();
                    group.parcels().forEachRemaining(bytes -> JsonValues.parseAll(bytes, bytes.length, distinct::add));
                    List<Vertex> matches = new ArrayList<>();
                    for (Object text : distinct) {
                        byte[] json = ((String) text).getBytes(StandardCharsets.UTF_8);
                        JsonValues.parseAll(json, json.length, vertex -> {
                            List<?> parts = (List<?>) vertex;
                            matches.add(decoder.vertex((String) parts.get(0), (Map<?, ?>) parts.get(1)));
                        });
                    }
                    share.resolve(parcel, matches);
                }));
    }
}
