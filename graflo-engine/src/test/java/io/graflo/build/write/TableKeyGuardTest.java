package io.graflo.build.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.table.TableState;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableKeyGuardTest {
    private static TableDestination upserting(TableState.Keys stored, boolean force, String... key) {
        TableState table = SpooledTable.holding(2, SpooledTable.ID);
        TableState keyed = new TableState(
                table.label(),
                table.columns(),
                2,
                0,
                table.lineage(),
                stored,
                table.storage(),
                table.bookmark(),
                List.of());
        return SpooledTable.destination(
                new Write(Write.Mode.UPSERT, List.of(key), List.of(), null, false), Columns.LEARNED, keyed, force);
    }

    @Test
    void refusesAnotherKeyAndChecksTheRowsUnderOneThatWasNotUnique() {
        TableState.Keys unique = new TableState.Keys(List.of("id", "at"), true, List.of());

        assertThat(TableKeyGuard.checkChange(upserting(unique, false, "at", "id")))
                .isFalse();
        assertThat(TableKeyGuard.checkChange(upserting(unique, true, "id"))).isTrue();
        assertThat(TableKeyGuard.checkChange(upserting(TableState.Keys.NONE, false, "id")))
                .isTrue();
        assertThatThrownBy(() -> TableKeyGuard.checkChange(upserting(unique, false, "id")))
                .hasMessageContaining("stored with the key [id, at]");
    }

    @Test
    void refusesAKeyThatStoredRowsShare() {
        TableDestination destination = upserting(TableState.Keys.NONE, true, "id");
        try (SpooledTable table = new SpooledTable()) {
            table.store("1 1 a", "1 2 a");

            TableKeyGuard.checkUnique(destination, table.rows(), List.of(SpooledTable.AT));
            assertThatThrownBy(() -> TableKeyGuard.checkUnique(destination, table.rows(), List.of(SpooledTable.ID)))
                    .hasMessageContaining("1 of them lack it or repeat");
        }
    }
}
