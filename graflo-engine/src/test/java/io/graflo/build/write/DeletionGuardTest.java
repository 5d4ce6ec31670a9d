package io.graflo.build.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Write;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeletionGuardTest {
    private static DeletionGuard guard(long stored, boolean allowShrink, boolean force) {
        Write write = new Write(Write.Mode.REPLACE, List.of(), List.of(), null, false, allowShrink, 2, false, null);
        return new DeletionGuard(SpooledTable.destination(
                write, Columns.LEARNED, SpooledTable.holding(stored, SpooledTable.ID, SpooledTable.V), force));
    }

    @ParameterizedTest
    @CsvSource({
        "20, 10, false, false,",
        "20, 9, false, false, allow_shrink",
        "21, 10, false, false, allow_shrink",
        "19, 1, false, false,",
        "20, 1, true, false,",
        "20, 0, true, false, allow_empty",
        "1, 0, false, false, allow_empty",
        "20, 0, false, true,",
        "0, 0, false, false,"
    })
    void stopsARunThatLeavesLessThanHalfOrNothing(
            long stored, long after, boolean allowShrink, boolean force, @Nullable String key) {
        Throwable stop = catchThrowable(() -> guard(stored, allowShrink, force).checkRows(after));

        assertThat(stop == null ? null : String.valueOf(stop.getMessage()).replaceFirst(".*write\\.(\\w+).*", "$1"))
                .isEqualTo(key);
    }

    @Test
    void forceDoesNotAllowMoreLostRecords() {
        assertThat(guard(5, false, true).allowsLosing(2)).isTrue();
        assertThat(guard(5, false, true).allowsLosing(3)).isFalse();
        assertThat(guard(0, false, false).allowsLosing(3)).isTrue();
    }

    @Test
    void aComputedColumnDoesNotShowThatTheInputIsTheTables() {
        DeletionGuard guard = guard(1, false, false);

        guard.checkColumns(Set.of("ID", "other"), List.of("v"));
        assertThatThrownBy(() -> guard.checkColumns(Set.of("html", "v"), List.of("v")))
                .hasMessageContaining("none of the columns");
    }
}
