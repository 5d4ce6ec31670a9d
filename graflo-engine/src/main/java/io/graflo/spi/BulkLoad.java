package io.graflo.spi;

import io.graflo.runtime.schema.Property;
import java.util.List;
import java.util.Map;

/**
 * A quicker way into a store that holds none of the manifest's types. The engine merges the whole run first, and then
 * gives each vertex and edge once, type after type, vertices first. It calls nothing else of the store meanwhile.
 */
public interface BulkLoad {
    /** Begins, with all types that have rows and all properties that those can have. */
    void start(Map<TypeName, List<Property>> types);

    /** Does all that any thread can do to store the rows. What it returns is run in order, on the run's own thread. */
    Runnable prepare(MergedRows rows);

    /** Follows the last rows. The store's {@link GraphStore#apply} and {@link GraphStore#commit} are still to come. */
    void finish();
}
