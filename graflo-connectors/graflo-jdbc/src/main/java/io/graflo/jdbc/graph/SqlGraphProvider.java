package io.graflo.jdbc.graph;

import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.Schema;
import io.graflo.spi.Address;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphStoreProvider;

/** Opens graphs at {@code jdbc:} addresses. */
public final class SqlGraphProvider implements GraphStoreProvider {
    /** For the service loader. */
    public SqlGraphProvider() {}

    @Override
    public boolean accepts(String url) {
        return url.startsWith("jdbc:");
    }

    @Override
    public GraphStore open(Address address, Schema schema) {
        return TargetConnection.write(address, database -> new SqlGraph(database, schema));
    }
}
