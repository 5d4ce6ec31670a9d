package io.graflo.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.ingest.keys.KeySpellings;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineDecoder;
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
import java.util.stream.Collectors;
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
        EndIndex index = new EndIndex(target, TYPES.vertex("film"), BY_YEAR, Set.of("{\"year\":1990}", "{}"));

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
    void scansForMoreEndsThanAreWorthAskingFor() {
        Set<String> ends = IntStream.rangeClosed(0, EndIndex.MOST_WANTED)
                .mapToObj(year -> "{\"year\":" + year + "}")
                .collect(Collectors.toSet());

        new EndIndex(target, TYPES.vertex("film"), BY_YEAR, ends);

        assertThat(scans).isOne();
        assertThat(queries).isEmpty();
    }
}
