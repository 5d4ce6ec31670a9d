package io.graflo.jdbc.graph;

import io.graflo.jdbc.SqlNames;
import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.StorageIndex;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphChanges;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.StoredValues;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Deletes vertices and edges, within the caller's transaction. A row stays if someone else inserted it, or any table still refers to it. */
final class RowDeleter {
    private final TargetConnection database;
    private final GraphCatalog catalog;
    private final Map<TypeName, String> conditions = new HashMap<>();

    /** By type, the keys under which no row was stored, although one was read with such key columns. */
    private final Map<VertexType, Set<String>> unmatched = new LinkedHashMap<>();

    /** How many rows of each type have stayed. */
    final Map<TypeName, Long> spared = new HashMap<>();

    RowDeleter(TargetConnection database, GraphCatalog catalog) {
        this.database = database;
        this.catalog = catalog;
    }

    private String table(TypeName type) {
        return database.qualified(Objects.requireNonNull(catalog.table(type)));
    }

    /** Deletes all of these types that are edge types, or else those that are vertex types. */
    void empty(Set<TypeName> types, boolean edges) throws SQLException {
        for (TypeName type : types) {
            if (type instanceof EdgeName == edges) {
                database.execute("DELETE FROM " + table(type) + " v WHERE " + deletable(type));
                spared.put(type, database.number("SELECT count(*) FROM " + table(type)));
            }
        }
    }

    void delete(Batch.Part part) throws SQLException {
        TypeName type = part.name();
        List<List<String>> keys =
                part.rows().stream().map(RowDeleter::storedKeys).toList();
        Set<List<String>> left = delete(type, keys);
        if (part instanceof Batch.Vertices some && !left.isEmpty()) {
            Set<List<String>> stored = found(type, table(type) + " v WHERE TRUE", left);
            left.stream()
                    .filter(key -> !stored.contains(key))
                    .forEach(key -> unmatched
                            .computeIfAbsent(some.type(), unused -> new HashSet<>())
                            .add(key.get(0)));
            left = stored;
        }
        spared.merge(type, (long) left.size(), Long::sum);
    }

    /** Deletes the vertices whose key columns someone has changed, once those that a source still has are set back. */
    void deleteEdited(SqlGraphReader reader) throws SQLException {
        for (Map.Entry<VertexType, Set<String>> type : unmatched.entrySet()) {
            VertexName name = new VertexName(type.getKey().name());
            List<List<String>> keys = reader.keysOfRowsWith(type.getKey(), type.getValue()).stream()
                    .map(List::of)
                    .toList();
            spared.merge(name, (long) delete(name, keys).size(), Long::sum);
        }
    }

    private static List<String> storedKeys(Batch.Row row) {
        return row.keys().stream().map(StoredValues::shortKey).toList();
    }

    /** Gives the keys that deleted no row. */
    private Set<List<String>> delete(TypeName type, List<List<String>> keys) throws SQLException {
        String sql = "DELETE FROM " + table(type) + " v WHERE " + deletable(type)
                + catalog.keyColumns(type).stream()
                        .map(name -> " AND " + name + " = ?")
                        .collect(Collectors.joining());
        try (PreparedStatement statement = database.connection().prepareStatement(sql)) {
            for (List<String> key : keys) {
                for (int i = 0; i < key.size(); i++) {
                    statement.setString(i + 1, key.get(i));
                }
                statement.addBatch();
            }
            int[] deleted = statement.executeBatch();
            return IntStream.range(0, deleted.length)
                    .filter(row -> deleted[row] == 0)
                    .mapToObj(keys::get)
                    .collect(Collectors.toSet());
        }
    }

    /** Those of the keys that are among these rows of a type. */
    private Set<List<String>> found(TypeName type, String rows, Set<List<String>> keys) throws SQLException {
        List<String> columns = catalog.keyColumns(type);
        Set<List<String>> found = new HashSet<>();
        database.forEach(
                "SELECT " + String.join(", ", columns) + " FROM " + rows + " AND " + columns.get(0) + " = ANY(?)",
                Collections.singletonList(
                        keys.stream().map(key -> key.get(0)).distinct().toArray(String[]::new)),
                row -> found.add(Arrays.stream(row).map(String::valueOf).toList()));
        found.retainAll(keys);
        return found;
    }

    /** The condition that the row {@code v} is ours, and no foreign key leads to it. One that cascades would delete a row of the user's. */
    private String deletable(TypeName type) throws SQLException {
        String known = conditions.get(type);
        if (known != null) {
            return known;
        }
        // H2 indexes each foreign key by itself. PostgreSQL would read all edges once for each vertex.
        for (TypeName other : catalog.types()) {
            if (database.dialect().hasTransactionalDdl()
                    && type instanceof VertexName
                    && other instanceof EdgeName edge
                    && edge.target().equals(type.toString())) {
                new TableIndexes(database, catalog, Objects.requireNonNull(catalog.table(edge)))
                        .require(
                                new StorageIndex(List.of("target"), false, null),
                                catalog.keyColumns(edge).subList(1, 2));
            }
        }
        conditions.put(type, condition(type, "v." + catalog.mark() + " IS NOT NULL", table -> "TRUE"));
        return Objects.requireNonNull(conditions.get(type));
    }

    /** @param refers for a table as SQL, the condition that its row {@code r} keeps what it refers to */
    private String condition(TypeName type, String own, UnaryOperator<String> refers) throws SQLException {
        Map<List<String>, List<String>> keys = new LinkedHashMap<>();
        SqlNames names = database.names();
        try (ResultSet found =
                database.connection().getMetaData().getExportedKeys(null, database.schema(), catalog.table(type))) {
            while (found.next()) {
                String from = names.quote(
                        new SqlNames.TableName(found.getString("FKTABLE_SCHEM"), found.getString("FKTABLE_NAME")));
                keys.computeIfAbsent(List.of(from, found.getString("FK_NAME")), unused -> new ArrayList<>())
                        .add("r." + names.quote(found.getString("FKCOLUMN_NAME")) + " = v."
                                + names.quote(found.getString("PKCOLUMN_NAME")));
            }
        }
        StringJoiner condition = new StringJoiner(" AND ").add(own);
        keys.forEach((key, equal) -> condition.add("NOT EXISTS (SELECT 1 FROM " + key.get(0) + " r WHERE "
                + String.join(" AND ", equal) + " AND " + refers.apply(key.get(0)) + ")"));
        return condition.toString();
    }

    /** Deletes nothing, and counts the rows that would stay. The manifest's own edges at a deleted vertex go with it. */
    Map<TypeName, Long> wouldSpare(GraphChanges changes, GraphTypes types, SqlGraphReader reader) throws SQLException {
        Set<TypeName> whole = new HashSet<>(changes.rekeyed());
        whole.addAll(changes.emptied());
        Map<String, String> foreign = new HashMap<>();
        for (TypeName type : catalog.types()) {
            if (types.has(type) || whole.contains(type)) {
                boolean marked = !changes.adopts() && catalog.isMarked(Objects.requireNonNull(catalog.table(type)));
                foreign.put(table(type), marked ? "r." + catalog.mark() + " IS NULL" : "FALSE");
            }
        }
        Map<TypeName, String> deletable = new HashMap<>();
        for (TypeName type : catalog.types()) {
            String own = "NOT (" + foreign.getOrDefault(table(type), "FALSE").replaceFirst("^r", "v") + ")";
            deletable.put(
                    type,
                    table(type) + " v WHERE " + condition(type, own, table -> foreign.getOrDefault(table, "TRUE")));
        }
        Map<TypeName, Long> staying = new HashMap<>();
        for (TypeName type : whole) {
            staying.put(
                    type,
                    database.number("SELECT count(*) FROM " + table(type))
                            - database.number("SELECT count(*) FROM " + deletable.get(type)));
        }
        for (Batch batch : changes.deleted()) {
            for (Batch.Part part : batch.parts()) {
                TypeName type = part.name();
                Set<List<String>> keys =
                        part.rows().stream().map(RowDeleter::storedKeys).collect(Collectors.toCollection(HashSet::new));
                Set<List<String>> stored = found(type, table(type) + " v WHERE TRUE", keys);
                keys.removeAll(stored);
                if (part instanceof Batch.Vertices some && !keys.isEmpty()) {
                    reader.keysOfRowsWith(
                                    some.type(),
                                    keys.stream().map(key -> key.get(0)).collect(Collectors.toSet()))
                            .forEach(key -> stored.add(List.of(key)));
                }
                int going = found(type, Objects.requireNonNull(deletable.get(type)), stored)
                        .size();
                staying.merge(type, (long) stored.size() - going, Long::sum);
            }
        }
        return staying;
    }
}
