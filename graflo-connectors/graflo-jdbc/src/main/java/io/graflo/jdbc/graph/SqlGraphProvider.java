package io.graflo.jdbc.graph;

import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.Schema;
import io.graflo.spi.Address;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphStoreProvider;
import io.graflo.spi.GraphTypes;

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

    @Override
    public GraphReader read(Address address, Schema schema) {
        return TargetConnection.inspect(address, database -> {
            GraphCatalog catalog = new GraphCatalog(database, false);
            database.connection().rollback();
            return new SqlGraphReader(database, catalog, new GraphTypes(schema), true);
        });
    }
}
