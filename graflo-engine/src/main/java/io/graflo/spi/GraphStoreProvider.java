package io.graflo.spi;

import io.graflo.runtime.schema.Schema;

/** Opens the stores of one kind of database. */
public interface GraphStoreProvider {
    /** Whether the target, such as {@code neo4j://host}, is of this kind. */
    boolean accepts(String url);

    /** Connects, so that a wrong address stops the run before anything is read. */
    GraphStore open(Address address, Schema schema);

    /** Connects for reading alone, beside any run that writes. */
    default GraphReader read(Address address, Schema schema) {
        throw new RunStoppedException("the graph at " + address + " cannot be read back");
    }
}
