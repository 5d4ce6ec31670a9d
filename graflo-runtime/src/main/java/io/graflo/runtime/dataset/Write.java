package io.graflo.runtime.dataset;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How new rows meet stored ones. The names are those of columns.
 *
 * @param key what {@link Mode#UPSERT} merges by; empty if the source is to name it
 * @param parentKey identifies the record that rows were plucked from, see {@link StageResult#parents}; or empty
 * @param cursor the column whose stored maximum says where to read from
 * @param allowEmpty whether no rows may replace some, which implies {@code allowShrink}
 * @param allowShrink whether a run may remove most stored rows
 * @param allowRejected how many records may fail in a run that replaces or retires stored rows
 * @param adopt whether a table that someone else made may be written to
 * @param lookback how far below the cursor's maximum rows are still taken: a number, or an ISO 8601 duration
 */
public record Write(
        Mode mode,
        List<String> key,
        List<String> parentKey,
        @Nullable String cursor,
        boolean allowEmpty,
        boolean allowShrink,
        long allowRejected,
        boolean adopt,
        @Nullable String lookback) {

    /** The default. */
    public static final Write REPLACE = new Write(Mode.REPLACE, List.of(), List.of(), null, false);

    /** A way to write with every guard in place. */
    public Write(Mode mode, List<String> key, List<String> parentKey, @Nullable String cursor, boolean allowEmpty) {
        this(mode, key, parentKey, cursor, allowEmpty, false, 0, false, null);
    }

    /** This with another key. */
    public Write withKey(List<String> columns) {
        return new Write(mode, columns, parentKey, cursor, allowEmpty, allowShrink, allowRejected, adopt, lookback);
    }

    /** What happens to the stored rows. */
    public enum Mode {
        REPLACE,
        APPEND,
        UPSERT
    }
}
