package io.graflo.build.write;

import static io.graflo.build.write.SpooledTable.places;
import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.spool.SpoolBlock.Kind;
import io.graflo.build.write.WorkingBlock.Flag;
import io.graflo.spi.Column;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ParentMergeTest {
    @AutoClose
    private final SpooledTable table = new SpooledTable();

    private void merge(@Nullable CursorValue floor) {
        List<Column> key = List.of(SpooledTable.ID);
        table.rows()
                .index(
                        block -> block.live(Kind.ROW, Kind.PARENT, Kind.PARENT_DELETION),
                        RowIndex.Spec.ofKey(key, SpooledTable.AT))
                .forEachPartition(new ParentMerge(table.passed, floor, new DeletedKeys(Map.of()))::merge);
    }

    @Test
    void theLatestRecordReplacesAllRowsOfItsParentEvenWithNone() {
        WorkingBlock stored = table.store("1 1 a", "1 1 b", "2 1 a", "3 1 a");
        WorkingBlock arrived = table.arrive("1 3 PARENT", "1 3 c", "1 2 PARENT", "1 2 d", "2 2 PARENT");

        merge(null);

        assertThat(places(stored, Flag.EXPENDABLE)).containsExactly(0, 1, 2);
        assertThat(arrived.live(Kind.ROW).stream()).containsExactly(1);
        assertThat(table.passed.superseded).isEqualTo(1);
    }

    @Test
    void aRecordBehindTheCursorIsLateOnlyIfNothingNewerIsStoredForIt() {
        WorkingBlock stored = table.store("1 9 a");
        WorkingBlock arrived = table.arrive("1 2 PARENT", "1 2 b", "2 2 PARENT", "2 2 b");

        merge(CursorValue.of(9L));

        assertThat(places(stored, Flag.EXPENDABLE)).isEmpty();
        assertThat(arrived.live(Kind.ROW).stream()).isEmpty();
        assertThat(List.of(table.passed.readAgain, table.passed.late)).containsExactly(1L, 1L);
    }

    @Test
    void aDeletionCountsBehindTheCursorUnlessItsRowsAreNewer() {
        WorkingBlock stored = table.store("1 2 a", "2 9 a");
        table.arrive("1 2 PARENT_DELETION", "2 8 PARENT_DELETION");

        merge(CursorValue.of(9L));

        assertThat(places(stored, Flag.EXPENDABLE)).containsExactly(0);
    }
}
