package io.graflo.neo4j;

import io.graflo.runtime.schema.Property;
import io.graflo.spi.BulkLoad;
import io.graflo.spi.EdgeName;
import io.graflo.spi.MergedRows;
import io.graflo.spi.TypeName;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Query;

/**
 * A first load over Bolt. Each vertex and edge comes once and is not stored yet, so it is created without a search, and
 * each end is looked up once in a transaction, however many edges it has. It merges only in a repeated transaction, or once the counts show that someone else writes there too.
 */
final class BoltBulkLoad implements BulkLoad {
    private final Neo4jGraph graph;
    private final StoredTypes stored;
    private final Neo4jConnection server;
    private final Map<TypeName, StoredColumns> columns = new HashMap<>();
    private @Nullable Transaction pending;

    /** What each query for a count should give. It and the next belong to the transaction that is under way. */
    private final Map<String, Long> expected = new HashMap<>();

    private boolean shared;

    /** The values for {@link StoredColumns#names}, and for an edge the unique values of its ends. */
    private record Row(List<@Nullable Object> values, List<Object> ends, long bytes) {}

    BoltBulkLoad(Neo4jGraph graph, StoredTypes stored, Neo4jConnection server) {
        this.graph = graph;
        this.stored = stored;
        this.server = server;
    }

    @Override
    public void start(Map<TypeName, List<Property>> types) {
        types.forEach((type, properties) -> columns.put(type, stored.columns(type, properties)));
        for (TypeName type : types.keySet()) {
            expected.computeIfAbsent(
                    count(type),
                    query -> type instanceof EdgeName
                            ? server.run(query).get(0).get(0).asLong()
                            : 0);
        }
    }

    private String count(TypeName type) {
        return type instanceof EdgeName
                ? Neo4jEncoding.count(stored.of(type).cypher())
                : stored.label(type.toString()).count();
    }

    @Override
    public Runnable prepare(MergedRows cursor) {
        TypeName type = cursor.type();
        StoredColumns named = Objects.requireNonNull(columns.get(type));
        List<Row> rows = new ArrayList<>();
        while (cursor.next()) {
            List<@Nullable Object> values = Arrays.asList(named.values(cursor));
            List<Object> ends = type instanceof EdgeName edge
                    ? List.of(
                            stored.label(edge.source()).key(StoredColumns.key(cursor, MergedRows.SOURCE)),
                            stored.label(edge.target()).key(StoredColumns.key(cursor, MergedRows.TARGET)))
                    : List.of();
            rows.add(new Row(
                    values, ends, PendingBatches.ROW_BYTES + PendingBatches.size(values) + PendingBatches.size(ends)));
        }
        return () -> rows.forEach(row -> {
            if (pending != null && (!pending.type.equals(type) || pending.bytes > server.transactionBytes())) {
                finish();
            }
            pending = pending == null ? new Transaction(type, named.names()) : pending;
            pending.add(row);
        });
    }

    @Override
    public void finish() {
        Transaction full = pending;
        pending = null;
        if (full != null) {
            Query create = full.query(false);
            String count = count(full.type);
            graph.send(
                    (transaction, repeated) -> {
                        shared |= !Objects.equals(
                                expected.get(count),
                                transaction.run(count).single().get(0).asLong());
                        return transaction
                                .run(repeated || shared ? full.query(true) : create)
                                .consume()
                                .counters();
                    },
                    made -> expected.merge(count, (long) made.nodesCreated() + made.relationshipsCreated(), Long::sum));
        }
    }

    /** Rows of one type. An edge's row ends with the positions of its ends in two lists. */
    private final class Transaction {
        final TypeName type;
        long bytes;
        private final List<String> names;
        private final BitSet filled = new BitSet();
        private final List<List<@Nullable Object>> rows = new ArrayList<>();
        private final List<Map<Object, Integer>> ends = List.of(new LinkedHashMap<>(), new LinkedHashMap<>());

        Transaction(TypeName type, List<String> names) {
            this.type = type;
            this.names = names;
        }

        void add(Row row) {
            List<@Nullable Object> cells = new ArrayList<>(names.size() + 2);
            for (Object value : row.values()) {
                filled.set(cells.size(), value != null || filled.get(cells.size()));
                cells.add(value);
            }
            for (int end = 0; end < row.ends().size(); end++) {
                Map<Object, Integer> known = ends.get(end);
                cells.add(known.computeIfAbsent(row.ends().get(end), unused -> known.size()));
            }
            rows.add(cells);
            bytes += row.bytes();
        }

        Query query(boolean merges) {
            String properties = (merges ? IntStream.of(0) : filled.stream())
                    .mapToObj(i -> name(i) + ": row[" + i + "]")
                    .collect(Collectors.joining(", ", " {", "}"));
            String verb = merges ? " MERGE " : " CREATE ";
            String own = "n:" + stored.of(type).cypher() + properties;
            String text = type instanceof EdgeName edge
                    ? find(edge.source(), "sources") + find(edge.target(), "targets")
                            + "UNWIND $batch.rows AS row WITH row, sources[row[" + names.size()
                            + "]][0] AS s, targets[row["
                            + (names.size() + 1) + "]][0] AS t" + verb + "(s)-[" + own + "]->(t)"
                    : "UNWIND $batch.rows AS row" + verb + "(" + own + ")";
            if (merges) {
                text += filled.stream().skip(1).mapToObj(i -> update(i)).collect(Collectors.joining());
            }
            Map<String, Object> batch = Map.of(
                    "rows",
                    rows,
                    "sources",
                    List.copyOf(ends.get(0).keySet()),
                    "targets",
                    List.copyOf(ends.get(1).keySet()));
            return new Query(text, Map.of("batch", batch));
        }

        /** Null and empty text only fill a gap, and a node that someone else made stays theirs. */
        private String update(int column) {
            String arriving = "row[" + column + "]";
            String held = "n." + name(column);
            return !(type instanceof EdgeName) && names.get(column).equals(Neo4jEncoding.CREATED)
                    ? " ON CREATE SET " + held + " = true"
                    : " SET " + held + " = coalesce(CASE WHEN " + arriving + " <> '' THEN " + arriving + " END, " + held
                            + ", " + arriving + ")";
        }

        private String name(int column) {
            return Neo4jEncoding.quote(names.get(column));
        }

        /** Each node is in a list of its own, so that one which someone has removed fails the statement and shifts no other. */
        private String find(String vertexType, String list) {
            return "CALL { UNWIND $batch." + list + " AS key OPTIONAL MATCH "
                    + stored.label(vertexType).node("key") + " RETURN collect([n]) AS " + list + " } ";
        }
    }
}
