package io.graflo.spi.source;

import io.graflo.runtime.binding.Connector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the connectors of one kind. It is found through {@link java.util.ServiceLoader}, and the first that accepts a
 * connector reads it. Only {@link #accepts} and {@link #open} must be written.
 */
public interface Source {
    /** Whether this source reads that connector. It looks at nothing but the connector. */
    boolean accepts(Connector connector);

    /**
     * Finds what there is to read. What is known to be unreadable is refused here, before a run has written anything.
     *
     * @throws io.graflo.spi.RunStoppedException if the connector cannot be read
     */
    SourceStream open(StreamRequest request);

    /** What messages call a source of this kind, such as {@code topic}. */
    default String noun() {
        return "source";
    }

    /** The name that is stored with a connector's checkpoint. Once it changes, the source is read from its start. */
    default String streamOf(Connector connector) {
        return String.valueOf(connector.name());
    }

    /** A value that is equal for connectors that are opened and committed together, or null if it stands alone. */
    default @Nullable Object groupOf(Connector connector) {
        return null;
    }

    /**
     * Opens the connectors of one group, and gives a stream for each request, in order.
     *
     * @param declared all connectors of the group that datasets read, in this run or not
     */
    default List<SourceStream> openGroup(List<StreamRequest> requests, List<Connector> declared) {
        return requests.stream().map(this::open).toList();
    }

    /**
     * Whether its streams are no more than their splits, which any JVM can find again by name, as the tasks of Spark
     * do. Such a source has no schema, checkpoint, version or group.
     */
    default boolean isDistributable() {
        return false;
    }
}
