package io.graflo.runtime.dataset;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How new rows meet stored ones. The names are those of columns.
 *
 * @param key what {@link Mode#UPSERT} merges by
 * @param parentKey identifies the record that rows were plucked from, see {@link Yield#parents}; or empty
 * @param cursor the column whose stored maximum says where to read from
 * @param allowEmpty whether no rows may replace some
 */
public record Write(
        Mode mode,
        List<String> key,
        List<String> parentKey,
        @Nullable String cursor,
        boolean allowEmpty) {
    /** The default. */
    public static final Write REPLACE = new Write(Mode.REPLACE, List.of(), List.of(), null, false);

    /** What happens to the stored rows. */
    public enum Mode {
        REPLACE,
        APPEND,
        UPSERT
    }
}
