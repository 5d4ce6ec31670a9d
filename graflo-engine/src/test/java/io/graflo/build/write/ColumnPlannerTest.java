package io.graflo.build.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpoolBlockWriter;
import io.graflo.build.spool.WrittenBlock;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.source.ValueTyping;
import io.graflo.spi.table.ResumePoint;
import io.graflo.spi.table.TableState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnPlannerTest {
    private static final Write APPEND = new Write(Write.Mode.APPEND, List.of(), List.of(), null, false);

    private final List<String> faults = new ArrayList<>();

    /** The columns after a run with those cells of a table of text, in the column n. */
    private List<Column> plan(Write write, List<Column> stored, String... cells) {
        TableState previous = SpooledTable.holding(stored.size(), stored.toArray(Column[]::new));
        TableWriter.Setup setup =
                new TableWriter.Setup(false, TableWriter.StepFacts.none(""), Map.of(), ResumePoint.NONE);
        ColumnPlanner planner =
                new ColumnPlanner(SpooledTable.destination(write, Columns.LEARNED, previous, false), setup);
        try (SpillFile spool = new SpillFile()) {
            SpoolBlockWriter writer = new SpoolBlockWriter(spool, planner, ValueTyping.TEXT, null);
            for (String cell : cells) {
                writer.row(Map.of("n", cell), (setAside, column, cause) -> faults.add(cause));
            }
            WrittenBlock block = writer.finish(SpoolBlock.Provenance.PLAIN);
            planner.learn(block.rows(), block.leftOut(), block.offered(), block.fields());
        }
        return planner.columns(List.of());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1 2|BIGINT",
                "1 2.50|DECIMAL",
                "007 8|TEXT",
                "true false|BOOLEAN",
                "2024-02-29|DATE",
                "2024-02-30|TEXT",
                "2024-01-01T00:00:00Z|TIMESTAMP"
            })
    void aColumnGetsTheTypeThatHoldsAllItsCells(String cells, DataType.Kind kind) {
        assertThat(plan(APPEND, List.of(), cells.split(" ", -1)).get(0).type().kind())
                .isEqualTo(kind);
    }

    @Test
    void aStoredColumnBecomesTextOnlyIfItsValuesKeepTheirSpelling() {
        List<Column> integers = plan(APPEND, List.of(), "1", "2");
        List<Column> respelled = plan(APPEND, List.of(), "1.5", "1.75");

        assertThat(plan(APPEND, integers, "x").get(0).type()).isEqualTo(DataType.TEXT);
        assertThat(faults).isEmpty();
        assertThat(plan(APPEND, respelled, "x")).isEqualTo(respelled);
        assertThat(faults).singleElement().asString().contains("would not be spelled");
    }

    @Test
    void aKeyIsThePrimaryKeyOfAnUpsertAndMustHaveOneSpelling() {
        Write upsert = new Write(Write.Mode.UPSERT, List.of("n"), List.of(), null, false);

        assertThat(Column.primaryKey(plan(upsert, List.of(), "1", ""))).containsExactly("n");
        assertThat(faults).containsExactly("the key 'n' is null");
        assertThatThrownBy(() -> plan(upsert, List.of(), "1", "1.0")).hasMessageContaining("one key or two");
    }

    @Test
    void aColumnThatSomeoneElseMadeKeepsItsType() {
        List<Column> foreign = List.of(new Column("n", DataType.of(DataType.Kind.SMALLINT)).with(null));

        assertThat(plan(APPEND, foreign, "7", "70000")).isEqualTo(foreign);
        assertThat(faults).singleElement().asString().contains("SMALLINT");
    }
}
