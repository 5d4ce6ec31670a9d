package io.graflo.spi;

import io.graflo.runtime.schema.Schema;
import java.nio.file.Path;
import java.util.ServiceLoader;

/** Opens the stores of one kind of database. */
public interface GraphStoreProvider {
    /** Whether the target, such as {@code neo4j://host}, is of this kind. */
    boolean accepts(String url);

    /** Connects, so that a wrong address stops the run before anything is read. */
    GraphStore open(Address address, Schema schema);

    /** As the other, for an address that can hold a path, which starts from that directory if it is relative. */
    default GraphStore open(Address address, Schema schema, Path directory) {
        return open(address, schema);
    }

    /** As the others, for a run that only reads the store, and must not create it. */
    default GraphStore openForDryRun(Address address, Schema schema, Path directory) {
        return open(address, schema, directory);
    }

    /** Connects for reading alone, beside any run that writes. */
    default GraphReader read(Address address, Schema schema) {
        throw new RunStoppedException("the graph at " + address + " cannot be read back");
    }

    /**
     * The provider for a directory or an address.
     *
     * @param verb {@code writing to} or {@code reading}, for a message
     * @throws RunStoppedException if there is none
     */
    static GraphStoreProvider of(String target, String verb) {
        for (GraphStoreProvider provider : ServiceLoader.load(GraphStoreProvider.class)) {
            if (provider.accepts(target)) {
                return provider;
            }
        }
        Address address = new Address(target, null, null);
        if (Address.isDirectory(target)) {
            throw RunStoppedException.missingModule(verb + " a directory", "graflo-files");
        }
        if (target.startsWith("jdbc:") || target.startsWith("neo4j") || target.startsWith("bolt")) {
            throw RunStoppedException.missingModule(
                    verb + " " + address, target.startsWith("jdbc:") ? "graflo-jdbc" : "graflo-neo4j");
        }
        throw new RunStoppedException("cannot " + (verb.equals("reading") ? "read " : "write to ") + address
                + ": a target is a directory, neo4j://... or jdbc:...");
    }
}
