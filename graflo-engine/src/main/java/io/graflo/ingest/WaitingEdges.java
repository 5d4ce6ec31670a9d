package io.graflo.ingest;

import io.graflo.ingest.lines.LineBatch;
import io.graflo.ingest.lines.LineRole;
import io.graflo.run.RunContext;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Lookup;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.file.SpillFile;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Edges with an end that has to be found among stored vertices. They wait on disk until their resource's vertices are
 * all stored, so that neither chunks nor threads decide what they find. An end can also be a vertex of a later
 * resource, so an edge that finds none waits on, and its record fails only when the run ends.
 */
final class WaitingEdges implements AutoCloseable {
    /** What many edges have in common. A null lookup stands for an end that is known to be stored. */
    record Kind(
            EdgeName name,
            EdgeType descriptor,
            @Nullable Lookup source,
            @Nullable Lookup target,
            LineRole role,
            boolean ruled)
            implements Serializable {}

    private static final int BATCH_EDGES = 30_000;

    private final GraphTypes types;
    private final List<Kind> kinds = new ArrayList<>();
    private final Map<Kind, Integer> numbers = new HashMap<>();
    private Pages pages = new Pages();

    /** Pages in a temporary file, and the ends that they need. */
    private static final class Pages implements AutoCloseable {
        record Page(WaitingPage.Origin origin, SpillFile.Extent edges, SpillFile.Extent records) {}

        final SpillFile file = new SpillFile();
        final Deque<Page> queue = new ArrayDeque<>();

        /** A search has no ends here if they are not known, and stops taking them once it has too many. */
        final Map<EndSearch, Set<String>> wanted = new LinkedHashMap<>();

        void add(WaitingPage.Origin origin, byte[] edges, int edgesLength, byte[] records, int recordsLength) {
            queue.add(new Page(origin, file.append(edges, edgesLength), file.append(records, recordsLength)));
        }

        @Nullable
        WaitingPage take() {
            Page page = queue.poll();
            return page == null ? null : reader(page).get();
        }

        Supplier<WaitingPage> reader(Page page) {
            return () -> new WaitingPage(page.origin(), file.read(page.edges()), file.read(page.records()));
        }

        @Override
        public void close() {
            file.close();
        }
    }

    WaitingEdges(GraphTypes types) {
        this.types = types;
    }

    /** Takes over edges from another part of the load. */
    WaitingEdges(GraphTypes types, WaitingParcel parcel) {
        this(types);
        parcel.kinds.forEach(this::numberOf);
        parcel.searches().forEach(search -> pages.wanted.put(search, new HashSet<>()));
        for (WaitingPage page : parcel.pages) {
            pages.add(page.origin(), page.edges(), page.edges().length, page.records(), page.records().length);
        }
    }

    /** Gives the edges away, in order. */
    void handOver(Consumer<WaitingParcel> parcels) {
        List<WaitingPage> some = new ArrayList<>();
        long bytes = 0;
        for (WaitingPage page = pages.take(); page != null; page = pages.take()) {
            some.add(page);
            bytes += page.edges().length + page.records().length;
            if (bytes >= WaitingParcel.BYTES || pages.queue.isEmpty()) {
                parcels.accept(new WaitingParcel(List.copyOf(kinds), List.copyOf(some)));
                some.clear();
                bytes = 0;
            }
        }
    }

    private synchronized int numberOf(Kind kind) {
        return numbers.computeIfAbsent(kind, unused -> {
            kinds.add(kind);
            return kinds.size() - 1;
        });
    }

    WaitingPageWriter newPage() {
        return new WaitingPageWriter(this::numberOf);
    }

    void add(WaitingPage.Origin origin, WaitingPageWriter page) {
        if (page.edges.length() > 0) {
            pages.add(origin, page.edges.bytes(), page.edges.length(), page.records.bytes(), page.records.length());
            page.wanted.forEach((search, ends) -> {
                Set<String> all = pages.wanted.computeIfAbsent(search, unused -> new HashSet<>());
                if (all.size() <= EndIndex.MOST_WANTED) {
                    all.addAll(ends);
                }
            });
        }
    }

    /** The searches that they need. */
    Set<EndSearch> searches() {
        return pages.wanted.keySet();
    }

    /** Stores the edges whose ends are found, page by page, through what {@code storing} gives for each batch. */
    void resolve(GraphTarget target, RunContext run, BiFunction<BatchCounts, LineBatch, Runnable> storing) {
        if (pages.queue.isEmpty()) {
            return;
        }
        run.progress("finding the ends of edges", -1);
        List<Kind> known = List.copyOf(kinds);
        List<Supplier<WaitingPage>> all =
                pages.queue.stream().<Supplier<WaitingPage>>map(pages::reader).toList();
        try (Pages full = pages;
                EndFinder ends = new EndFinder(all.size())) {
            pages = new Pages();
            ends.find(types, target, run.workers(), known, full.wanted, all);
            run.workers()
                    .inOrder(
                            IntStream.range(0, all.size()).boxed().toList(),
                            page -> new Resolving(all.get(page).get(), known, ends.indexesOf(page), target, storing),
                            Resolving::store);
        }
    }

    /** One page. A worker resolves its first batch, which is all of it unless ambiguous ends multiply its edges. */
    private final class Resolving {
        private final WaitingPage page;
        private final Deque<WaitingPage.Entry> entries = new ArrayDeque<>();
        private final Map<EndSearch, EndIndex> indexes;
        private final GraphTarget target;
        private final BiFunction<BatchCounts, LineBatch, Runnable> storing;
        private final Runnable first;

        Resolving(
                WaitingPage page,
                List<Kind> known,
                Map<EndSearch, EndIndex> indexes,
                GraphTarget target,
                BiFunction<BatchCounts, LineBatch, Runnable> storing) {
            this.page = page;
            this.indexes = indexes;
            this.target = target;
            this.storing = storing;
            page.forEach(known, entries::add);
            first = nextBatch();
        }

        void store() {
            first.run();
            while (!entries.isEmpty()) {
                nextBatch().run();
            }
        }

        private Runnable nextBatch() {
            LineBatch batch = new LineBatch(types, target.takesValues(), null);
            BatchCounts dropped = new BatchCounts();
            WaitingPageWriter later = newPage();
            EdgeResolver resolver = new EdgeResolver(types, indexes, batch, dropped, later);
            while (!entries.isEmpty() && resolver.edges() < BATCH_EDGES) {
                WaitingPage.Entry head = entries.element();
                later.startRecord(out -> out.raw(page.records(), head.recordStart(), head.recordEnd()));
                while (!entries.isEmpty() && entries.element().recordStart() == head.recordStart()) {
                    resolver.resolve(page, entries.remove());
                }
            }
            Runnable store = storing.apply(dropped, batch);
            return () -> {
                store.run();
                add(page.origin(), later);
            };
        }
    }

    @Override
    public void close() {
        pages.close();
    }
}
