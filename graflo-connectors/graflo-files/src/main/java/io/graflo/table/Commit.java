package io.graflo.table;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run changes in one table, all at once.
 *
 * @param state the state afterwards, except for its count of rows
 * @param replaces whether all stored rows go
 * @param rows the rows to add, which lack the columns of {@code state} that someone else made and no row had
 * @param removal the stored rows that go; only a store that {@link TableStore#merges} is given any
 * @param quarantine a file of JSON Lines, in the store's scratch folder, with the rows to add to the quarantine
 * @param clearsQuarantine whether the quarantine is emptied first
 */
public record Commit(
        TableState state,
        boolean replaces,
        TableData rows,
        Removal removal,
        @Nullable Path quarantine,
        boolean clearsQuarantine) {
    /** The column that holds the version of a Singer tap's record. */
    public static final String VERSION_COLUMN = "_sdc_table_version";

    /**
     * Says which stored rows go.
     *
     * @param key a new row takes the place of the stored one that it equals in these columns; new rows all differ
     * @param parents a stored row goes if it equals one of these in their columns
     * @param olderThan a stored row goes if its {@link #VERSION_COLUMN} is lower than this, null or absent
     */
    public record Removal(
            List<String> key, TableData parents, @Nullable Long olderThan) {
        /** None do. */
        public static final Removal NONE = new Removal(List.of(), TableData.NONE, null);
    }
}
