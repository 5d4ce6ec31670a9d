package io.graflo.spi.table;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the next run goes on.
 *
 * @param cursorColumn the column that {@code cursor} is the highest value of
 * @param cursor that value as text; null if there is none, or if the rows must be asked
 * @param window the appended rows that the next run may read again, if they are known
 * @param version the version of its rows that the source last activated
 */
public record ResumePoint(
        @Nullable String cursorColumn,
        @Nullable String cursor,
        @Nullable Window window,
        @Nullable Checkpoint checkpoint,
        @Nullable Long version)
        implements Serializable {
    /** The start. */
    public static final ResumePoint NONE = new ResumePoint(null, null, null, null, null);

    /**
     * A source's own note of how far it has come.
     *
     * @param stream the part of the source that was read up to there; null if that was not recorded
     */
    public record Checkpoint(@Nullable String stream, String value) implements Serializable {}

    /**
     * Fingerprints of the stored rows at the cursor, or within the lookback. If there are many, it has the lowest ones.
     *
     * @param basis stands for what was fingerprinted
     * @param since the lowest cursor that it speaks of
     * @param includesSince whether it speaks of that cursor itself, or only of higher ones
     * @param limit it has every fingerprint up to this one
     */
    public record Window(String basis, String since, boolean includesSince, long limit, List<WindowRow> rows)
            implements Serializable {}

    /** A row of a {@link Window}. */
    public record WindowRow(String cursor, long fingerprint) implements Serializable {}

    /** This with another position of the cursor. */
    public ResumePoint withCursor(@Nullable String column, @Nullable String highest, @Nullable Window rows) {
        return new ResumePoint(column, highest, rows, checkpoint, version);
    }

    /** This with another position of the source. */
    public ResumePoint withSource(@Nullable Checkpoint reached, @Nullable Long activated) {
        return new ResumePoint(cursorColumn, cursor, window, reached, activated);
    }
}
