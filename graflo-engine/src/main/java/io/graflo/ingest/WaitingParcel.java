package io.graflo.ingest;

import io.graflo.ingest.lines.LineDecoder;
import io.graflo.run.RunContext;
import io.graflo.runtime.Vertex;
import io.graflo.spi.GraphTypes;
import java.io.Serial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** Consecutive edges whose ends must be found, on their way to the part of a load that has the vertices. */
public final class WaitingParcel implements Serializable {
    static final int BYTES = 1 << 20;

    @Serial
    private static final long serialVersionUID = 1L;

    @SuppressWarnings("serial") // It is an immutable list.
    final List<WaitingEdges.Kind> kinds;

    @SuppressWarnings("serial") // So is this.
    final List<WaitingPage> pages;

    WaitingParcel(List<WaitingEdges.Kind> kinds, List<WaitingPage> pages) {
        this.kinds = kinds;
        this.pages = pages;
    }

    /** The same edges, where that many more records came before each of the inputs that they are from. */
    public WaitingParcel after(List<Long> recordsBefore) {
        List<WaitingPage> moved = new ArrayList<>();
        for (WaitingPage page : pages) {
            WaitingPage.Origin from = page.origin();
            moved.add(new WaitingPage(
                    new WaitingPage.Origin(
                            from.resource(),
                            from.source(),
                            from.typing(),
                            from.locale(),
                            from.input(),
                            from.recordsBefore() + recordsBefore.get(from.input()),
                            from.linesBefore()),
                    page.edges(),
                    page.records()));
        }
        return new WaitingParcel(kinds, List.copyOf(moved));
    }

    /**
     * Gives up on the edges, and records the failures of their records.
     *
     * @throws io.graflo.spi.RunStoppedException if these pass the run's limits
     */
    public void fail(GraphTypes types, RunContext run) {
        for (WaitingPage page : pages) {
            run.record(page.failures(kinds, types));
        }
    }

    /** Its size in bytes. */
    public int size() {
        return pages.stream()
                .mapToInt(page -> page.edges().length + page.records().length)
                .sum();
    }

    /** The searches that its edges can need. */
    public Set<EndSearch> searches() {
        Set<EndSearch> searches = new LinkedHashSet<>();
        for (WaitingEdges.Kind kind : kinds) {
            forEachSearch(kind, (search, end) -> searches.add(search));
        }
        return searches;
    }

    /** Gives each end that must be found, as a vertex with only the properties of its search. */
    public void forEachEnd(GraphTypes types, BiConsumer<EndSearch, Vertex> each) {
        LineDecoder decoder = new LineDecoder(types);
        for (WaitingPage page : pages) {
            page.forEach(
                    kinds,
                    edge -> forEachSearch(
                            edge.kind(),
                            (search, isSource) -> each.accept(
                                    search, decoder.vertex(search.type(), isSource ? edge.source() : edge.target()))));
        }
    }

    /** With each search comes whether it is for the source. */
    private static void forEachSearch(WaitingEdges.Kind kind, BiConsumer<EndSearch, Boolean> each) {
        if (kind.source() != null) {
            each.accept(new EndSearch(kind.name().source(), kind.source().fields()), true);
        }
        if (kind.target() != null) {
            each.accept(new EndSearch(kind.name().target(), kind.target().fields()), false);
        }
    }
}
