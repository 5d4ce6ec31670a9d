package io.graflo.spi.table;

import io.graflo.spi.Column;
import java.io.Serializable;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a stored table. It commits together with the rows.
 *
 * @param quarantined how many rows wait in the quarantine
 * @param history the latest commits, oldest first; empty if no run has written to the table
 */
public record TableState(
        Label label,
        List<Column> columns,
        long rows,
        long quarantined,
        Lineage lineage,
        Keys keys,
        Storage storage,
        ResumePoint bookmark,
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
     * @param excludes the excluded fields and paths that hold for every stored row
     * @param load counts the runs that have read the whole source under {@code replace}. Their failed records have it too
     */
    public record Lineage(
            String digest,
            String revision,
            List<String> sources,
            Map<String, String> inputs,
            List<String> excludes,
            long load)
            implements Serializable {
        /** This after a replay, which reads no source, and takes no excluded value out of the table or its quarantine. */
        public Lineage replayed(String other, List<String> excluded) {
            return new Lineage(
                    digest,
                    other,
                    sources,
                    inputs,
                    excludes.stream().filter(excluded::contains).toList(),
                    load);
        }

        /** This with another revision. */
        public Lineage withRevision(String other) {
            return new Lineage(digest, other, sources, inputs, excludes, load);
        }

        /** This after the run of that number. */
        public Lineage withLoad(long other) {
            return new Lineage(digest, revision, sources, inputs, excludes, other);
        }
    }

    /**
     * How the rows were keyed.
     *
     * @param unique whether no two rows have the same key
     */
    public record Keys(List<String> key, boolean unique, List<String> parentKey) implements Serializable {
        /** No key. */
        public static final Keys NONE = new Keys(List.of(), false, List.of());
    }

    /**
     * How the store holds the table.
     *
     * @param adopted whether someone else made it
     * @param notes what the store wants to remember of it
     */
    public record Storage(boolean adopted, Map<String, String> notes) implements Serializable {
        /** A table of our own. */
        public static final Storage OWN = new Storage(false, Map.of());
    }

    /** One commit, with the table's name at that time and the number of rows that it wrote. */
    public record Entry(Instant time, String name, long written) implements Serializable {}

    /** The state of a table that is not there yet. */
    public static TableState absent(Label label) {
        Lineage none = new Lineage("", "", List.of(), Map.of(), List.of(), 0);
        return new TableState(label, List.of(), 0, 0, none, Keys.NONE, Storage.OWN, ResumePoint.NONE, List.of());
    }

    /** The state of a table that someone else made. */
    public static TableState foreign(Label label, List<Column> columns) {
        return absent(label).holding(columns, 0, 0).with(new Storage(true, Map.of()));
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
        return new TableState(renamed, columns, rows, quarantined, lineage, keys, storage, bookmark, history);
    }

    /** This state with other contents. */
    public TableState holding(List<Column> newColumns, long newRows, long newQuarantined) {
        return new TableState(label, newColumns, newRows, newQuarantined, lineage, keys, storage, bookmark, history);
    }

    /** This state with another lineage. */
    public TableState with(Lineage other) {
        return new TableState(label, columns, rows, quarantined, other, keys, storage, bookmark, history);
    }

    /** This state, held in another way. */
    public TableState with(Storage other) {
        return new TableState(label, columns, rows, quarantined, lineage, keys, other, bookmark, history);
    }

    /** This state with another place to go on from. */
    public TableState with(ResumePoint other) {
        return new TableState(label, columns, rows, quarantined, lineage, keys, storage, other, history);
    }
}
