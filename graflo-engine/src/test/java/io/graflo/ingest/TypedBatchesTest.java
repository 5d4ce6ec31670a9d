package io.graflo.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.ingest.lines.LineBatch;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineDecoder;
import io.graflo.ingest.lines.MergeTable;
import io.graflo.ingest.lines.PackedLines;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Vertex;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.testing.awkward.AwkwardManifest;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Lines restate the rules for identity and merging on bytes. They must give what typed batches give. */
class TypedBatchesTest {
    private static final GraphTypes TYPES = new GraphTypes(AwkwardManifest.INSTANCE.schema());
    private static final List<Object> VALUES = Arrays.asList(
            "a",
            "",
            null,
            1L,
            1.0,
            0.0,
            -0.0,
            true,
            "é\"",
            "1.5",
            new BigDecimal("1.50"),
            new BigDecimal("1E+3"),
            LocalDate.of(2031, 5, 1),
            Map.of("k", -0.0),
            Arrays.asList(new BigDecimal("2.0"), null));

    @Property(tries = 200, seed = "1")
    void castValuesGiveTheRowsThatMergedLinesGive(@ForAll Random random) {
        LineBatch batch = new LineBatch(TYPES, true, null);
        int kinds = 2 + random.nextInt(VALUES.size() - 1);
        Supplier<Object> value = () -> VALUES.get(random.nextInt(kinds));
        LineDecoder decoder = new LineDecoder(TYPES);
        EdgeName link = new EdgeName("loose", null, "typed");
        for (int i = 0; i < 40; i++) {
            Vertex loose = decoder.vertex("loose", fields(value, "region", "number", "value", "mail"));
            Vertex typed = decoder.vertex(
                    "typed", Map.of("id", "t" + random.nextInt(2), "price", i % 2 == 0 ? "1e3" : "1.50"));
            batch.add(loose);
            batch.add(typed);
            batch.add(decoder.edge(link, TYPES.edge(link), loose, typed, fields(value, "since", "note")));
        }

        List<LineBuffer> merged = new ArrayList<>();
        for (LineBuffer lines : batch.lines()) {
            MergeTable table = new MergeTable(lines.type(), TYPES.updates(lines.type()));
            JsonBuffer packed = new JsonBuffer();
            PackedLines.pack(lines, packed);
            table.add(packed.bytes(), 0, packed.length());
            merged.add(table.results(lines.properties(), 0, table.size(), entry -> true));
        }

        List<Batch> typed = TypedBatches.of(TYPES, batch.lines());
        assertThat(typed).isEqualTo(TypedBatches.of(TYPES, merged));
        List<Batch.VertexRow> rows = typed.get(0).vertices().get(0).rows();
        assertThat(rows).hasSize(merged.get(0).count());
        assertThat(typed.get(0).edges().get(0).rows()).hasSize(merged.get(2).count());
        for (int i = 0; i < rows.size(); i++) {
            assertThat(rows.get(i).key()).isEqualTo(new String(merged.get(0).key(i), StandardCharsets.UTF_8) + "}");
        }
    }

    private static Map<String, Object> fields(Supplier<Object> value, String... names) {
        Map<String, Object> fields = new HashMap<>();
        for (String name : names) {
            fields.put(name, value.get());
        }
        return fields;
    }
}
