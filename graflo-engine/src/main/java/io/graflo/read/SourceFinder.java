package io.graflo.read;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.binding.Table;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.Source;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Source} of a connector. Tables go to a {@link io.graflo.spi.TableReader} if no source takes them. */
public final class SourceFinder {
    private final ServiceLoader<Source> sources = ServiceLoader.load(Source.class);

    private final Source tables = new TableSource(true);
    private final Source newRows = new TableSource(false);

    /** The source that reads the connector, or null if there is none. */
    public @Nullable Source find(Connector connector) {
        for (Source source : sources) {
            if (source.accepts(connector)) {
                return source;
            }
        }
        return connector.origin() instanceof Table table ? table.cursor() == null ? tables : newRows : null;
    }

    /**
     * The source that reads the connector.
     *
     * @throws RunStoppedException if there is none
     */
    public Source require(Connector connector) {
        Source source = find(connector);
        if (source != null) {
            return source;
        }
        String name = connector.name() == null ? "a connector" : "connector '" + connector.name() + "'";
        throw RunStoppedException.missingModule(
                "reading " + (connector.origin() instanceof Origin.Directory files ? files.subPath() : name),
                connector.origin().artifact());
    }
}
