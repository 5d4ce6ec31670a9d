package io.graflo.jdbc.graph;

import io.graflo.jdbc.SqlNames;
import io.graflo.jdbc.TargetConnection;
import io.graflo.runtime.schema.StorageIndex;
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

/** Deletes vertices and edges, within the caller's transaction. A row stays if someone else inserted it, or any table still refers to it. */
final class RowDeleter {
    private final TargetConnection database;
    private final GraphCatalog catalog;
    private final Map<TypeName, String> conditions = new HashMap<>();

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
        String sql = "DELETE FROM " + table(type) + " v WHERE " + deletable(type)
                + catalog.keyColumns(type).stream()
                        .map(name -> " AND " + name + " = ?")
                        .collect(Collectors.joining());
        try (PreparedStatement statement = database.connection().prepareStatement(sql)) {
            for (Batch.Row row : part.rows()) {
                int index = 0;
                for (String key : row.keys()) {
                    statement.setString(++index, StoredValues.shortKey(key));
                }
                statement.addBatch();
            }
            spared.merge(
                    type,
                    Arrays.stream(statement.executeBatch())
                            .filter(deleted -> deleted == 0)
                            .count(),
                    Long::sum);
        }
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
    Map<TypeName, Long> wouldSpare(GraphChanges changes, GraphTypes types) throws SQLException {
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
                Set<List<?>> left = part.rows().stream()
                        .map(row ->
                                row.keys().stream().map(StoredValues::shortKey).toList())
                        .collect(Collectors.toCollection(HashSet::new));
                List<String> key = catalog.keyColumns(part.name());
                database.forEach(
                        "SELECT " + String.join(", ", key) + " FROM " + deletable.get(part.name()) + " AND "
                                + key.get(0) + " = ANY(?)",
                        Collections.singletonList(left.stream()
                                .map(keys -> (String) keys.get(0))
                                .distinct()
                                .toArray(String[]::new)),
                        row -> left.remove(Arrays.asList(row)));
                staying.merge(part.name(), (long) left.size(), Long::sum);
            }
        }
        return staying;
    }
}
