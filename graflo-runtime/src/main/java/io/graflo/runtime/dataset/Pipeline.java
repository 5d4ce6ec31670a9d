package io.graflo.runtime.dataset;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A dataset that shapes the records of a connector, or the rows of another dataset.
 *
 * <p>Rows are read-only maps, and mostly views of the record that they came from, so a record must stay unchanged while
 * its rows are in use. Read a row with {@link io.graflo.runtime.input.Views#forEach}, which copies nothing; {@code
 * entrySet} and what builds on it copy the row first. Rows of one shape give the same {@code String} objects in the same
 * order, so comparing a name by identity with the one that the last row had in its place saves looking it up.
 */
public non-sealed interface Pipeline extends Dataset {
    /** The name of the connector in the manifest's bindings; or null if the source is the one of {@link #inputs}. */
    @Nullable
    String connector();

    /** What the first stage reads of a record. Records from its {@link Input#bind} are read without hashing. */
    Input input();

    /**
     * The steps, in order, the function found by convention included. What leaves a stage enters the next, and what
     * leaves the last is stored. With no stage, each record is a row.
     */
    List<Stage> stages();

    /**
     * The entries of all {@code exclude} steps, as written. If there are any, text that could not be parsed as a record
     * may hold an excluded value. {@link PipelineTrace#unmatched} tells which of them never matched.
     */
    default List<String> excludes() {
        return List.of();
    }

    /**
     * What an error file or quarantine may hold of a row that entered the stage of that index, 0 for a source's record:
     * the row without what that stage and later ones exclude, traced back through {@code pluck}, {@code flatten} and
     * {@code rename}. Failures come with such values already left out.
     */
    default Map<String, ?> redact(int stage, Map<String, ?> row) {
        return row;
    }

    /**
     * The field of a source's record whose value is the {@link Write#cursor} of all its rows, so that older records
     * need not be read; or null if a step may change the cursor or looks at several rows.
     */
    default @Nullable String cursorField() {
        return null;
    }

    /** The source's fields that {@code exclude} drops whole, under the names that they have in the source. */
    default List<String> excludedFields() {
        return List.of();
    }

    /**
     * Where a finished row would have what is excluded: paths from a column down, with a regular expression for each
     * name or index.
     */
    default List<List<String>> excludedColumns() {
        return List.of();
    }

    /** The {@link #excludes} that {@link #excludedColumns} cannot follow, through a transform of keys or a {@code dress}. */
    default List<String> untracedExcludes() {
        return List.of();
    }

    /**
     * For a source that describes its fields, the column that holds one of them unchanged; or null if there is none, or
     * if that is not certain.
     */
    default @Nullable String columnOf(String field, boolean holdsMap) {
        return null;
    }

    /** The fields that {@link #isDeletion} tests. There are none if no record deletes. */
    default List<String> deletionFields() {
        return List.of();
    }

    /** Whether a record or a finished row says that its key is deleted. */
    default boolean isDeletion(Map<String, ?> record, StageResult out) {
        return false;
    }

    /** The fields of the finished rows that calls write. A float there is one, and does not stand for a file's digits. */
    default List<String> computed() {
        return List.of();
    }

    /**
     * For each of the {@link #computed} fields, the fields and paths that it is computed from. It is empty if the rows
     * have a {@link Write#key}, which is then what tells them apart.
     */
    default List<List<String>> computedFrom() {
        return List.of();
    }

    /** What the manifest says of the source's files. */
    default Format format() {
        return Format.DEFAULT;
    }
}
