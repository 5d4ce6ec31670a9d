package io.graflo.neo4j;

import io.graflo.neo4j.PendingBatches.Links;
import io.graflo.neo4j.PendingBatches.Node;
import io.graflo.spi.StoredValues;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;
import org.neo4j.driver.TransactionContext;
import org.neo4j.driver.Value;

/** Matches vertices and edges to what someone else stored, by giving that the key on which they are then merged. */
final class ForeignMatches {
    private ForeignMatches() {}

    /** Gives a key to each node that someone else made for one of these vertices. */
    static void keyNodes(TransactionContext transaction, NodeLabel label, Collection<Node> nodes) {
        UnwindStatement rows = new UnwindStatement();
        for (Node node : nodes) {
            String id = label.unkeyed(node.unique);
            if (id != null) {
                rows.row(id, node.unique);
            }
        }
        for (Value key : transaction
                .run(rows.query(
                        "MATCH " + label.node("row[1]") + " WHERE elementId(n) <> row[0] RETURN collect(row[1])"))
                .single()
                .get(0)
                .values()) {
            throw label.ambiguous(key.asString());
        }
        transaction
                .run(rows.query(label.match() + " WHERE elementId(n) = row[0] AND n._key IS NULL SET n._key = row[1]"))
                .consume();
    }

    /** Gives a key to a relationship that someone else made with an edge's ends and key properties. */
    static void keyRelationships(TransactionContext transaction, Links links, Function<Node, String> ids) {
        StoredType type = links.type.stored();
        UnwindStatement rows = new UnwindStatement();
        links.properties.forEach((link, properties) -> rows.row(
                ids.apply(link.source()),
                ids.apply(link.target()),
                StoredValues.shortKey(link.key()),
                links.keyProperties.stream()
                        .map(name -> Optional.ofNullable(properties.get(name))
                                .map(Neo4jEncoding::value)
                                .orElse(null))
                        .toList()));
        StringBuilder same = new StringBuilder("n._key IS NULL");
        for (int i = 0; i < links.keyProperties.size(); i++) {
            same.append(" AND coalesce(%1$s = row[3][%2$s], %1$s IS NULL AND row[3][%2$s] IS NULL)"
                    .formatted(type.property(links.keyProperties.get(i)), i));
        }
        transaction
                .run(rows.query(BatchWriter.ENDS + "MATCH (s)-[n:" + type.cypher() + "]->(t) WHERE " + same
                        + " AND NOT EXISTS { (s)-[:" + type.cypher()
                        + " {_key: row[2]}]->(t) } WITH row, head(collect(n)) AS n SET n._key = row[2]"))
                .consume();
    }
}
