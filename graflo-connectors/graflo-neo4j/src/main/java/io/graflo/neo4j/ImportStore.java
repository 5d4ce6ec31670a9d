package io.graflo.neo4j;

import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.BulkLoad;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphChanges;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.MergedRows;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.neo4j.driver.Query;
import org.neo4j.driver.Record;

/**
 * A graph as files for {@code neo4j-admin database import}. Its types get their places as in an empty database, and the
 * statements that this takes become a script, so the imported database is one that a load over Bolt could have left.
 */
final class ImportStore implements GraphStore, BulkLoad {
    static final String SCHEME = "neo4j-import://";

    private final ImportFolder folder;
    private final List<String> script = new ArrayList<>();
    private final Set<String> notes = Collections.synchronizedSet(new LinkedHashSet<>());
    private final TypeCatalog catalog;
    private final StoredTypes stored;
    private final Map<TypeName, Place> places = new HashMap<>();
    private final List<String> vertexTypes;

    private record Place(StoredColumns columns, ImportFolder.Table table) {}

    ImportStore(Path root, Schema schema) {
        folder = new ImportFolder(root);
        CypherRunner empty = new CypherRunner() {
            @Override
            public List<Record> run(Query query) {
                String statement = query.text();
                if (statement.startsWith("CREATE ") || statement.startsWith("DROP ")) {
                    script.add(statement);
                }
                return List.of();
            }
        };
        catalog = new TypeCatalog(empty);
        stored = new StoredTypes(empty, new GraphTypes(schema), catalog, notes::add);
        vertexTypes = schema.vertices().stream().map(VertexType::name).toList();
    }

    @Override
    public BulkLoad bulkLoad() {
        return this;
    }

    @Override
    public void recordKey(TypeName type, TypeKey key) {
        stored.of(type).key(key);
    }

    @Override
    public void start(Map<TypeName, List<Property>> types) {
        stored.start();
        types.forEach((type, properties) -> {
            StoredColumns columns = stored.columns(type, properties);
            String name = stored.of(type).name();
            if (name.contains(ImportRows.ITEM_DELIMITER)) {
                throw new RunStoppedException(
                        "neo4j-admin would split the name of " + type.describe() + "; give it another in db_profile");
            }
            String start = type instanceof EdgeName edge
                    ? ":START_ID" + idSpace(edge.source()) + ",:END_ID" + idSpace(edge.target()) + ",:TYPE"
                    : ":ID" + idSpace(type.toString()) + ",:LABEL";
            places.put(
                    type,
                    new Place(columns, new ImportFolder.Table(type instanceof EdgeName, start, name, columns.names())));
        });
    }

    private String idSpace(String vertexType) {
        return "(type" + vertexTypes.indexOf(vertexType) + ")";
    }

    @Override
    public Runnable prepare(MergedRows rows) {
        Place place = Objects.requireNonNull(places.get(rows.type()));
        String name = place.table().stored();
        List<ImportRows> groups = new ArrayList<>();
        while (rows.next()) {
            ImportRows.add(
                    groups,
                    place.table().edges()
                            ? List.of(
                                    StoredColumns.key(rows, MergedRows.SOURCE),
                                    StoredColumns.key(rows, MergedRows.TARGET),
                                    name)
                            : List.of(StoredColumns.key(rows, MergedRows.OWN), name),
                    place.columns().values(rows));
        }
        List<byte[]> texts = groups.stream()
                .map(group -> group.text.toString().getBytes(StandardCharsets.UTF_8))
                .toList();
        return () ->
                IntStream.range(0, groups.size()).forEach(i -> folder.add(place.table(), groups.get(i), texts.get(i)));
    }

    @Override
    public void finish() {}

    @Override
    public Map<TypeName, Long> apply(GraphChanges changes) {
        changes.keys().forEach(this::recordKey);
        return Map.of();
    }

    @Override
    public void recordCheckpoints(Map<String, String> checkpoints) {
        String label = Neo4jEncoding.CHECKPOINT_LABEL;
        List<ImportRows> groups = new ArrayList<>();
        checkpoints.forEach(
                (stream, reached) -> ImportRows.add(groups, List.of(stream, label), new Object[] {stream, reached}));
        ImportFolder.Table table =
                new ImportFolder.Table(false, ":ID(checkpoint),:LABEL", label, List.of("stream", "reached"));
        groups.forEach(rows -> folder.add(table, rows, rows.text.toString().getBytes(StandardCharsets.UTF_8)));
    }

    @Override
    public void recordLoad(long number) {
        catalog.recordLoad(number);
    }

    @Override
    public void commit() {
        if (places.isEmpty()) {
            notes.add("there is no vertex, so no files were written");
        } else {
            stored.save();
            notes.addAll(folder.finish(script));
        }
    }

    @Override
    public void write(Batch batch) {
        throw new RunStoppedException("only the local engine writes files for neo4j-admin");
    }

    @Override
    public List<String> notes() {
        return List.copyOf(notes);
    }

    @Override
    public void close() {
        folder.abandon();
    }
}
