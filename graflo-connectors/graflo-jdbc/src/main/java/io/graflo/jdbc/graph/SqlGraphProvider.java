package io.graflo.jdbc.graph;

import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.Schema;
import io.graflo.spi.Address;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphStoreProvider;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import java.nio.file.Path;

/** Opens graphs at {@code jdbc:} addresses. */
public final class SqlGraphProvider implements GraphStoreProvider {
    /** How H2 ends the message for a file that is not there. */
    private static final String NO_H2_FILE = "[90146-";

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

    /** To open a database is to create its catalog, so an empty one in memory stands in for one that has none. */
    @Override
    public GraphStore openForDryRun(Address address, Schema schema, Path directory) {
        return open(hasCatalog(address) ? address : new Address("jdbc:h2:mem:", null, null), schema);
    }

    private static boolean hasCatalog(Address address) {
        try {
            return TargetConnection.inspect(address, database -> {
                try (database) {
                    return GraphCatalog.exists(database);
                }
            });
        } catch (RunStoppedException e) {
            if (String.valueOf(e.getMessage()).contains(NO_H2_FILE)) {
                return false;
            }
            throw e;
        }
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
