package io.graflo.ingest;

import io.graflo.run.WorkerPool;
import io.graflo.runtime.schema.Lookup;
import io.graflo.spi.GraphTypes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the stored vertices that some pages of waiting edges need: few by asking the store, and many by a join. */
final class EndFinder implements AutoCloseable {
    private final int pagesPerGroup;
    private final Map<EndSearch, EndIndex> asked = new HashMap<>();
    private final Map<EndSearch, PartitionedEndJoin> joins = new HashMap<>();

    /** For that many pages. */
    EndFinder(int pages) {
        pagesPerGroup = pages / PartitionedEndJoin.PARTS + 1;
    }

    /**
     * Finds all that the pages need.
     *
     * @param wanted the ends of each search, as for {@link EndIndex#of}
     * @param pages reads each page, on any thread
     */
    void find(
            GraphTypes types,
            GraphTarget target,
            WorkerPool workers,
            List<WaitingEdges.Kind> kinds,
            Map<EndSearch, Set<String>> wanted,
            List<Supplier<WaitingPage>> pages) {
        wanted.forEach((search, ends) -> {
            boolean keepsAll = kinds.stream()
                    .flatMap(kind -> Stream.of(kind.source(), kind.target()))
                    .anyMatch(lookup -> lookup != null
                            && lookup.fields().equals(search.fields())
                            && lookup.onAmbiguous() == Lookup.OnAmbiguous.ALL);
            if (ends.size() > EndIndex.MOST_WANTED) {
                joins.put(search, new PartitionedEndJoin(types, search, keepsAll));
            } else {
                asked.put(search, EndIndex.of(target, types.vertex(search.type()), search, keepsAll, ends));
            }
        });
        if (!joins.isEmpty()) {
            workers.inOrder(
                    IntStream.range(0, pages.size()).boxed().toList(),
                    page -> ask(
                            types,
                            page,
                            new WaitingParcel(kinds, List.of(pages.get(page).get()))),
                    questions -> questions.forEach(Runnable::run));
            joins.values().forEach(join -> join.answer(target, workers));
        }
    }

    private List<Runnable> ask(GraphTypes types, int page, WaitingParcel edges) {
        Map<EndSearch, Set<String>> keys = new HashMap<>();
        edges.forEachEnd(types, (search, end) -> {
            if (joins.containsKey(search)) {
                keys.computeIfAbsent(search, unused -> new HashSet<>()).add(search.keyOf(end));
            }
        });
        List<Runnable> questions = new ArrayList<>();
        joins.forEach(
                (search, join) -> questions.add(join.ask(page / pagesPerGroup, keys.getOrDefault(search, Set.of()))));
        return questions;
    }

    /** What each search has found for the page of that number. Any thread may ask. */
    Map<EndSearch, EndIndex> indexesOf(int page) {
        Map<EndSearch, EndIndex> indexes = new HashMap<>(asked);
        joins.forEach((search, join) -> indexes.put(search, join.answersOf(page / pagesPerGroup)));
        return indexes;
    }

    @Override
    public void close() {
        joins.values().forEach(PartitionedEndJoin::close);
    }
}
