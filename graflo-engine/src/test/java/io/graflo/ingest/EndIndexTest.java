package io.graflo.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.ingest.keys.KeySpellings;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineDecoder;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.VertexQuery;
import io.graflo.testing.films.FilmsManifest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EndIndexTest {
    private static final GraphTypes TYPES = new GraphTypes(FilmsManifest.INSTANCE.schema());
    private static final EndSearch BY_YEAR = new EndSearch("film", List.of("year"));

    private final List<VertexQuery> queries = new ArrayList<>();
    private int scans;

    /** Gives more than is asked for, and one vertex twice. */
    private final GraphTarget target = new GraphTarget() {
        @Override
        public Runnable prepare(List<LineBuffer> batch) {
            return () -> {};
        }

        @Override
        public void admit(KeySpellings spellings, String where) {}

        @Override
        public Set<String> unconverted() {
            return Set.of();
        }

        @Override
        public void scan(VertexType type, List<String> fields, Consumer<Vertex> each) {
            scans++;
            for (long id = 0; id < 9_000; id++) {
                each.accept(new LineDecoder(TYPES).vertex("film", Map.of("id", id, "year", id < 3_000 ? id : -1)));
            }
        }

        @Override
        public void find(VertexQuery query, Consumer<Vertex> each) {
            queries.add(query);
            for (long id : new long[] {2, 1, 2, 3}) {
                each.accept(new LineDecoder(TYPES).vertex("film", Map.of("id", id, "year", id < 3 ? "1990" : "1991")));
            }
        }
    };

    @Test
    void asksForTheWantedEndsAndKeepsEachMatchOnce() {
        EndIndex index = EndIndex.of(target, TYPES.vertex("film"), BY_YEAR, true, Set.of("{\"year\":1990}", "{}"));

        assertThat(scans).isZero();
        assertThat(queries)
                .singleElement()
                .extracting(VertexQuery::wanted)
                .isEqualTo(List.of(new Batch.VertexRow("{\"year\":1990}", Map.of("year", 1990L))));
        assertThat(index.find("{\"year\":1990}"))
                .map(Vertex::propertyMap)
                .containsExactly(Map.of("id", 1L), Map.of("id", 2L));
        assertThat(index.find("{\"year\":1991}")).isEmpty();
    }

    @Test
    void aJoinGivesEachGroupWhatItAskedForAndOnlyTheLeastOfManyMatches() {
        try (PartitionedEndJoin join = new PartitionedEndJoin(TYPES, BY_YEAR, false)) {
            join.ask(
                            0,
                            IntStream.range(0, 4_000)
                                    .mapToObj(year -> "{\"year\":" + year + "}")
                                    .toList())
                    .run();
            join.ask(1, List.of("{\"year\":-1}", "{\"year\":5}")).run();
            join.answer(target, new WorkerPool(1));

            EndIndex first = join.answersOf(0);
            for (long year = 0; year < 4_000; year++) {
                assertThat(first.find("{\"year\":" + year + "}"))
                        .map(Vertex::propertyMap)
                        .isEqualTo(year < 3_000 ? List.of(Map.of("id", year)) : List.of());
            }
            assertThat(first.find("{\"year\":-1}")).isEmpty();
            assertThat(join.answersOf(1).find("{\"year\":-1}"))
                    .hasSize(EndIndex.MOST_MATCHES)
                    .first()
                    .extracting(Vertex::propertyMap)
                    .isEqualTo(Map.of("id", 3_000L));
        }
        assertThat(scans).isOne();
        assertThat(queries).isEmpty();
    }
}
