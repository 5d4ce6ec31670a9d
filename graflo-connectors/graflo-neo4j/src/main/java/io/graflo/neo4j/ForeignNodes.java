package io.graflo.neo4j;

import io.graflo.runtime.schema.PropertyType;
import io.graflo.spi.GraphKeys;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.StoredValues;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.neo4j.driver.Record;

/** Finds the nodes of a label that someone else made, so that a vertex is matched to its node or else refused. */
final class ForeignNodes {
    private final CypherRunner server;

    private final NodeLabel label;
    private final List<String> fields;

    private ForeignNodes(CypherRunner server, NodeLabel label) {
        this.server = server;

        this.label = label;
        fields = label.type().identity().fields();
    }

    /**
     * The ids of the nodes that have an identity but no {@code _key} yet, by the key that they are to get.
     *
     * @throws RunStoppedException if a vertex could be one of the label's nodes without being matched to it
     */
    static Map<String, String> find(CypherRunner server, NodeLabel label) {
        ForeignNodes nodes = new ForeignNodes(server, label);
        boolean recorded = label.stored().key() != null;
        if (nodes.fields.isEmpty()) {
            if (server.finds(label.match() + " WHERE n._key IS NULL")) {
                throw nodes.refusal("nodes that GraFlo did not store, and the type has no identity to match them by");
            }
            return Map.of();
        }
        if (!recorded && !server.finds(label.match() + " WHERE " + nodes.hasIdentity())) {
            throw nodes.refusal("nodes, and none has the identity " + nodes.fields + "; name their property in"
                    + " db_profile, or give it to them");
        }
        if (label.isKeyedByProperty()) {
            nodes.checkValues();
            return Map.of();
        }
        return nodes.unkeyed(recorded);
    }

    private String hasIdentity() {
        return fields.stream()
                .map(field -> label.stored().property(field) + " IS NOT NULL")
                .collect(Collectors.joining(" OR ", "(", ")"));
    }

    /** Neo4j takes 1 and "1" for two values, and so it does one instant in two zones. Unlike types have no order. */
    private void checkValues() {
        String field = fields.get(0);
        String value = label.stored().property(field);
        PropertyType type =
                label.type().properties().get(label.type().indexOf(field)).type();
        String sample = switch (type) {
            case INT, UINT -> "0";
            case BOOL -> "false";
            case DATE -> "date('2000-01-01')";
            case DATETIME -> "datetime('2000-01-01T00:00Z')";
            default -> "''";
        };
        String canonical = switch (type) {
            case DATETIME -> "datetime({datetime: " + value + ", timezone: 'Z'})";
            case UUID -> "toLower(" + value + ")";
            default -> value;
        };
        for (Record row : server.run(label.match() + " WHERE " + value + " IS NOT NULL AND CASE WHEN (" + value + " > "
                + sample + ") IS NULL THEN true ELSE " + value + " <> " + canonical + " END RETURN " + value
                + " LIMIT 1")) {
            throw refusal("a node whose '" + field + "' is " + row.get(0) + ", which is not how a " + type
                    + " is stored; declare the type that it has, or convert it");
        }
    }

    /** Without a record of how the label is keyed, the keys that nodes have are checked too. */
    private Map<String, String> unkeyed(boolean recorded) {
        Map<String, String> ids = new HashMap<>();

        String which = "n._key IS NULL AND " + hasIdentity() + (recorded ? "" : " OR n._key IS NOT NULL");
        server.stream(
                label.match() + " WHERE " + which + " RETURN " + label.read("n", fields) + ", n._key, elementId(n)",
                row -> {
                    String key = StoredValues.shortKey(GraphKeys.of(label.type(), fields, label.decode(row.get(0))));
                    if (row.get(1).isNull()) {
                        if (ids.put(key, row.get(2).asString()) != null) {
                            throw label.ambiguous(key);
                        }
                    } else if (!key.equals(row.get(1).asObject())) {
                        throw refusal("a node with the _key " + row.get(1).asObject()
                                + ", which the manifest would key as " + key + "; write the identity as it was");
                    }
                });
        return ids;
    }

    private RunStoppedException refusal(String found) {
        return new RunStoppedException("vertex " + label.type().name() + " could be stored twice: the label "
                + label.stored().cypher() + " has " + found
                + ". To keep the type apart, give it another label in db_profile's vertex_storage_names");
    }
}
