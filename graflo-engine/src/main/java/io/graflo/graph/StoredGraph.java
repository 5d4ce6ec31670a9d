package io.graflo.graph;

import io.graflo.run.RunOptions;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Graph;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.StoredKeys;
import io.graflo.spi.Address;
import io.graflo.spi.Batch;
import io.graflo.spi.Cursors;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphStoreProvider;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeKey;
import io.graflo.spi.VertexName;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * A graph in a directory or a database, as the manifest's generated records. It has the methods of the {@link Graph} in
 * memory, but gives streams, which fetch as they are read. It takes no lock, and creates and changes nothing.
 *
 * <p>One thread uses it. A stream holds a cursor until it is read to its end or closed, or the graph is. Any method
 * throws {@link RunStoppedException} if the store cannot be read.
 */
public final class StoredGraph implements AutoCloseable {
    /** The ends of so many edges are looked up together. */
    private static final int EDGES_PER_LOOKUP = 10_000;

    private final GraphReader reader;
    private final GraphTypes types;
    private final StoredRecords records;

    /**
     * What an export wrote.
     *
     * @param notes what the file has otherwise than the graph
     */
    public record Exported(long vertices, long edges, List<String> notes) {}

    private StoredGraph(Manifest manifest, Address address) {
        types = new GraphTypes(manifest.schema());
        records = new StoredRecords(manifest, types);
        reader = address.guard(
                () -> GraphStoreProvider.of(address.url(), "reading").read(address, manifest.schema()));
    }

    /** Opens the graph in a directory, or at a {@code neo4j://} or {@code jdbc:} address. */
    public static StoredGraph open(Manifest manifest, String target) {
        return open(manifest, target, RunOptions.builder().build());
    }

    /** As the other, with the working directory and the environment of those options. */
    public static StoredGraph open(Manifest manifest, String target, RunOptions options) {
        String place = Address.checkTarget(target);
        return open(
                manifest,
                Address.isUrl(place)
                        ? Address.ofTarget(place, options.environment())
                        : new Address(
                                options.directory()
                                        .resolve(place)
                                        .toAbsolutePath()
                                        .toString(),
                                null,
                                null));
    }

    /** Opens the graph in the database of a data source. It keeps one connection until it is closed. */
    public static StoredGraph open(Manifest manifest, DataSource target) {
        return open(manifest, Address.of(target));
    }

    /** Opens the graph at an address, such as that of a program's own Neo4j driver. */
    public static StoredGraph open(Manifest manifest, Address target) {
        return new StoredGraph(manifest, target);
    }

    /** The vertices of all types. Without a schema there are no generated records, and they have just the interface. */
    public Stream<Vertex> vertices() {
        return concat(types.schema().vertices(), this::vertices);
    }

    /** The vertices of one generated type, or of all that implement an interface. */
    public <V extends Vertex> Stream<V> vertices(Class<V> type) {
        return concat(records.vertexTypes(type), this::vertices).map(type::cast);
    }

    private Stream<Vertex> vertices(VertexType type) {
        return reader.vertices(checked(type)).map(properties -> records.vertex(type, properties));
    }

    /**
     * The vertex of that generated type whose identity has these values, in the manifest's order.
     *
     * @throws IllegalArgumentException if they are too few or too many, or do not convert to the properties' types
     */
    public <V extends Vertex> Optional<V> find(Class<V> type, @Nullable Object... key) {
        List<VertexType> candidates = records.vertexTypes(type);
        if (candidates.size() != 1) {
            throw new IllegalArgumentException(type.getName() + " is not the record of one vertex type");
        }
        VertexType schema = checked(candidates.get(0));
        Batch.VertexRow wanted =
                keyOf(schema, StoredKeys.vertex(schema, Arrays.asList(key)).propertyMap());
        return Optional.ofNullable(lookUp(schema, Stream.of(wanted)).get(wanted.key()))
                .map(type::cast);
    }

    /** The edges of all types, with the stored vertices as their ends. */
    public Stream<Edge> edges() {
        return edges(Edge.class);
    }

    /** The edges of one generated type, or of all that implement an interface. */
    public <E extends Edge> Stream<E> edges(Class<E> type) {
        return concat(edgeTypes(type), name -> withEnds(name, type, reader.edges(name)));
    }

    /** Those of them that start at the vertex with this one's identity. */
    public <E extends Edge> Stream<E> edgesFrom(Vertex source, Class<E> type) {
        return edgesAt(source, GraphReader.End.SOURCE, type);
    }

    /** Those of them that end at the vertex with this one's identity. */
    public <E extends Edge> Stream<E> edgesTo(Vertex target, Class<E> type) {
        return edgesAt(target, GraphReader.End.TARGET, type);
    }

    private <E extends Edge> Stream<E> edgesAt(Vertex vertex, GraphReader.End end, Class<E> type) {
        boolean from = end == GraphReader.End.SOURCE;
        VertexType schema = types.vertex(vertex.vertexType());
        Batch.VertexRow wanted = keyOf(schema, vertex.propertyMap());
        return concat(
                edgeTypes(type).stream()
                        .filter(name -> schema.name().equals(from ? name.source() : name.target()))
                        .toList(),
                name -> withEnds(
                        name,
                        type,
                        reader.edges(name, end, List.of(wanted))
                                .filter(edge -> keyOf(schema, from ? edge.source() : edge.target())
                                        .key()
                                        .equals(wanted.key()))));
    }

    /** Writes the whole graph as GraphML, for Gephi, Cytoscape or NetworkX. The file is replaced once it is complete. */
    public Exported exportGraphMl(Path file) {
        try (GraphMlWriter writer = new GraphMlWriter(types)) {
            for (VertexType type : types.schema().vertices()) {
                try (Stream<Map<String, Object>> all = reader.vertices(checked(type))) {
                    all.forEach(properties -> writer.add(type, properties));
                }
            }
            for (EdgeName name : edgeTypes(Edge.class)) {
                try (Stream<GraphReader.StoredEdge> all = reader.edges(name)) {
                    all.forEach(edge -> writer.add(name, edge));
                }
            }
            return writer.finish(file);
        } catch (IOException e) {
            throw RunStoppedException.of("cannot write " + file, e);
        } catch (UncheckedIOException e) {
            throw RunStoppedException.of("cannot write " + file, Objects.requireNonNull(e.getCause()));
        }
    }

    private List<EdgeName> edgeTypes(Class<? extends Edge> type) {
        return reader.types().stream()
                .filter(name -> name instanceof EdgeName && types.has(name))
                .map(EdgeName.class::cast)
                .filter(name -> records.gives(name, type))
                .sorted(Comparator.comparing(EdgeName::toString))
                .toList();
    }

    private <E extends Edge> Stream<E> withEnds(EdgeName name, Class<E> type, Stream<GraphReader.StoredEdge> edges) {
        VertexType source = checked(types.vertex(name.source()));
        VertexType target = checked(types.vertex(name.target()));
        return Cursors.batches(edges, EDGES_PER_LOOKUP).flatMap(some -> {
            Function<Map<String, Object>, Vertex> sources =
                    ends(source, some.stream().map(GraphReader.StoredEdge::source));
            Function<Map<String, Object>, Vertex> targets =
                    ends(target, some.stream().map(GraphReader.StoredEdge::target));
            return some.stream()
                    .map(edge -> records.edge(
                            name, type, sources.apply(edge.source()), targets.apply(edge.target()), edge.properties()));
        });
    }

    /** Gives the stored vertex for each of these ends. One that a directory lacks has just its identity. */
    private Function<Map<String, Object>, Vertex> ends(VertexType type, Stream<Map<String, Object>> identities) {
        Map<String, Vertex> found = lookUp(type, identities.map(identity -> keyOf(type, identity)));
        return identity ->
                found.computeIfAbsent(keyOf(type, identity).key(), missing -> records.vertex(type, identity));
    }

    private Map<String, Vertex> lookUp(VertexType type, Stream<Batch.VertexRow> keys) {
        Map<String, Batch.VertexRow> wanted = new LinkedHashMap<>();
        keys.forEach(row -> wanted.put(row.key(), row));
        Map<String, Vertex> found = new HashMap<>();
        try (Stream<Map<String, Object>> candidates = reader.vertices(type, List.copyOf(wanted.values()))) {
            candidates.forEach(properties -> {
                String key = keyOf(type, properties).key();
                if (wanted.containsKey(key)) {
                    found.put(key, records.vertex(type, properties));
                }
            });
        }
        return found;
    }

    private static Batch.VertexRow keyOf(VertexType type, Map<String, Object> properties) {
        Map<String, Object> identity = new HashMap<>();
        List<String> fields = GraphKeys.fieldsOf(type);
        fields.forEach(field -> identity.compute(
                field,
                (unused, none) -> GraphKeys.typed(type.properties().get(type.indexOf(field)), properties.get(field))));
        return new Batch.VertexRow(GraphKeys.of(type, fields, identity), identity);
    }

    /** Under another key, a search would find nothing and an edge the wrong ends. */
    private VertexType checked(VertexType type) {
        VertexName name = new VertexName(type.name());
        TypeKey stored = reader.key(name);
        if (stored != null && !stored.admits(types.key(name)) && reader.count(name) > 0) {
            throw new RunStoppedException(name.describe() + " is stored with the identity " + stored
                    + ", but the manifest gives it " + types.key(name) + "; read it with the manifest that loaded it");
        }
        return type;
    }

    /** One stream after the other. Unlike {@code flatMap}, it holds none of them in memory for an iterator. */
    private static <K, T> Stream<T> concat(List<K> keys, Function<K, Stream<T>> open) {
        class Cursor {
            final Iterator<K> rest = keys.iterator();
            Stream<T> current = Stream.empty();
            Iterator<T> items = current.iterator();

            @Nullable
            T next() {
                while (!items.hasNext() && rest.hasNext()) {
                    current.close();
                    current = open.apply(rest.next());
                    items = current.iterator();
                }
                return items.hasNext() ? items.next() : null;
            }
        }
        Cursor cursor = new Cursor();
        return Cursors.stream(cursor::next, () -> cursor.current.close());
    }

    /** Disconnects, or gives a data source's connection back. */
    @Override
    public void close() {
        reader.close();
    }
}
