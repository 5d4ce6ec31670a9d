package io.graflo.neo4j;

import io.graflo.graph.Storage;
import io.graflo.json.JsonBuffer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Creates a uniqueness constraint for each vertex type. The names of constraints also record the layout's version and
 * each type's identity, so the graph needs no node that is not the user's.
 */
final class Constraints {
    private static final int LAYOUT = 1;
    private static final String LAYOUT_NAME = "graflo layout ";

    private Constraints() {}

    static void create(Server server, Collection<Label> labels) {
        List<String> stored = server.run("SHOW CONSTRAINTS YIELD name").stream()
                .map(row -> row.get(0).asString())
                .toList();
        Map<String, String> wanted = new LinkedHashMap<>();
        wanted.put(LAYOUT_NAME + LAYOUT, "(n:" + Encoding.OWN_LABEL + ") REQUIRE n.layout");
        for (String name : stored) {
            if (name.matches(LAYOUT_NAME + "\\d{1,9}")) {
                Storage.checkLayout(Long.parseLong(name.substring(LAYOUT_NAME.length())), LAYOUT);
            }
        }
        for (Label label : labels) {
            String start = "graflo " + JsonBuffer.text(label.type().name()) + " by ";
            String identity = Storage.identityOf(label.type());
            for (String name : stored) {
                if (name.startsWith(start) && !name.equals(start + identity)) {
                    dropIfUnused(server, label, name, name.substring(start.length()), identity);
                }
            }
            wanted.put(start + identity, "(n:" + label.cypher() + ") REQUIRE n." + label.unique());
        }
        stored.forEach(wanted::remove);
        wanted.forEach((name, rule) ->
                server.run("CREATE CONSTRAINT " + Encoding.quote(name) + " IF NOT EXISTS FOR " + rule + " IS UNIQUE"));
    }

    private static void dropIfUnused(Server server, Label label, String constraint, String stored, String identity) {
        if (!server.run("MATCH (n:" + label.cypher() + ") RETURN 1 LIMIT 1").isEmpty()) {
            throw Storage.otherIdentity("vertex " + label.type().name(), stored, identity);
        }
        server.run("DROP CONSTRAINT " + Encoding.quote(constraint) + " IF EXISTS");
    }
}
