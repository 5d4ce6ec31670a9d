package io.graflo.ingest;

import io.graflo.ingest.lines.ClearedValues;
import io.graflo.ingest.lines.KeyHashSet;
import io.graflo.ingest.lines.LineBatch;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineDecoder;
import io.graflo.ingest.lines.LineMerger;
import io.graflo.ingest.lines.LineStore;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.Batch;
import io.graflo.spi.Cursors;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.Json;
import io.graflo.spi.RowDigests;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import io.graflo.spi.VertexQuery;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what a store held before the run as lines, so that it can be compared with the run's own. */
final class StoredGraphLines {
    /** For so few, it is not worth counting the stored rows. */
    private static final int FEW_KEYS = 1_000;

    /** The keys that are asked for are in memory. */
    private static final int MOST_KEYS = 100_000;

    /** A digest takes up to 80 bytes, on its way or in a set, and half of the heap must stay free. */
    private static final int HEAP_PER_DIGEST = 160;

    /** The digests of one type come in one piece. */
    private static final long MOST_DIGESTS = 20_000_000;

    /** Rows are not counted first if a rough bound takes no more than this part of the room. */
    private static final int ROUGH_SHARE = 4;

    private final GraphStore store;
    private final GraphTypes types;
    private final WorkerPool workers;
    private final Map<TypeName, Long> counts = new HashMap<>();
    private final Map<TypeName, RowDigests> digests = new LinkedHashMap<>();

    private long roomForDigests = Runtime.getRuntime().maxMemory() / HEAP_PER_DIGEST;
    private @Nullable Supplier<Map<TypeName, long[]>> reading;

    StoredGraphLines(GraphStore store, GraphTypes types, WorkerPool workers) {
        this.store = store;
        this.types = types;
        this.workers = workers;
    }

    /** Whether a store can be read so. */
    static boolean canRead(GraphStore store) {
        return store instanceof LineStore || store.reader() != null;
    }

    /** The key by which a stored vertex is asked for. */
    static String keyOf(Vertex vertex) {
        return GraphKeys.of(vertex.vertexSchema(), GraphKeys.fieldsOf(vertex.vertexSchema()), vertex.propertyMap());
    }

    private GraphReader reader() {
        return Objects.requireNonNull(store.reader());
    }

    /** How many there are of a type, which the manifest need not have. */
    long count(TypeName type) {
        return counts.computeIfAbsent(
                type, unused -> store instanceof LineStore lines ? lines.count(type) : reader().count(type));
    }

    /** Whether asking for that many keys is quicker than reading the whole type. */
    boolean prefersKeys(TypeName type, long keys) {
        return keys <= FEW_KEYS || (keys <= MOST_KEYS && keys <= count(type) / 4);
    }

    /** Gives all of a type, and some perhaps twice. */
    void all(TypeName type, Consumer<LineBuffer> each) {
        if (store instanceof LineStore lines) {
            lines.forEach(type, KeyHashSet.all(), each);
            return;
        }
        all(type, reader(), each);
    }

    private void all(TypeName type, GraphReader reader, Consumer<LineBuffer> each) {
        KeyedRowLines quick = KeyedRowLines.of(types, type);
        Stream<@Nullable Object[]> rows = quick == null ? null : reader.keyedRows(type, quick.names);
        if (quick != null && rows != null) {
            inBatches(rows, quick::encode, each);
        }
        if (quick == null || rows == null || quick.skipped) {
            encode(
                    type,
                    type instanceof EdgeName edge ? reader.edges(edge) : reader.vertices(types.vertex(type.toString())),
                    each);
        }
    }

    /** Whether the store keeps digests of a type's rows and the heap has room, so that the run reads them beside its sources. */
    boolean wantDigests(TypeName type) {
        RowDigests kept = store instanceof LineStore ? null : reader().digests(type);
        if (kept == null) {
            return false;
        }
        long most = kept.mostRows();
        long rows = most <= Math.min(MOST_DIGESTS, roomForDigests / ROUGH_SHARE) ? most : count(type);
        if (rows > Math.min(MOST_DIGESTS, roomForDigests)) {
            return false;
        }
        roomForDigests -= rows;
        digests.put(type, kept);
        return true;
    }

    /** Begins to read them, unless it has. */
    void startDigests() {
        if (reading == null) {
            reading = digests.isEmpty() ? Map::of : workers.start(this::readDigests);
        }
    }

    private Map<TypeName, long[]> readDigests() {
        Map<TypeName, long[]> read = new HashMap<>();
        digests.forEach((type, kept) -> read.put(type, kept.all()));
        return read;
    }

    /** Those of one of these types. They are given once. */
    long[] digests(TypeName type) {
        startDigests();
        Map<TypeName, long[]> read = Objects.requireNonNull(reading).get();
        reading = () -> read;
        long[] all = Objects.requireNonNull(read.remove(type));
        counts.put(type, (long) all.length);
        return all;
    }

    /** Waits for the digests, so that the store can be closed. */
    void close() {
        try {
            if (reading != null) {
                var unused = reading.get();
            }
        } catch (RunStoppedException e) {
            // A run that needed them has heard of it.
        }
    }

    /** Gives the rows at these positions of the {@link #digests}. */
    void withDigests(TypeName type, BitSet wanted, Consumer<LineBuffer> each) {
        if (!wanted.isEmpty()) {
            all(type, Objects.requireNonNull(digests.get(type)).only(wanted), each);
        }
    }

    /** The digests that these rows have as lines. */
    long[] digests(Batch.Part part) {
        List<?> rows = part.rows().stream()
                .map(row -> row instanceof Batch.EdgeRow edge
                        ? new GraphReader.StoredEdge(
                                edge.source().properties(), edge.target().properties(), edge.properties())
                        : row.properties())
                .toList();
        LineBuffer lines = encode(part.name(), rows).get(0);
        return IntStream.range(0, lines.count()).mapToLong(lines::digest).toArray();
    }

    /** How many stored rows have a property, as far as the guard on cleared values needs to know. Where digests have stood in for rows, only the store can tell. */
    long filled(TypeName type, String property, ClearedValues seen) {
        RowDigests kept = digests.get(type);
        return kept == null
                ? seen.heldAtMost(property, count(type))
                : kept.filled(property, 2 * seen.of(property) + GraphUpdate.MIN_ROWS);
    }

    /** Gives at least the vertices that have those keys, or the edges that have such a vertex at that end. */
    void some(TypeName type, GraphReader.End end, Set<String> keys, Consumer<LineBuffer> each) {
        if (keys.isEmpty()) {
            return;
        }
        if (store instanceof LineStore) {
            all(type, each);
        } else if (type instanceof EdgeName edge) {
            encode(
                    type,
                    reader().edges(
                                    edge,
                                    end,
                                    rows(end == GraphReader.End.SOURCE ? edge.source() : edge.target(), keys)),
                    each);
        } else {
            encode(type, reader().vertices(types.vertex(type.toString()), rows(type.toString(), keys)), each);
        }
    }

    /** Gives at least the vertices that match. The store must be started. */
    void find(VertexQuery query, Consumer<LineBuffer> each) {
        List<String> fields =
                query.type().properties().stream().map(Property::name).toList();
        VertexQuery whole = new VertexQuery(query.type(), query.by(), query.wanted(), fields);
        Cursors.<Map<String, Object>>inBatches(
                found -> store.find(whole, found),
                LineMerger.BATCH_LINES,
                rows -> encode(new VertexName(query.type().name()), rows).forEach(each));
    }

    private List<Batch.VertexRow> rows(String type, Set<String> keys) {
        LineDecoder decoder = new LineDecoder(types);
        return keys.stream()
                .map(key -> new Batch.VertexRow(
                        key,
                        decoder.vertex(type, (Map<?, ?>) Objects.requireNonNull(Json.parse(key)))
                                .propertyMap()))
                .toList();
    }

    private void encode(TypeName type, Stream<?> stored, Consumer<LineBuffer> each) {
        inBatches(stored, rows -> encode(type, rows), each);
    }

    /** The store is read on this thread, and the workers encode. */
    private <T> void inBatches(
            Stream<T> stored, Function<List<T>, List<LineBuffer>> encode, Consumer<LineBuffer> each) {
        try (stored) {
            Iterator<T> rest = stored.iterator();
            workers.<List<LineBuffer>>inOrder(
                    () -> {
                        List<T> rows = Cursors.take(rest, LineMerger.BATCH_LINES);
                        return rows.isEmpty() ? null : () -> encode.apply(rows);
                    },
                    batch -> batch.forEach(each));
        }
    }

    private List<LineBuffer> encode(TypeName type, List<?> rows) {
        LineBatch batch = new LineBatch(types);
        LineDecoder decoder = new LineDecoder(types);
        for (Object row : rows) {
            batch.startRecord();
            if (row instanceof GraphReader.StoredEdge edge && type instanceof EdgeName name) {
                batch.add(decoder.edge(name, types.edge(name), edge.source(), edge.target(), edge.properties()));
            } else {
                batch.add(decoder.vertex(type.toString(), (Map<?, ?>) row));
            }
        }
        return batch.lines();
    }
}
