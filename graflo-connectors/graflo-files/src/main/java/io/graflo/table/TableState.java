package io.graflo.table;

import java.io.Serializable;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a stored table. It commits together with the rows.
 *
 * @param quarantined how many rows wait in the quarantine
 * @param history the latest commits, oldest first; empty if the table is someone else's and no run has written to it
 */
public record TableState(
        Label label,
        List<Column> columns,
        long rows,
        long quarantined,
        Lineage lineage,
        Bookmark bookmark,
        List<Entry> history)
        implements Serializable {
    /** What the manifest called the table, and said of it. */
    public record Label(String id, String name, @Nullable String description, List<String> tags)
            implements Serializable {}

    /**
     * What the rows were made from.
     *
     * @param digest that of the dataset's definition
     * @param revision changes whenever the rows do
     * @param sources the names of the connector or the tables that were read
     * @param inputs the revision of each table that was read, by its id
     */
    public record Lineage(String digest, String revision, List<String> sources, Map<String, String> inputs)
            implements Serializable {}

    /** One commit, with the table's name at that time and the number of rows that it wrote. */
    public record Entry(Instant time, String name, long written) implements Serializable {}

    /** The state of a table that no run has written to. */
    public static TableState unbuilt(Label label, List<Column> columns, long rows) {
        return new TableState(
                label, columns, rows, 0, new Lineage("", "", List.of(), Map.of()), Bookmark.NONE, List.of());
    }

    /** The name of its table or folder. */
    public String name() {
        return label.name();
    }

    /** Whether a run has committed it. */
    public boolean isBuilt() {
        return !history.isEmpty();
    }

    /** The time of the last commit of a table that {@link #isBuilt}. */
    public Instant time() {
        return history.get(history.size() - 1).time();
    }

    /** This state under another name. */
    public TableState named(String name) {
        Label renamed = new Label(label.id(), name, label.description(), label.tags());
        return new TableState(renamed, columns, rows, quarantined, lineage, bookmark, history);
    }

    /** This state with other contents. */
    public TableState holding(List<Column> newColumns, long newRows, long newQuarantined) {
        return new TableState(label, newColumns, newRows, newQuarantined, lineage, bookmark, history);
    }
}
