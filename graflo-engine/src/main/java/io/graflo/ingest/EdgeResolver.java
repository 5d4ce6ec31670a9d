package io.graflo.ingest;

import io.graflo.ingest.lines.LineBatch;
import io.graflo.ingest.lines.LineDecoder;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Lookup;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the ends of the waiting edges of one page, and adds an edge for each pair found. */
final class EdgeResolver {

    private final Map<EndSearch, EndIndex> indexes;
    private final LineDecoder decoder;
    private final LineBatch batch;
    private final BatchCounts counts;
    private final WaitingPageWriter later;
    private long edges;

    EdgeResolver(
            GraphTypes types,
            Map<EndSearch, EndIndex> indexes,
            LineBatch batch,
            BatchCounts counts,
            WaitingPageWriter later) {
        this.indexes = indexes;
        this.batch = batch;
        this.counts = counts;
        this.later = later;
        decoder = new LineDecoder(types);
    }

    /** How many edges it has made. */
    long edges() {
        return edges;
    }

    void resolve(WaitingPage page, WaitingPage.Entry entry) {
        WaitingEdges.Kind kind = entry.kind();
        EdgeName name = kind.name();
        Vertex source = decoder.vertex(name.source(), entry.source());
        Vertex target = decoder.vertex(name.target(), entry.target());
        Found sources = find(page, entry, source, kind.source());
        Found targets = find(page, entry, target, kind.target());
        String refusal = sources.refusal() != null ? sources.refusal() : targets.refusal();
        if (refusal != null) {
            counts.dropped(name, refusal);
            return;
        }
        edges += (long) sources.vertices().size() * targets.vertices().size();
        for (Vertex from : sources.vertices()) {
            for (Vertex to : targets.vertices()) {
                Edge edge = decoder.edge(name, kind.descriptor(), from, to, entry.properties());
                if (sources.notYet() || targets.notYet()) {
                    later.add(
                            new WaitingEdges.Kind(
                                    name,
                                    edge.edgeSchema(),
                                    sources.notYet() ? kind.source() : null,
                                    targets.notYet() ? kind.target() : null,
                                    kind.role(),
                                    kind.ruled()),
                            edge);
                } else if (kind.ruled()) {
                    counts.ruled.add(page.ruled(entry, edge));
                } else {
                    batch.role(kind.role());
                    batch.add(edge);
                }
            }
        }
    }

    /**
     * What an end stands for.
     *
     * @param notYet whether the one vertex is the end itself, which matches nothing so far
     * @param refusal why there is no edge, if there is none
     */
    private record Found(
            List<Vertex> vertices, boolean notYet, @Nullable String refusal) {
        static Found none(String refusal) {
            return new Found(List.of(), false, refusal);
        }

        static Found of(List<Vertex> vertices) {
            return new Found(vertices, false, null);
        }
    }

    private Found find(WaitingPage page, WaitingPage.Entry entry, Vertex end, @Nullable Lookup lookup) {
        if (lookup == null) {
            return Found.of(List.of(end));
        }
        EndSearch search = new EndSearch(end.vertexType(), lookup.fields());
        if (!search.canFind(end)) {
            return Found.none("the key of an end is incomplete");
        }
        String key = search.keyOf(end);
        List<Vertex> matches = Objects.requireNonNull(indexes.get(search)).find(key);
        if (matches.isEmpty()) {
            return new Found(List.of(end), true, null);
        }
        return switch (matches.size() == 1 ? Lookup.OnAmbiguous.ALL : lookup.onAmbiguous()) {
            case ALL -> Found.of(matches);
            case FIRST -> Found.of(matches.subList(0, 1));
            case SKIP -> Found.none("an end is ambiguous: it matches several vertices");
            case ERROR ->
                throw new RunStoppedException(page.place(entry) + ": an end of edge "
                        + entry.kind().name() + " is ambiguous: " + key + " matches "
                        + matches.size() + (matches.size() == EndIndex.MOST_MATCHES ? " or more" : "")
                        + " vertices of type " + end.vertexType()
                        + "; on_ambiguous can also be all, first or skip");
        };
    }
}
