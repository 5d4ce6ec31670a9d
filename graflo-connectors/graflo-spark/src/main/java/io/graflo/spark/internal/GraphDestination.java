package io.graflo.spark.internal;

import io.graflo.ingest.LoadNumber;
import io.graflo.ingest.TypeOutcome;
import io.graflo.ingest.keys.GraphKeyGuard;
import io.graflo.ingest.keys.KeySpellings;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.spi.TypeName;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Where a load goes, as the driver sees it. Nothing is written there until all records have been read. */
interface GraphDestination extends AutoCloseable {
    /** The vertices of these types that it held before the run, with at least the named properties. */
    LoadLayer vertices(Map<TypeName, Set<String>> fields);

    /** As {@link GraphKeyGuard#unconverted}. */
    Set<String> unconverted();

    /** That of its last load. */
    LoadNumber loadNumber();

    /**
     * Stores the layers, and tells what that did to each type.
     *
     * @param spellings those of all the layers, for which it may refuse them
     * @param lost as {@link io.graflo.ingest.GraphCounts#lost}
     * @param failed whether any record did
     * @param conflicts gets those that merging finds
     */
    Map<TypeName, TypeOutcome> write(
            List<LoadLayer> layers,
            KeySpellings spellings,
            long lost,
            boolean failed,
            ValueConflicts conflicts,
            Consumer<String> notes);

    @Override
    void close();
}
