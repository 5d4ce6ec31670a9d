package io.graflo.neo4j;

import static io.graflo.neo4j.Neo4jServer.column;
import static io.graflo.neo4j.Neo4jServer.cypher;

import io.graflo.spi.EdgeName;
import io.graflo.spi.Json;
import io.graflo.testing.GraphText;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.neo4j.driver.Record;
import org.neo4j.driver.Value;

/** Reads the server's graph as the manual describes its layout, under the manifest's names. */
final class Neo4jGraphReader {
    private final Map<Object, Map<?, ?>> types = new HashMap<>();

    Neo4jGraphReader() {
        for (Object name : column("SHOW CONSTRAINTS YIELD name WHERE name STARTS WITH 'graflo catalog '")) {
            for (Object entry : (List<?>) Json.parse(name.toString().split(" ", 4)[3])) {
                Map<?, ?> type = (Map<?, ?>) entry;
                types.put(
                        type.get("edge") instanceof List<?> edge
                                ? List.of(edge.get(0), type.get("name"), edge.get(2))
                                : type.get("name"),
                        type);
            }
        }
    }

    void read(GraphText graph) {
        for (Record row : cypher("MATCH (n) RETURN labels(n)[0], properties(n)")) {
            Map<?, ?> type = types.get(row.get(0).asString());
            graph.vertex((String) type.get("vertex"), properties(type, row.get(1)));
        }
        for (Record row : cypher(
                "MATCH (s)-[r]->(t) RETURN labels(s)[0], type(r), labels(t)[0], properties(s), properties(t), properties(r)")) {
            Map<?, ?> source = types.get(row.get(0).asString());
            Map<?, ?> target = types.get(row.get(2).asString());
            Map<?, ?> type = types.get(List.of(source.get("vertex"), row.get(1).asString(), target.get("vertex")));
            List<?> name = (List<?>) type.get("edge");
            graph.edge(
                    new EdgeName((String) name.get(0), (String) name.get(1), (String) name.get(2)),
                    properties(source, row.get(3)),
                    properties(target, row.get(4)),
                    properties(type, row.get(5)));
        }
    }

    private static Map<Object, Object> properties(Map<?, ?> type, Value stored) {
        Map<Object, Object> names = new HashMap<>();
        ((Map<?, ?>) type.get("properties")).forEach((own, name) -> names.put(name, own));
        Map<?, ?> exact = (Map<?, ?>) type.get("exact");
        Map<Object, Object> properties = new HashMap<>();
        stored.asMap().forEach((name, value) -> {
            if (!List.of("_key", "_identity", "_graflo").contains(name) && !exact.containsValue(name)) {
                Object own = names.getOrDefault(name, Neo4jEncoding.decode(name));
                Object held = value;
                if (value.toString().startsWith("graflo:json:sha256:")) {
                    held = stored.get("_identity").asObject();
                } else if (exact.get(own) instanceof String text) {
                    held = stored.containsKey(text) ? stored.get(text).asObject() : text(value);
                }
                properties.put(own, Neo4jEncoding.decode(held));
            }
        });
        return properties;
    }

    private static Object text(Object decimal) {
        if (decimal instanceof List<?> items) {
            return items.stream().map(Neo4jGraphReader::text).toList();
        }
        return decimal instanceof Double number
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : decimal;
    }
}
