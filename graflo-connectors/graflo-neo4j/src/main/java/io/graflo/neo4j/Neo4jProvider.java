package io.graflo.neo4j;

import io.graflo.runtime.schema.Schema;
import io.graflo.spi.Address;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphStoreProvider;
import io.graflo.spi.GraphTypes;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Opens graphs at {@code neo4j://} and {@code bolt://} addresses, at their encrypted forms, and as files to import. */
public final class Neo4jProvider implements GraphStoreProvider {
    private static final Pattern SCHEME = Pattern.compile("(neo4j|bolt)(\\+s|\\+ssc)?://");

    /** For the service loader. */
    public Neo4jProvider() {}

    @Override
    public boolean accepts(String url) {
        return SCHEME.matcher(url).lookingAt() || url.startsWith(ImportStore.SCHEME);
    }

    @Override
    public GraphStore open(Address address, Schema schema) {
        return open(address, schema, Path.of(""));
    }

    @Override
    public GraphStore open(Address address, Schema schema, Path directory) {
        if (address.url().startsWith(ImportStore.SCHEME)) {
            return new ImportStore(directory.resolve(address.url().substring(ImportStore.SCHEME.length())), schema);
        }
        return connect(address, server -> lockAndOpen(server, schema));
    }

    @Override
    public GraphReader read(Address address, Schema schema) {
        return connect(
                address,
                server -> new Neo4jReader(server, new TypeCatalog(server), new GraphTypes(schema), server::close));
    }

    private static <T> T connect(Address address, Function<Neo4jConnection, T> start) {
        Neo4jConnection server = new Neo4jConnection(address);
        try {
            server.verify();
            return start.apply(server);
        } catch (RuntimeException e) {
            server.close();
            throw e;
        }
    }

    private static GraphStore lockAndOpen(Neo4jConnection server, Schema schema) {
        LoadLock lock = new LoadLock(server);
        try {
            server.guard(lock::take);
            return new Neo4jGraph(server, lock, schema);
        } catch (RuntimeException e) {
            lock.close();
            throw e;
        }
    }
}
