package io.graflo.jdbc.graph;

import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.StorageLayout;
import io.graflo.runtime.schema.StorageProfile;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.BulkLoad;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphChanges;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import io.graflo.spi.VertexQuery;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A graph in the tables of one schema. Each batch of a first load is one transaction, and so are all changes of a later one. */
final class SqlGraph implements GraphStore {
    private final TargetConnection database;
    private final GraphTypes types;
    private final GraphCatalog catalog;
    private final Map<String, GraphTable> vertices = new HashMap<>();
    private final Map<EdgeName, GraphTable> edges = new HashMap<>();
    private @Nullable SqlGraphUpdate update;
    private @Nullable PostgresBulkLoad bulk;

    SqlGraph(TargetConnection database, Schema schema) throws SQLException {
        this.database = database;
        types = new GraphTypes(schema);
        catalog = new GraphCatalog(database, true);
    }

    @Override
    public Map<TypeName, TypeKey> keys() {
        return database.call(catalog::keys);
    }

    /** Opens the tables, so that a manifest that does not fit their columns is refused before anything is read. */
    @Override
    public void start() {
        database.transaction(this::openTables);
    }

    void openTables() throws SQLException {
        if (!vertices.isEmpty()) {
            return;
        }
        catalog.upgradeLayout();
        String key = database.names().quoteStored("_key");
        for (VertexType type : types.schema().vertices()) {
            VertexName vertex = new VertexName(type.name());
            String name =
                    catalog.table(vertex, storedName(type.name()), TypeKey.of(type), keyColumn(key) + " PRIMARY KEY");
            GraphTable table = new GraphTable(database, catalog, vertex, name, List.of(key), types.storage(vertex));
            for (Property property : type.properties()) {
                table.declare(property);
            }
            table.index(type.properties());
            vertices.put(type.name(), table);
            if (update == null) {
                database.connection().commit();
            }
        }
        // A stored type gets a new index also from a run that writes none of its edges.
        for (StorageProfile.EdgeEntry entry : types.schema().storage().edges()) {
            EdgeName edge = new EdgeName(entry.source(), entry.relation(), entry.target());
            if (catalog.table(edge) != null) {
                table(edge);
            }
        }
    }

    private String storedName(String vertex) {
        return Objects.requireNonNullElse(types.storage(new VertexName(vertex)).name(), vertex);
    }

    @Override
    public void recordKey(TypeName type, TypeKey key) {
        database.transaction(() -> {
            if (type instanceof EdgeName edge && catalog.table(edge) == null) {
                table(edge);
            }
            catalog.recordKey(type, key);
        });
    }

    /** The change is committed with the key that is recorded next. */
    @Override
    public boolean keyByEnds(EdgeName type) {
        return database.call(() -> table(type).keyByEnds());
    }

    private String keyColumn(String column) {
        return column + " " + database.dialect().keyType() + " NOT NULL";
    }

    GraphTable table(String vertex) {
        return Objects.requireNonNull(vertices.get(vertex), vertex);
    }

    GraphTable table(EdgeName edge) throws SQLException {
        GraphTable table = edges.get(edge);
        if (table == null) {
            List<String> key = List.of(
                    database.names().quoteStored("_source"),
                    database.names().quoteStored("_target"),
                    database.names().quoteStored("_key"));
            StorageLayout layout = types.storage(edge);
            String relation = Objects.requireNonNullElse(layout.name(), Objects.toString(edge.relation(), ""));
            String name = catalog.table(
                    edge,
                    storedName(edge.source()) + "__" + relation + "__" + storedName(edge.target()),
                    types.key(edge),
                    keyColumn(key.get(0)) + " REFERENCES "
                            + table(edge.source()).sql() + ", "
                            + keyColumn(key.get(1)) + " REFERENCES "
                            + table(edge.target()).sql() + ", "
                            + keyColumn(key.get(2)) + ", PRIMARY KEY (" + String.join(", ", key) + ")");
            table = new GraphTable(database, catalog, edge, name, key, layout);
            table.index(types.edge(edge).properties());
            edges.put(edge, table);
        }
        return table;
    }

    @Override
    public void write(Batch batch) {
        database.transaction(() -> {
            for (BatchUpsert upsert : upserts(batch, false)) {
                upsert.run();
            }
        });
    }

    /** Makes the tables and columns that a batch needs. They come first, since adding one ends a transaction of H2. */
    List<BatchUpsert> upserts(Batch batch, boolean replaces) throws SQLException {
        List<BatchUpsert> upserts = new ArrayList<>();
        for (Batch.Vertices some : batch.vertices()) {
            upserts.add(upsert(some, batch.insertOnly(), replaces));
        }
        for (Batch.Edges some : batch.edges()) {
            upserts.add(upsert(some, batch.insertOnly(), replaces));
        }
        return upserts;
    }

    @Override
    public Map<TypeName, Long> apply(GraphChanges changes) {
        update = new SqlGraphUpdate(database, catalog, types, this, changes);
        return database.call(update::run);
    }

    @Override
    public @Nullable BulkLoad bulkLoad() {
        bulk = database.dialect().hasCopy() ? PostgresBulkLoad.of(database, catalog, this) : null;
        return bulk;
    }

    @Override
    public void commit() {
        database.transaction(() -> {});
        if (update != null) {
            update.dropLeftovers();
        }
    }

    private BatchUpsert upsert(Batch.Vertices some, boolean insertOnly, boolean replaces) throws SQLException {
        VertexName type = new VertexName(some.type().name());
        return new BatchUpsert(
                database,
                table(some.type().name()),
                some.properties(),
                name -> !insertOnly && types.updates(type, name),
                replaces,
                some.rows().stream()
                        .map(row -> new BatchUpsert.Row(List.of(row.key()), row.properties()))
                        .toList());
    }

    private BatchUpsert upsert(Batch.Edges some, boolean insertOnly, boolean replaces) throws SQLException {
        // Steps can give a property different types, and which of them came first must not decide its column.
        List<Property> declared = types.edge(some.name()).properties();
        List<Property> properties = new ArrayList<>();
        for (Property property : some.properties()) {
            int index = Property.indexOf(declared, property.name());
            properties.add(index < 0 ? new Property(property.name(), PropertyType.ANY) : declared.get(index));
        }
        return new BatchUpsert(
                database,
                table(some.name()),
                properties,
                name -> !insertOnly && types.updates(some.name(), name),
                replaces,
                some.rows().stream()
                        .map(row -> new BatchUpsert.Row(
                                List.of(row.source().key(), row.target().key(), row.key()), row.properties()))
                        .toList());
    }

    @Override
    public void scan(VertexType type, List<String> fields, Consumer<Map<String, Object>> each) {
        database.transaction(() -> table(type.name()).select(fields, "TRUE", List.of(), each));
    }

    @Override
    public void find(VertexQuery query, Consumer<Map<String, Object>> each) {
        database.transaction(() -> new VertexLookup(database, table(query.type().name()), query).run(each));
    }

    @Override
    public GraphReader reader() {
        return new SqlGraphReader(database, catalog, types, false);
    }

    @Override
    public Map<String, String> checkpoints() {
        return database.call(() -> new CheckpointTable(database).read());
    }

    @Override
    public void recordCheckpoints(Map<String, String> checkpoints) {
        database.transaction(() -> new CheckpointTable(database).write(checkpoints));
    }

    @Override
    public long count(VertexType type) {
        return count(table(type.name()));
    }

    @Override
    public long count(EdgeName type) {
        return count(database.call(() -> table(type)));
    }

    private long count(GraphTable table) {
        return database.call(() -> database.number("SELECT count(*) FROM " + table.sql()));
    }

    @Override
    public List<String> notes() {
        return catalog.notes();
    }

    @Override
    public void close() {
        if (bulk != null) {
            bulk.cancel();
        }
        database.close();
    }
}
