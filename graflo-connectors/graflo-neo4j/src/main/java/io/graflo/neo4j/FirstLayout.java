package io.graflo.neo4j;

import io.graflo.spi.Cursors;
import io.graflo.spi.EdgeName;
import io.graflo.spi.Json;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.neo4j.driver.Record;
import org.neo4j.driver.Value;

/** Reads and migrates what layout 1 stored. It recorded only the identities of vertex types, and held decimals as text. */
final class FirstLayout {
    private static final Pattern IDENTITY = Pattern.compile("(?s)graflo (\"(?:[^\"\\\\]|\\\\.)*+\") by (\\{.*)");
    private static final int BATCH_ROWS = 10_000;

    private FirstLayout() {}

    /** The types in a database that has no catalog. */
    static Map<TypeName, StoredType> types(CypherRunner server, List<String> constraints) {
        Map<TypeName, StoredType> types = new LinkedHashMap<>();
        for (String name : constraints) {
            Matcher parts = IDENTITY.matcher(name);
            if (parts.matches() && Json.parse(parts.group(2)) instanceof Map<?, ?> identity) {
                String vertex = String.valueOf(Json.parse(parts.group(1)));
                StoredType type = new StoredType(Neo4jEncoding.name(vertex), true);
                type.key(vertexKey(identity));
                types.put(new VertexName(vertex), type);
            }
        }
        // The search reads every relationship, which a database that GraFlo never wrote to is spared.
        if (constraints.contains("graflo layout 1")
                && server.finds("CALL db.propertyKeys() YIELD propertyKey WHERE propertyKey = '_key'")) {
            for (Record row : server.run("MATCH (s)-[n]->(t) WHERE n._key STARTS WITH '{' OR n._key STARTS WITH"
                    + " 'sha256:' WITH DISTINCT labels(s) AS sources, type(n) AS type, labels(t) AS targets"
                    + " UNWIND sources AS source UNWIND targets AS target RETURN DISTINCT source, type, target")) {
                String stored = row.get(1).asString();
                String relation = stored.equals(Neo4jEncoding.type(null)) ? null : name(row.get(1));
                types.put(new EdgeName(name(row.get(0)), relation, name(row.get(2))), new StoredType(stored, true));
            }
        }
        return types;
    }

    private static String name(Value stored) {
        return String.valueOf(Neo4jEncoding.decode(stored.asString()));
    }

    /** The key of a vertex type whose identity is recorded as JSON such as <code>{"plate":"STRING"}</code>. */
    static TypeKey vertexKey(Map<?, ?> identity) {
        Map<String, List<String>> fields = new LinkedHashMap<>();
        identity.forEach((field, type) -> fields.put(field.toString(), List.of(type.toString())));
        return TypeKey.unrecorded(fields, false);
    }

    /** A key of which only the properties are known. */
    static TypeKey keyOf(Collection<String> names, boolean open) {
        Map<String, List<String>> fields = new LinkedHashMap<>();
        names.forEach(name -> fields.put(name, List.of()));
        return TypeKey.unrecorded(fields, open);
    }

    /**
     * The key of the edges that a clause matches as {@code n}, as all their stored keys show it.
     *
     * @param wanted the manifest's key, which is theirs if it would give each the same key
     */
    static TypeKey edgeKey(CypherRunner server, String match, StoredType type, TypeKey wanted) {
        record Sample(Set<?> key, List<Object> properties) {}
        Set<Sample> samples = new HashSet<>();
        server.stream(
                match + " WHERE n._key STARTS WITH '{' RETURN n._key, keys(n)",
                row -> samples.add(new Sample(
                        Set.copyOf(((Map<?, ?>) Objects.requireNonNull(
                                        Json.parse(row.get(0).asString())))
                                .keySet()),
                        row.get(1).asList())));
        Set<String> names = new TreeSet<>();
        boolean fits = true;
        boolean open = true;
        for (Sample sample : samples) {
            Set<String> expected = new HashSet<>(wanted.fields().keySet());
            expected.removeIf(name -> !sample.properties().contains(type.nameOf(name)));
            fits &= sample.key().equals(expected);
            sample.key().forEach(name -> names.add(name.toString()));
            Set<Object> others = new HashSet<>(sample.properties());
            others.removeIf(
                    name -> name.equals(Neo4jEncoding.KEY) || name.toString().endsWith("__exact"));
            // An empty key beside others is left by a run that was killed as it keyed the edges by their ends.
            open &= sample.key().isEmpty() || sample.key().size() >= others.size();
        }
        return fits ? keyOf(wanted.fields().keySet(), wanted.open()) : keyOf(names, open && !names.isEmpty());
    }

    /** Gives the edges from the nodes {@code s} along that path the key of their ends, unless two would share it. */
    static boolean keyByEnds(CypherRunner server, String source, String path) {
        if (server.finds("MATCH " + source + " CALL { WITH s MATCH (s)" + path
                + " WITH t, count(n._key) AS edges WHERE edges > 1 RETURN t }")) {
            return false;
        }
        server.runInBatches("MATCH " + source + path + " WHERE n._key <> '{}'", "SET n._key = '{}'");
        return true;
    }

    /** Turns the text of a decimal property into a number, in all that a clause matches. Repeating it does no harm. */
    static void migrateDecimals(CypherRunner server, String match, boolean edges, StoredType type, String property) {
        String value = type.property(property);
        String update = "MATCH " + (edges ? "()-[n]->()" : "(n)") + " WHERE elementId(n) = row[0] AND " + value
                + " = row[1] SET " + value + " = row[2], n."
                + Neo4jEncoding.quote(Objects.requireNonNull(type.exactNameOf(property))) + " = row[3]";
        String query = match + " WHERE " + value + " IS NOT NULL RETURN elementId(n), " + value;
        Cursors.<Record>inBatches(found -> server.stream(query, found), BATCH_ROWS, batch -> {
            UnwindStatement rows = new UnwindStatement();
            for (Record row : batch) {
                Object text = row.get(1).asObject();
                Object decimal = DecimalEncoding.parse(text);
                if (decimal != null) {
                    rows.row(row.get(0), text, Neo4jEncoding.value(decimal), DecimalEncoding.exact(decimal));
                }
            }
            server.run(rows.query(update));
        });
    }
}
