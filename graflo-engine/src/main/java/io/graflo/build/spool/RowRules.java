package io.graflo.build.spool;

import io.graflo.runtime.value.Values;
import io.graflo.spi.RunStoppedException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a table asks of its rows; by default, nothing. All threads of a run share it. */
public interface RowRules {
    /** More columns than this stop the run. They are more likely the keys of a map that was not meant to be flattened. */
    int MAX_COLUMNS = 10_000;

    /** The rule for the field of that name, or null if the field is left out. */
    @Nullable
    ColumnRule of(String field);

    /** The columns that {@link #refusal} looks at. */
    default List<String> checked() {
        return List.of();
    }

    /** Why a row with that value in one of the {@link #checked} columns is set aside, or null if it is not. */
    default @Nullable String refusal(String column, @Nullable Object value) {
        return null;
    }

    /** Whether text may hold the character U+0000. */
    default boolean allowsNul() {
        return true;
    }

    /** Whether a list or a map may hold half of a surrogate pair, which most readers of JSON refuse. */
    default boolean allowsHalfPairsInJson() {
        return true;
    }

    /** The refusal of a table with too many columns. */
    static RunStoppedException tooManyColumns(String last) {
        return new RunStoppedException("the rows have more than " + MAX_COLUMNS + " different fields, such as "
                + Values.describe(last) + "; pluck or exclude a map whose keys are data");
    }
}
