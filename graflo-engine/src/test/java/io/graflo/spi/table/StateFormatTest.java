package io.graflo.spi.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.spi.Column;
import io.graflo.spi.ColumnProfile;
import io.graflo.spi.DataType;
import io.graflo.spi.RunStoppedException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateFormatTest {
    private static final TableState FULL = new TableState(
            new TableState.Label("id", "name \"quoted\"", "line\nbreak", List.of("tag")),
            List.of(
                    new Column("id", DataType.TEXT, true, 1, "H2:CHARACTER(3)", new ColumnProfile(1, 2, 3)),
                    new Column("theirs", DataType.listOf(DataType.TEXT)).with(null)),
            7,
            2,
            new TableState.Lineage("digest", "revision", List.of("files"), Map.of("input", "r"), List.of("$.a"), 3),
            new TableState.Keys(List.of("id"), true, List.of("parent")),
            new TableState.Storage(true, Map.of("note", "text")),
            new ResumePoint(
                    "at",
                    "5",
                    new ResumePoint.Window(
                            "basis",
                            "3",
                            true,
                            Long.MAX_VALUE,
                            List.of(new ResumePoint.WindowRow("5", Long.MIN_VALUE))),
                    new ResumePoint.Checkpoint("stream", "{\"at\":1}"),
                    4L),
            List.of(new TableState.Entry(Instant.parse("2030-01-02T03:04:05.123456Z"), "old name", 7)));

    @Test
    void aStateIsOneLineThatReadsAsItWas() {
        for (TableState state : List.of(FULL, TableState.absent(FULL.label()))) {
            assertThat(StateFormat.write(state)).doesNotContain("\n");
            assertThat(StateFormat.read(StateFormat.write(state), "here")).isEqualTo(state);
        }
    }

    @Test
    void version1ShowsItsKeyAsThePrimaryKeyAndHasItsCursorAskedAgain() {
        TableState stored =
                FULL.holding(List.of(new Column("n", DataType.TEXT, false, 1, null, new ColumnProfile(1, 2, 3))), 7, 0);

        TableState read = StateFormat.read(StateFormat.write(stored).replace("version\":2", "version\":1"), "here");

        assertThat(read.keys()).isEqualTo(new TableState.Keys(List.of("n"), true, List.of()));
        assertThat(read.bookmark()).isEqualTo(FULL.bookmark().withCursor(null, null, null));
    }

    @ParameterizedTest
    @CsvSource({
        "\"rows\":7, \"rows\":\"7\", here is damaged",
        "\"history\", history, here is damaged",
        "version\":2, version\":3, use a newer GraFlo"
    })
    void refusesWhatItCannotRead(String from, String to, String message) {
        assertThatThrownBy(() -> StateFormat.read(StateFormat.write(FULL).replace(from, to), "here"))
                .isInstanceOf(RunStoppedException.class)
                .hasMessageContaining(message);
    }
}
