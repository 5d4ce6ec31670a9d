package io.graflo.ingest;

import io.graflo.graph.GraphTarget;
import io.graflo.graph.GraphTypes;
import io.graflo.graph.Keys;
import io.graflo.graph.LineBatch;
import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.run.Run;
import io.graflo.run.Tally;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.EdgeName;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Edges with an end that has to be found among stored vertices. They wait on disk until their resource's vertices are
 * all stored, so that neither chunks nor threads decide what they find. An end that is given by its identity can also
 * be a vertex of a later resource, so such an edge waits on until the run ends.
 */
final class WaitingEdges implements AutoCloseable {
    /** What many edges have in common. A null lookup stands for an end that is known to be stored. */
    record Kind(
            EdgeName name,
            EdgeType descriptor,
            @Nullable Lookup source,
            @Nullable Lookup target) implements Serializable {}

    private final GraphTypes types;
    private final List<Kind> kinds = new ArrayList<>();
    private final Map<Kind, Integer> numbers = new HashMap<>();
    private Spool spool = new Spool();

    /** How many of each kind are in the spool. */
    private Map<Integer, Long> counts = new HashMap<>();

    WaitingEdges(GraphTypes types) {
        this.types = types;
    }

    /** Takes over edges from another part of the load. */
    WaitingEdges(GraphTypes types, WaitingParcel parcel) {
        this(types);
        for (Kind kind : parcel.kinds) {
            counts.put(numberOf(kind), 0L);
        }
        spool.add(parcel.text, parcel.text.length);
    }

    /** Gives the edges away, in order. They still count as waiting. */
    void handOver(Consumer<WaitingParcel> parcels) {
        JsonBuffer text = new JsonBuffer();
        for (byte[] page = spool.take(); page != null; page = spool.take()) {
            text.raw(page, 0, page.length);
            if (text.length() >= WaitingParcel.BYTES || spool.isEmpty()) {
                parcels.accept(new WaitingParcel(List.copyOf(kinds), text.toBytes()));
                text.clear();
            }
        }
    }

    static Lookup byIdentity(VertexType type) {
        return new Lookup(type.identity().fields(), Lookup.OnAmbiguous.ALL);
    }

    private synchronized int numberOf(Kind kind) {
        return numbers.computeIfAbsent(kind, unused -> {
            kinds.add(kind);
            return kinds.size() - 1;
        });
    }

    Page newPage() {
        return new Page();
    }

    void add(Page page) {
        if (page.text.length() > 0) {
            spool.add(page.text.bytes(), page.text.length());
            page.counts.forEach((kind, count) -> counts.merge(kind, count, Long::sum));
        }
    }

    /** Stores the edges whose ends are found, page by page, through what {@code storing} gives for each batch. */
    void resolve(GraphTarget target, Run run, BiFunction<BatchCounts, LineBatch, Runnable> storing) {
        if (spool.isEmpty()) {
            return;
        }
        run.progress("finding the ends of edges", -1);
        Map<List<Object>, EndIndex> indexes = new HashMap<>();
        for (int number : counts.keySet()) {
            Kind kind = kinds.get(number);
            index(target, kind.name().source(), kind.source(), indexes);
            index(target, kind.name().target(), kind.target(), indexes);
        }
        List<Kind> known = List.copyOf(kinds);
        try (Spool full = spool) {
            spool = new Spool();
            counts = new HashMap<>();
            run.workers()
                    .<Runnable>inOrder(
                            () -> {
                                byte[] page = full.take();
                                return page == null ? null : () -> resolve(page, known, indexes, storing);
                            },
                            Runnable::run);
        }
    }

    private void index(GraphTarget target, String type, @Nullable Lookup lookup, Map<List<Object>, EndIndex> indexes) {
        if (lookup != null) {
            indexes.computeIfAbsent(
                    List.of(type, lookup.fields()), key -> new EndIndex(target, types.vertex(type), lookup.fields()));
        }
    }

    private Runnable resolve(
            byte[] page,
            List<Kind> known,
            Map<List<Object>, EndIndex> indexes,
            BiFunction<BatchCounts, LineBatch, Runnable> storing) {
        LineBatch batch = new LineBatch(types, null);
        BatchCounts dropped = new BatchCounts();
        Page later = new Page();
        EdgeResolver resolver = new EdgeResolver(types, indexes, batch, dropped, later);
        JsonValues.parseAll(page, page.length, line -> {
            List<?> parts = (List<?>) line;
            Kind kind = known.get(((Long) parts.get(0)).intValue());
            resolver.resolve(kind, (Map<?, ?>) parts.get(1), (Map<?, ?>) parts.get(2), (Map<?, ?>) parts.get(3));
        });
        Runnable store = storing.apply(dropped, batch);
        return () -> {
            store.run();
            add(later);
        };
    }

    /** Counts the edges that still wait. */
    void giveUp(Tally tally) {
        counts.forEach(
                (kind, count) -> tally.dropped("edge " + kinds.get(kind).name() + ": " + EdgeResolver.NO_MATCH, count));
    }

    @Override
    public void close() {
        spool.close();
    }

    /** The waiting edges of one batch, each as a JSON array of its kind's number, its two keys and its properties. */
    final class Page {
        private final JsonBuffer text = new JsonBuffer();
        private final Map<Integer, Long> counts = new HashMap<>();
        private final Map<List<String>, Keys> keys = new HashMap<>();
        private @Nullable Kind last;
        private int lastNumber;

        void add(EdgeName name, Edge edge, @Nullable Lookup source, @Nullable Lookup target) {
            Kind kind = new Kind(name, edge.edgeSchema(), source, target);
            if (!kind.equals(last)) {
                last = kind;
                lastNumber = numberOf(kind);
            }
            counts.merge(lastNumber, 1L, Long::sum);
            text.raw('[');
            text.value((long) lastNumber);
            writeEnd(edge.sourceVertex(), source);
            writeEnd(edge.targetVertex(), target);
            text.raw(',');
            text.value(edge.propertyMap());
            text.raw(']');
        }

        private void writeEnd(Vertex end, @Nullable Lookup lookup) {
            text.raw(',');
            List<String> fields = lookup == null ? end.vertexSchema().identity().fields() : lookup.fields();
            keys.computeIfAbsent(fields, Keys::new).write(end, text);
        }
    }
}
