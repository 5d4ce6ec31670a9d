package io.graflo.table;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Where the next run goes on.
 *
 * @param cursorColumn the column that {@code cursor} is the highest value of
 * @param cursor that value as text
 * @param ties in Base64, eight bytes for each appended row that has that value, by which it is known again
 * @param tapState the JSON of a Singer tap's last STATE
 * @param tapVersion the version that the tap last activated
 */
public record Bookmark(
        @Nullable String cursorColumn,
        @Nullable String cursor,
        String ties,
        @Nullable String tapState,
        @Nullable Long tapVersion)
        implements Serializable {
    /** The start. */
    public static final Bookmark NONE = new Bookmark(null, null, "", null, null);
}
