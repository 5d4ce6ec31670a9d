package io.graflo.build.stage;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Write;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatchLineageTest {
    private static final long LOST = -1;

    /** For each result, the position of the input that it is traced to. */
    private static List<Long> trace(List<Map<String, ?>> inputs, List<Map<String, ?>> made) {
        SourceChunk chunk = new SourceChunk("in", RowTraits.TYPED);
        List<StageItem> items = IntStream.range(0, inputs.size())
                .mapToObj(i ->
                        StageItem.row(inputs.get(i), RecordOrigin.of(chunk, i, 0, () -> inputs.get(i)), RowTags.NONE))
                .toList();
        Output output = new Output("t", "t", null, List.of(), Columns.LEARNED, Write.REPLACE);
        return new BatchLineage(output, items, List::of)
                .trace(made).stream()
                        .map(item -> item.origin().record == null ? LOST : item.origin().index)
                        .toList();
    }

    @Test
    void followsAKeptFieldThroughReorderingDroppingAndRepeating() {
        assertThat(trace(
                        List.of(Map.of("id", "1"), Map.of("id", "2"), Map.of("id", "3")),
                        List.of(Map.of("id", 3L), Map.of("id", 1L), Map.of("id", 1L, "copy", true))))
                .containsExactly(2L, 0L, 0L);
    }

    @Test
    void usesSeveralFieldsWhereNoneTellsTheInputsApart() {
        List<Map<String, ?>> inputs = List.of(Map.of("a", 1, "b", 1), Map.of("a", 1, "b", 2), Map.of("a", 2, "b", 1));

        assertThat(trace(inputs, List.of(inputs.get(2), inputs.get(1)))).containsExactly(2L, 1L);
    }

    @Test
    void equalInputsAreTakenInTurnOnlyIfAllComeBack() {
        Map<String, ?> row = Map.of("a", 1);

        assertThat(trace(List.of(row, row), List.of(row, row))).containsExactly(0L, 1L);
        assertThat(trace(List.of(row, row), List.of(row))).containsExactly(LOST);
    }

    @Test
    void aPositionProvesNothing() {
        assertThat(trace(List.of(Map.of("a", 1), Map.of("a", 2)), List.of(Map.of("a", 10), Map.of("a", 20))))
                .containsExactly(LOST, LOST);
    }
}
