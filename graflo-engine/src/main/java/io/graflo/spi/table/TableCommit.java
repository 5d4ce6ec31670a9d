package io.graflo.spi.table;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a run changes in one table. Stored rows go first, and then the new ones come.
 *
 * @param state the state afterwards
 * @param rows the rows to add, which lack the columns of {@code state} that someone else made and no row had
 * @param files files in the store's own format, under its scratch folder, that hold more rows to add
 * @param descriptions those of the columns that have one
 */
public record TableCommit(
        TableState state,
        Removal removal,
        TableData rows,
        List<Path> files,
        Quarantine quarantine,
        Map<String, String> descriptions) {
    /** The column that holds the version that a source gave a record. */
    public static final String VERSION_COLUMN = "_sdc_table_version";

    /**
     * Says which stored rows go. Only a store that {@link TableStore#merges} is given a key or matches.
     *
     * @param key a new row takes the place of the stored one that it equals in these columns; new rows all differ
     * @param matches a stored row goes if it equals a row of one of these in its columns. Null equals null only where
     *     there is one column.
     * @param segments those of {@link TableStore#segments} whose rows go, in a store that does not merge
     */
    public record Removal(boolean all, List<String> key, List<TableData> matches, List<TableStore.Segment> segments) {
        /** None do. */
        public static final Removal NONE = matching(List.of(), List.of());

        /** All do. */
        public static final Removal ALL = new Removal(true, List.of(), List.of(), List.of());

        /** Single rows do. */
        public static Removal matching(List<String> key, List<TableData> matches) {
            return new Removal(false, key, matches, List.of());
        }
    }

    /**
     * What becomes of the quarantine.
     *
     * @param cleared whether it is emptied first
     * @param lines one column of text, with a line of JSON for each row to add
     */
    public record Quarantine(boolean cleared, TableData lines) {
        /** Nothing. */
        public static final Quarantine UNCHANGED = new Quarantine(false, TableData.NONE);
    }

    /** This commit with other rows to add. */
    public TableCommit with(TableData others) {
        return new TableCommit(state, removal, others, files, quarantine, descriptions);
    }

    /** A commit that leaves the rows as they are. */
    public static TableCommit ofState(TableState state, Quarantine quarantine) {
        return new TableCommit(state, Removal.NONE, TableData.NONE, List.of(), quarantine, Map.of());
    }
}
