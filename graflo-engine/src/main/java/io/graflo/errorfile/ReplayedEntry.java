package io.graflo.errorfile;

import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.ValueTyping;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A record that was read from an error file.
 *
 * @param digest stands for the record and its place in its source
 * @param nulled the fields that its failures nulled
 * @param kinds those of its failures
 * @param latest whether it failed in the target's last load
 * @param line that of its first entry in the error file
 * @param size about how many bytes it has
 */
record ReplayedEntry(
        UUID digest,
        RecordPreview preview,
        Set<String> nulled,
        Set<String> kinds,
        boolean latest,
        ValueTyping typing,
        @Nullable NumberStyle numbers,
        long line,
        int size) {
    boolean lackedOnlyEnds() {
        return !kinds.isEmpty() && Set.of("lookup", "exclusive").containsAll(kinds);
    }
}
