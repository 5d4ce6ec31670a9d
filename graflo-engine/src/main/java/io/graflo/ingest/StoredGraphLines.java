package io.graflo.ingest;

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
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import io.graflo.spi.VertexQuery;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what a store held before the run as lines, so that it can be compared with the run's own. */
final class StoredGraphLines {
    /** For so few, it is not worth counting the stored rows. */
    private static final int FEW_KEYS = 1_000;

    /** The keys that are asked for are in memory. */
    private static final int MOST_KEYS = 100_000;

    private final GraphStore store;
    private final GraphTypes types;
    private final WorkerPool workers;
    private final Map<TypeName, Long> counts = new HashMap<>();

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
        KeyedRowLines quick = KeyedRowLines.of(types, type);
        Stream<@Nullable Object[]> rows = quick == null ? null : reader().keyedRows(type, quick.others);
        if (quick != null && rows != null) {
            inBatches(rows, quick::encode, each);
        }
        if (quick == null || rows == null || quick.skipped) {
            encode(
                    type,
                    type instanceof EdgeName edge
                            ? reader().edges(edge)
                            : reader().vertices(types.vertex(type.toString())),
                    each);
        }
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
