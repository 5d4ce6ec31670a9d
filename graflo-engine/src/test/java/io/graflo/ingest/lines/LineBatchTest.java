package io.graflo.ingest.lines;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.lines.ItSATagE;
import io.graflo.fixtures.lines.LinesManifest;
import io.graflo.fixtures.lines.Thing;
import io.graflo.fixtures.lines.ThingToItSATagE;
import io.graflo.runtime.Edge;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** An edge that copies its ends or its properties from earlier lines gets the line and key that it would get alone. */
class LineBatchTest {
    private static final GraphTypes TYPES = new GraphTypes(LinesManifest.INSTANCE.schema());
    private static final List<Object> VALUES =
            Arrays.asList("a", "é\"", 1L, 1.0, 0.0, -0.0, null, new BigDecimal("1.50"), Map.of("k", -0.0));

    @Property(tries = 300, seed = "1")
    void copyingChangesNoLineAndNoKey(@ForAll Random random) {
        LineBatch spent = new LineBatch(TYPES);
        fill(spent, random, new ArrayList<>());
        LineBatch batch = new LineBatch(TYPES, false, spent);
        List<Edge> edges = new ArrayList<>();

        fill(batch, random, edges);

        List<String> alone = new ArrayList<>();
        for (Edge edge : edges) {
            LineBatch own = new LineBatch(TYPES);
            own.route(edge).add(edge);
            alone.addAll(edgeLines(own));
        }
        assertThat(edgeLines(batch)).isEqualTo(alone);
    }

    private static void fill(LineBatch batch, Random random, List<Edge> edges) {
        int kinds = 1 + random.nextInt(VALUES.size());
        Supplier<Object> value = () -> VALUES.get(random.nextInt(kinds));
        for (int record = 0; record < 3; record++) {
            batch.startRecord();
            List<Thing> things = Stream.generate(() -> new Thing(value.get(), value.get(), value.get()))
                    .limit(1 + random.nextInt(40))
                    .toList();
            ItSATagE tag = new ItSATagE(value.get());
            // The first thing is only referred to.
            things.subList(1, things.size()).forEach(batch::add);
            batch.add(tag);
            for (int i = random.nextInt(150); i > 0; i--) {
                Edge edge = new ThingToItSATagE(
                        things.get(random.nextInt(things.size())), tag, "r", value.get(), value.get());
                edges.add(edge);
                if (!batch.route(edge).addBetweenMade(edge)) {
                    batch.route(edge).add(edge);
                }
            }
        }
    }

    private static List<String> edgeLines(LineBatch batch) {
        List<String> all = new ArrayList<>();
        for (LineBuffer lines : batch.lines()) {
            for (int i = 0; i < lines.count() && lines.type() instanceof EdgeName; i++) {
                all.add(new String(
                                lines.bytes(),
                                lines.start(i),
                                lines.start(i + 1) - lines.start(i),
                                StandardCharsets.UTF_8)
                        + new String(lines.key(i), StandardCharsets.UTF_8));
            }
        }
        return all;
    }
}
