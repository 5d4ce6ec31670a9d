package io.graflo.ingest;

import io.graflo.graph.GraphTypes;
import io.graflo.graph.LineDecoder;
import io.graflo.json.JsonValues;
import io.graflo.runtime.Vertex;
import java.io.Serial;
import java.io.Serializable;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Consecutive edges whose ends must be found, on their way to the part of a load that has the vertices. */
public final class WaitingParcel implements Serializable {
    static final int BYTES = 1 << 20;

    @Serial
    private static final long serialVersionUID = 1L;

    @SuppressWarnings("serial") // It is an immutable list.
    final List<WaitingEdges.Kind> kinds;

    final byte[] text;

    /** A way to find vertices: their type, and the properties that must match. */
    public record Search(String type, List<String> fields) implements Serializable {
        /** Whether the vertex has the values to be found by. */
        public boolean canFind(Vertex vertex) {
            return EndIndex.isComplete(vertex.vertexSchema(), fields, vertex);
        }
    }

    WaitingParcel(List<WaitingEdges.Kind> kinds, byte[] text) {
        this.kinds = kinds;
        this.text = text;
    }

    /** Its size in bytes. */
    public int size() {
        return text.length;
    }

    /** The searches that its edges can need. */
    public Set<Search> searches() {
        Set<Search> searches = new LinkedHashSet<>();
        for (WaitingEdges.Kind kind : kinds) {
            forEachSearch(kind, (search, end) -> searches.add(search));
        }
        return searches;
    }

    /** Gives each end that must be found, as a vertex with only the properties of its search. */
    public void forEachEnd(GraphTypes types, BiConsumer<Search, Vertex> each) {
        LineDecoder decoder = new LineDecoder(types);
        JsonValues.parseAll(text, text.length, line -> {
            List<?> parts = (List<?>) line;
            forEachSearch(
                    kinds.get(((Long) parts.get(0)).intValue()),
                    (search, end) -> each.accept(search, decoder.vertex(search.type(), (Map<?, ?>) parts.get(end))));
        });
    }

    /** With each search comes the place of its end in an edge's array. */
    private static void forEachSearch(WaitingEdges.Kind kind, BiConsumer<Search, Integer> each) {
        if (kind.source() != null) {
            each.accept(new Search(kind.name().source(), kind.source().fields()), 1);
        }
        if (kind.target() != null) {
            each.accept(new Search(kind.name().target(), kind.target().fields()), 2);
        }
    }
}
