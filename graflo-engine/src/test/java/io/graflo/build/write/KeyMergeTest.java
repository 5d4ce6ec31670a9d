package io.graflo.build.write;

import static io.graflo.build.write.SpooledTable.places;
import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.write.WorkingBlock.Flag;
import io.graflo.spi.Column;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class KeyMergeTest {
    @AutoClose
    private final SpooledTable table = new SpooledTable();

    private static Map<Long, List<String>> merge(SpooledTable table, Map<Long, List<String>> deletions) {
        List<Column> key = List.of(SpooledTable.ID);
        DeletedKeys tombstones = new DeletedKeys(deletions);
        RowComparison rows = table.rows();
        rows.index(block -> block.live(SpoolBlock.Kind.ROW, SpoolBlock.Kind.DELETION), rows.versions(key, false))
                .forEachPartition(new KeyMerge(table.passed, rows.carried(), tombstones)::merge);
        return tombstones.added;
    }

    @Test
    void theHighestCursorWinsAndThenTheLastToArrive() {
        WorkingBlock first = table.arrive("1 10 newer", "2 5 first");
        WorkingBlock second = table.arrive("1 9 older", "2 5 last");

        merge(table, Map.of());

        assertThat(places(first, Flag.DROPPED)).containsExactly(1);
        assertThat(places(second, Flag.DROPPED)).containsExactly(0);
        assertThat(table.passed.superseded).isEqualTo(2);
    }

    @Test
    void aStoredRowIsChangedKeptOrDeleted() {
        WorkingBlock stored = table.store("1 5 a", "2 5 a", "3 5 a", "4 5 a");
        WorkingBlock arrived = table.arrive("1 6 b", "2 5 a", "3 4 stale", "4 6 DELETION", "5 6 DELETION");

        merge(table, Map.of());

        assertThat(places(stored, Flag.MATCHED)).containsExactly(0, 1);
        assertThat(places(stored, Flag.SAME)).containsExactly(1);
        assertThat(stored.deleted().stream()).containsExactly(3);
        assertThat(places(arrived, Flag.DROPPED)).containsExactly(2);
        assertThat(table.passed.idleDeletions).isEqualTo(1);
    }

    @Test
    void aDeletionKeepsOutOnlyOlderVersionsInLaterRuns() {
        table.arrive("1 7 DELETION", "2 7 DELETION");
        Map<Long, List<String>> deletions = merge(table, Map.of());

        try (SpooledTable later = new SpooledTable()) {
            WorkingBlock arrived = later.arrive("1 6 older", "2 8 newer", "3 1 other");
            merge(later, deletions);

            assertThat(places(arrived, Flag.DROPPED)).containsExactly(0);
            assertThat(later.passed.late).isZero();
        }
    }
}
