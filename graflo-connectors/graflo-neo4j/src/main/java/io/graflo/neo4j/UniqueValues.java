package io.graflo.neo4j;

import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.GraphChanges;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.VertexName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.neo4j.driver.Record;

/**
 * The values of the manifest's unique indexes that pass from one node to another in a run. A constraint checks each node as
 * it is written, and deletions come last, so the node that gives such a value up must lose it first.
 */
final class UniqueValues {
    private final CypherRunner server;
    private final GraphChanges changes;

    /** By the statement that removes a value, the element ids of the nodes that lose it. */
    private final Map<String, List<String>> givers = new LinkedHashMap<>();

    private UniqueValues(CypherRunner server, GraphChanges changes) {
        this.server = server;
        this.changes = changes;
    }

    /**
     * Finds them, and changes nothing.
     *
     * @param spared the condition under which a node {@code n} is not deleted
     * @throws RunStoppedException if a node would get a value that another keeps
     */
    static UniqueValues check(
            CypherRunner server, StoredTypes stored, GraphTypes types, GraphChanges changes, String spared) {
        UniqueValues values = new UniqueValues(server, changes);
        for (VertexType type : types.schema().vertices()) {
            VertexName name = new VertexName(type.name());
            types.storage(name).indexes().stream()
                    .filter(index -> index.unique() && !changes.rekeyed().contains(name))
                    .forEach(index -> values.check(stored.label(type.name()), index.fields(), spared));
        }
        return values;
    }

    private void check(NodeLabel label, List<String> fields, String spared) {
        List<String> properties = fields.stream()
                .map(field -> "n." + Neo4jEncoding.quote(label.stored().nameOf(field)))
                .toList();
        String hasValues = IntStream.range(0, fields.size())
                .mapToObj(i -> properties.get(i) + " = row[1][" + i + "]")
                .collect(Collectors.joining(" AND "));
        Map<String, Object> holders = new HashMap<>();
        String others = label.match() + " WHERE " + hasValues + " AND n." + label.unique() + " <> row[0]";
        for (Iterable<Batch> batches : List.of(changes.changed(), changes.added())) {
            ask(
                    batches,
                    label,
                    fields,
                    others,
                    row -> holders.put(row.get(0).asString(), row.get(1).asObject()));
        }
        if (holders.isEmpty()) {
            return;
        }
        List<String> ids = List.copyOf(holders.keySet());
        String itself = "MATCH " + label.node("row[0]") + " WHERE NOT ";
        Consumer<Record> givesUp = row -> holders.remove(row.get(0).asString());
        ask(changes.changed(), label, fields, itself + "coalesce(" + hasValues + ", false)", givesUp);
        ask(changes.deleted(), label, fields, itself + "(" + spared + ")", givesUp);
        if (!holders.isEmpty()) {
            throw new RunStoppedException("two records of " + label.name().describe() + " break the unique index on "
                    + fields + " with " + holders.values().iterator().next()
                    + "; mend the records, or drop the constraint and write 'unique: false'");
        }
        List<String> removable = properties.stream()
                .filter(property -> !property.equals("n." + label.unique()))
                .toList();
        givers.computeIfAbsent(
                        label.match() + " WHERE elementId(n) = row[0] REMOVE " + String.join(", ", removable),
                        statement -> new ArrayList<>())
                .addAll(ids);
    }

    /** Runs those clauses for a {@code row} of each vertex's key and values, and gives each node that they match. */
    private void ask(
            Iterable<Batch> batches, NodeLabel label, List<String> fields, String clauses, Consumer<Record> each) {
        for (Batch batch : batches) {
            for (Batch.Vertices some : batch.vertices()) {
                if (some.name().equals(label.name())) {
                    UnwindStatement rows = new UnwindStatement();
                    some.rows().forEach(row -> rows.row(label.key(row), valuesOf(row, fields)));
                    server.run(rows.query(clauses + " RETURN elementId(n), row[1]"))
                            .forEach(each);
                }
            }
        }
    }

    /** None if one is missing, since the index then does not have the node. */
    private static List<Object> valuesOf(Batch.VertexRow row, List<String> fields) {
        return row.properties().keySet().containsAll(fields)
                ? fields.stream()
                        .map(row.properties()::get)
                        .map(Neo4jEncoding::value)
                        .toList()
                : List.of();
    }

    /** Removes them from the nodes that give them up. */
    void free() {
        givers.forEach((statement, ids) -> {
            UnwindStatement rows = new UnwindStatement();
            ids.forEach(rows::row);
            server.run(rows.query(statement));
        });
    }
}
