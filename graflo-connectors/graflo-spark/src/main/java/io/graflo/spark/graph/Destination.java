package io.graflo.spark.graph;

import io.graflo.spi.TypeName;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Where a load goes, as the driver sees it. Nothing is written there until all records have been read. */
interface Destination extends AutoCloseable {
    /** The vertices of these types that it held before the run, with at least the named properties. */
    Layer vertices(Map<TypeName, Set<String>> fields);

    /** Stores the layers, and gives how many of each of their types it then holds. */
    Map<TypeName, Long> write(List<Layer> layers, Consumer<String> notes);

    @Override
    void close();
}
