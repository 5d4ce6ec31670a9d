package io.graflo.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.lines.LinesManifest;
import io.graflo.ingest.lines.LineBatch;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineDecoder;
import io.graflo.ingest.lines.LineRole;
import io.graflo.ingest.lines.MergeTable;
import io.graflo.ingest.lines.PackedLines;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.json.JsonBuffer;
import io.graflo.spi.GraphTypes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConflictFindingTest {
    private final GraphTypes types = new GraphTypes(LinesManifest.INSTANCE.schema());

    private LineBuffer lines(List<Map<String, Object>> keepers) {
        LineBatch batch = new LineBatch(types);
        LineDecoder decoder = new LineDecoder(types);
        keepers.forEach(keeper -> batch.add(decoder.vertex("keeper", keeper)));
        return batch.lines().get(0);
    }

    private static List<Map<String, Object>> keepers(Random random) {
        List<Map<String, Object>> keepers = new ArrayList<>();
        for (int i = random.nextInt(6); i >= 0; i--) {
            Map<String, Object> keeper = new HashMap<>(Map.of("id", (long) random.nextInt(2)));
            for (String property : List.of("name", "mail")) {
                if (random.nextBoolean()) {
                    keeper.put(property, List.of("a", "b", "").get(random.nextInt(3)));
                }
            }
            keepers.add(keeper);
        }
        return keepers;
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMergeFindsExactlyThePropertiesThatTheRunGaveTwoValues(boolean updates) {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            LineBuffer stored = lines(keepers(random));
            stored.setRole(LineRole.STORED);
            List<Map<String, Object>> run = keepers(random);
            MergeTable table = new MergeTable(stored.type(), updates);
            JsonBuffer packed = new JsonBuffer();
            List.of(stored, lines(run)).forEach(lines -> PackedLines.pack(lines, packed));
            table.add(packed.bytes(), 0, packed.length());
            ValueConflicts conflicts = table.conflicts();

            List<String> expected = new ArrayList<>();
            for (String property : List.of("mail", "name")) {
                LongStream.of(0, 1)
                        .filter(id -> run.stream()
                                        .filter(keeper -> keeper.get("id").equals(id))
                                        .map(keeper -> keeper.getOrDefault(property, ""))
                                        .filter(value -> !value.equals(""))
                                        .distinct()
                                        .count()
                                > 1)
                        .findFirst()
                        .ifPresent(id -> expected.add(note(property, id)));
            }
            assertThat(conflicts.notes(types)).as("%s", run).isEqualTo(expected);
        }
    }

    private static String note(String property, long id) {
        return "vertex keeper: this run gave '" + property + "' conflicting values, as for {\"id\":" + id
                + "}; the last is kept";
    }
}
