package io.graflo.jdbc.graph;

import io.graflo.graph.GraphTypes;
import io.graflo.graph.Storage;
import io.graflo.jdbc.Database;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphStore;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** A graph in the tables of one schema. Each batch is one transaction. */
final class SqlGraph implements GraphStore {
    private final Database database;
    private final GraphTypes types;
    private final Catalog catalog;
    private final Map<String, GraphTable> vertices = new HashMap<>();
    private final Map<EdgeName, GraphTable> edges = new HashMap<>();

    /** Creates the vertex tables, so that a manifest that does not fit them is refused before anything is read. */
    SqlGraph(Database database, Schema schema) throws SQLException {
        this.database = database;
        types = new GraphTypes(schema);
        catalog = new Catalog(database);
        String key = column("_key");
        for (VertexType type : schema.vertices()) {
            String name = catalog.table(
                    type.name(),
                    "vertex " + type.name(),
                    type.name(),
                    Storage.identityOf(type),
                    keyColumn(key) + " PRIMARY KEY");
            GraphTable table = new GraphTable(database, catalog, name, List.of(key));
            for (Property property : type.properties()) {
                table.declare(property);
            }
            vertices.put(type.name(), table);
            database.connection().commit();
        }
    }

    private String column(String name) {
        return database.names().quote(database.names().fold(name));
    }

    private String keyColumn(String column) {
        return column + " " + database.dialect().keyType() + " NOT NULL";
    }

    private GraphTable table(String vertex) {
        return Objects.requireNonNull(vertices.get(vertex), vertex);
    }

    private GraphTable table(EdgeName edge) throws SQLException {
        GraphTable table = edges.get(edge);
        if (table == null) {
            List<String> key = List.of(column("_source"), column("_target"), column("_key"));
            List<String> named = types.keyProperties(edge, List.of());
            String name = catalog.table(
                    Arrays.asList(edge.source(), edge.relation(), edge.target()),
                    "edge " + edge,
                    edge.source() + "__" + Objects.toString(edge.relation(), "") + "__" + edge.target(),
                    JsonBuffer.text(named.isEmpty() ? "all properties" : named),
                    keyColumn(key.get(0)) + " REFERENCES "
                            + table(edge.source()).sql() + ", "
                            + keyColumn(key.get(1)) + " REFERENCES "
                            + table(edge.target()).sql() + ", "
                            + keyColumn(key.get(2)) + ", PRIMARY KEY (" + String.join(", ", key) + ")");
            table = new GraphTable(database, catalog, name, key);
            edges.put(edge, table);
        }
        return table;
    }

    @Override
    public void write(Batch batch) {
        try {
            // Tables and columns come first, since adding one would end the transaction in H2.
            List<Upsert> upserts = new ArrayList<>();
            for (Batch.Vertices some : batch.vertices()) {
                upserts.add(upsert(some));
            }
            for (Batch.Edges some : batch.edges()) {
                upserts.add(upsert(some));
            }
            for (Upsert upsert : upserts) {
                upsert.run();
            }
            database.connection().commit();
        } catch (SQLException e) {
            throw database.stop(e);
        }
    }

    private Upsert upsert(Batch.Vertices some) throws SQLException {
        Identity identity = some.type().identity();
        return new Upsert(
                database,
                table(some.type().name()),
                some.properties(),
                name -> identity.mode() != Identity.Mode.SCHEMALESS
                        && !identity.fields().contains(name),
                some.rows().stream()
                        .map(row -> new Upsert.Row(List.of(row.key()), row.properties()))
                        .toList());
    }

    private Upsert upsert(Batch.Edges some) throws SQLException {
        // Steps can give a property different types, and which of them came first must not decide its column.
        List<Property> declared = types.edge(some.name()).properties();
        List<Property> properties = new ArrayList<>();
        for (Property property : some.properties()) {
            int index = Property.indexOf(declared, property.name());
            properties.add(index < 0 ? new Property(property.name(), PropertyType.ANY) : declared.get(index));
        }
        return new Upsert(
                database,
                table(some.name()),
                properties,
                name -> types.updates(some.name()) && !some.keyProperties().contains(name),
                some.rows().stream()
                        .map(row -> new Upsert.Row(
                                List.of(row.source().key(), row.target().key(), row.key()), row.properties()))
                        .toList());
    }

    @Override
    public void scan(VertexType type, List<String> fields, Consumer<Map<String, Object>> each) {
        try {
            table(type.name()).scan(fields, each);
        } catch (SQLException e) {
            throw database.stop(e);
        }
    }

    @Override
    public long count(VertexType type) {
        return count(table(type.name()));
    }

    @Override
    public long count(EdgeName type) {
        return count(Objects.requireNonNull(edges.get(type), "only a type that was written is counted"));
    }

    private long count(GraphTable table) {
        try {
            return database.number("SELECT count(*) FROM " + table.sql());
        } catch (SQLException e) {
            throw database.stop(e);
        }
    }

    @Override
    public List<String> notes() {
        return catalog.notes();
    }

    @Override
    public void close() {
        database.close();
    }
}
