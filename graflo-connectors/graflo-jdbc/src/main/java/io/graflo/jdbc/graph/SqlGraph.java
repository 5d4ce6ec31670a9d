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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A graph in the tables of one schema. Each batch of a first load is one transaction, and so are all changes of a later one. */
final class SqlGraph implements GraphStore {
    private final TargetConnection database;
    private final GraphTypes types;
    private final GraphCatalog catalog;
    private final Map<TypeName, GraphTable> tables = new HashMap<>();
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
        if (!tables.isEmpty()) {
            return;
        }
        catalog.upgradeLayout();
        for (VertexType type : types.schema().vertices()) {
            table(new VertexName(type.name()));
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
            if (catalog.table(type) == null) {
                table(type);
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

    /** The table of a type, which is created if there is none. */
    GraphTable table(TypeName type) throws SQLException {
        GraphTable table = tables.get(type);
        if (table == null) {
            List<String> key = catalog.keyColumns(type);
            StorageLayout layout = types.storage(type);
            String name = type instanceof EdgeName edge
                    ? edgeTable(edge, key)
                    : catalog.table(
                            type, storedName(type.toString()), types.key(type), keyColumn(key.get(0)) + " PRIMARY KEY");
            table = new GraphTable(database, catalog, type, name, key, layout);
            for (Property property : type instanceof VertexName ? types.properties(type) : List.<Property>of()) {
                table.declare(property);
            }
            table.index(types.properties(type));
            tables.put(type, table);
        }
        return table;
    }

    private String edgeTable(EdgeName edge, List<String> key) throws SQLException {
        String relation = Objects.requireNonNullElse(types.storage(edge).name(), Objects.toString(edge.relation(), ""));
        return catalog.table(
                edge,
                storedName(edge.source()) + "__" + relation + "__" + storedName(edge.target()),
                types.key(edge),
                keyColumn(key.get(0)) + " REFERENCES "
                        + table(new VertexName(edge.source())).sql() + ", " + keyColumn(key.get(1)) + " REFERENCES "
                        + table(new VertexName(edge.target())).sql() + ", " + keyColumn(key.get(2)) + ", PRIMARY KEY ("
                        + String.join(", ", key) + ")");
    }

    @Override
    public void write(Batch batch) {
        database.transaction(() -> {
            for (BatchUpsert upsert : upserts(batch, false)) {
                upsert.run(row -> 0);
            }
        });
    }

    /** Makes the tables and columns that a batch needs. They come first, since adding one ends a transaction of H2. */
    List<BatchUpsert> upserts(Batch batch, boolean replaces) throws SQLException {
        List<BatchUpsert> upserts = new ArrayList<>();
        for (Batch.Part part : batch.parts()) {
            // Steps can give a property different types, and which of them came first must not decide its column.
            List<Property> declared = types.properties(part.name());
            List<Property> properties = new ArrayList<>();
            for (Property property : part.properties()) {
                int index = Property.indexOf(declared, property.name());
                properties.add(index < 0 ? new Property(property.name(), PropertyType.ANY) : declared.get(index));
            }
            Predicate<String> updated = name -> !batch.insertOnly() && types.updates(part.name(), name);
            upserts.add(new BatchUpsert(database, table(part.name()), properties, updated, replaces, part.rows()));
        }
        return upserts;
    }

    @Override
    public Map<TypeName, Long> apply(GraphChanges changes) {
        update = new SqlGraphUpdate(database, catalog, types, this, changes);
        return database.call(update::run);
    }

    @Override
    public Map<TypeName, Long> rehearse(GraphChanges changes) {
        return database.call(new SqlGraphUpdate(database, catalog, types, this, changes)::rehearse);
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

    @Override
    public void scan(VertexType type, List<String> fields, Consumer<Map<String, Object>> each) {
        database.transaction(() -> reader().vertices(type.name(), fields::contains, "TRUE", List.of())
                .forEach(each));
    }

    @Override
    public void find(VertexQuery query, Consumer<Map<String, Object>> each) {
        database.transaction(() -> new VertexLookup(
                        database, reader(), table(new VertexName(query.type().name())), query)
                .run()
                .forEach(each));
    }

    @Override
    public SqlGraphReader reader() {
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
