package io.graflo.build.write;

import static io.graflo.build.write.SpooledTable.places;
import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.write.WorkingBlock.Flag;
import io.graflo.spi.table.ResumePoint;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class CursorWindowTest {
    @AutoClose
    private final SpooledTable table = new SpooledTable();

    private ResumePoint.Window after(String... rows) {
        return new CursorWindow(SpooledTable.AT, "basis", null)
                .advance(List.of(table.arrive(rows)), null, CursorValue.of(5L), false);
    }

    private WorkingBlock recognize(String basis, ResumePoint.Window window, String... rows) {
        WorkingBlock block = table.arrive(rows);
        block.flagged(Flag.OLD).set(0, rows.length);
        new CursorWindow(SpooledTable.AT, basis, window).recognize(List.of(block), false);
        return block;
    }

    @Test
    void knowsEachTiedRowAsOftenAsItWasAppendedAndSaysNothingOfEarlierOnes() {
        ResumePoint.Window window = after("1 4 a", "2 5 a", "2 5 a");

        WorkingBlock again = recognize("basis", window, "1 4 a", "2 5 a", "2 5 a", "2 5 a", "3 5 a");

        assertThat(places(again, Flag.KNOWN)).containsExactly(1, 2);
        assertThat(places(again, Flag.UNKNOWN)).containsExactly(3, 4);
    }

    @Test
    void saysNothingOnceFingerprintsAreMadeOfSomethingElse() {
        WorkingBlock again = recognize("another", after("2 5 a"), "2 5 a", "3 5 a");

        assertThat(again.rowsWithout(Flag.KNOWN, Flag.UNKNOWN).stream()).containsExactly(0, 1);
    }

    @Test
    void aSampleOfManyTiesNeverTakesAStoredRowForANewOne() {
        String[] rows = IntStream.range(0, 10_000).mapToObj(id -> id + " 5 a").toArray(String[]::new);
        ResumePoint.Window window = after(rows);

        WorkingBlock again = recognize("basis", window, rows);

        assertThat(window.rows()).hasSize(4096);
        assertThat(places(again, Flag.KNOWN)).hasSize(4096);
        assertThat(places(again, Flag.UNKNOWN)).isEmpty();
    }
}
