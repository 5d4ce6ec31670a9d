package io.graflo.ingest.lines;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.StorageIndex;
import io.graflo.runtime.schema.StorageLayout;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Address;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphStore;
import io.graflo.spi.TypeName;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Gives a database the lines of a run as batches of rows. */
public final class StoreTarget implements GraphTarget {
    private final GraphStore store;
    private final Address address;
    private final GraphTypes types;
    private final GraphKeyGuard keys;
    private final Set<EdgeName> written = new LinkedHashSet<>();

    /**
     * Writes to that store, closes it in the end, and keeps the passwords of its address out of its messages.
     *
     * @throws RunStoppedException if it is keyed otherwise than the manifest says
     */
    public StoreTarget(GraphStore store, Address address, GraphTypes types) {
        this.store = store;
        this.address = address;
        this.types = types;
        try {
            keys = address.guard(() -> GraphKeyGuard.open(types, store, store::start));
        } catch (RuntimeException e) {
            address.run(store::close);
            throw e;
        }
    }

    @Override
    public void admit(KeySpellings spellings, String where) {
        address.run(() -> keys.admit(spellings, where));
        for (TypeName type : spellings.byType().keySet()) {
            if (type instanceof EdgeName edge) {
                written.add(edge);
            }
        }
    }

    @Override
    public Runnable prepare(List<LineBuffer> batch) {
        LineDecoder decoder = new LineDecoder(types);
        List<Batch.Vertices> vertices = new ArrayList<>();
        List<Batch.Edges> edges = new ArrayList<>();
        for (LineBuffer lines : batch) {
            MergeTable merged = new MergeTable(types.updates(lines.type()));
            merged.add(lines, MergeTable.hashes(lines));
            if (lines.type() instanceof EdgeName name) {
                edges.add(edges(name, lines.properties(), merged, decoder));
            } else {
                vertices.add(vertices(lines.type().toString(), lines.properties(), merged, decoder));
            }
        }
        return batch.isEmpty() ? () -> {} : () -> address.run(() -> store.write(new Batch(vertices, edges)));
    }

    private Batch.Vertices vertices(String name, List<Property> properties, MergeTable merged, LineDecoder decoder) {
        IdentityHashMap<VertexType, PropertyWriter> members = new IdentityHashMap<>();
        List<Batch.VertexRow> rows = new ArrayList<>(merged.size());
        merged.forEach(line -> rows.add(row(decoder.vertex(name, (Map<?, ?>) line), members)));
        return new Batch.Vertices(types.vertex(name), properties, rows);
    }

    private Batch.Edges edges(EdgeName name, List<Property> properties, MergeTable merged, LineDecoder decoder) {
        EdgeType descriptor = new EdgeType(name.source(), name.target(), name.relation(), properties);
        PropertyWriter own = PropertyWriter.of(types, name, properties);
        IdentityHashMap<VertexType, PropertyWriter> ends = new IdentityHashMap<>();
        List<Batch.EdgeRow> rows = new ArrayList<>(merged.size());
        merged.forEach(line -> {
            List<?> parts = (List<?>) line;
            Edge edge = decoder.edge(
                    name, descriptor, (Map<?, ?>) parts.get(0), (Map<?, ?>) parts.get(1), (Map<?, ?>) parts.get(2));
            rows.add(new Batch.EdgeRow(
                    row(edge.sourceVertex(), ends),
                    row(edge.targetVertex(), ends),
                    own.load(edge).keyText(),
                    edge.propertyMap()));
        });
        List<String> key = new ArrayList<>(types.keyProperties(name, properties));
        key.removeIf(property -> Property.indexOf(properties, property) < 0);
        return new Batch.Edges(name, types.vertex(name.source()), types.vertex(name.target()), properties, key, rows);
    }

    private static Batch.VertexRow row(Vertex vertex, IdentityHashMap<VertexType, PropertyWriter> members) {
        String key = members.computeIfAbsent(vertex.vertexSchema(), PropertyWriter::of)
                .load(vertex)
                .keyText();
        return new Batch.VertexRow(key, vertex.propertyMap());
    }

    @Override
    public Set<String> unconverted() {
        return keys.unconverted();
    }

    @Override
    public void scan(VertexType type, List<String> fields, Consumer<Vertex> each) {
        LineDecoder decoder = new LineDecoder(types);
        address.run(store::flush);
        address.run(() -> store.scan(type, fields, properties -> each.accept(decoder.vertex(type.name(), properties))));
    }

    @Override
    public void commit() {
        address.run(store::flush);
    }

    @Override
    public long count(TypeName type) {
        return address.guard(
                () -> type instanceof EdgeName edge ? store.count(edge) : store.count(types.vertex(type.toString())));
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>(keys.notes());
        for (EdgeName edge : written) {
            StorageLayout layout = types.schema().storage().edge(edge.source(), edge.relation(), edge.target());
            for (StorageLayout.PropertyName renamed : layout.properties()) {
                if (Property.indexOf(types.edge(edge).properties(), renamed.property()) < 0) {
                    notes.add(
                            "edge " + edge + " has no property '" + renamed.property() + "', which db_profile renames");
                }
            }
            for (StorageIndex index : layout.indexes()) {
                if (!types.storage(edge).indexes().contains(index)) {
                    notes.add("edge " + edge + " has no index on " + index.fields()
                            + ", since these are not all among its properties");
                }
            }
        }
        notes.addAll(store.notes());
        return notes;
    }

    @Override
    public void close() {
        address.run(store::close);
    }
}
