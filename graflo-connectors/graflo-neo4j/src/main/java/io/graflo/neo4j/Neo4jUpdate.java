package io.graflo.neo4j;

import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Batch;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphChanges;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.StoredValues;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.neo4j.driver.Query;
import org.neo4j.driver.Record;

/**
 * Makes a run's changes, in many transactions. Each step can be repeated, and deletions come last, so a run that stops
 * loses nothing and the next completes it. Only a type whose identity has changed is emptied first.
 */
final class Neo4jUpdate {
    /** A node that someone else made or has a relationship with stays. */
    private static final String DELETABLE = "n." + Neo4jEncoding.CREATED + " AND NOT EXISTS { (n)--() }";

    private final Neo4jConnection server;
    private final StoredTypes stored;
    private final GraphTypes types;
    private final Neo4jGraph graph;
    private final GraphChanges changes;
    private final Map<TypeName, Long> spared = new HashMap<>();

    Neo4jUpdate(Neo4jConnection server, StoredTypes stored, GraphTypes types, Neo4jGraph graph, GraphChanges changes) {
        this.server = server;
        this.stored = stored;
        this.types = types;
        this.graph = graph;
        this.changes = changes;
    }

    /** Gives how many nodes of each type it spared. */
    Map<TypeName, Long> run() {
        changes.rekeyed().forEach(this::checkRekeying);
        UniqueValues unique = UniqueValues.check(server, stored, types, changes, foreign());
        if (changes.adopts()) {
            adopt();
        }
        Set<TypeName> first = new LinkedHashSet<>(changes.rekeyed());
        changes.emptied().stream()
                .filter(type -> type instanceof EdgeName edge
                        && (first.contains(new VertexName(edge.source()))
                                || first.contains(new VertexName(edge.target()))))
                .toList()
                .forEach(first::add);
        empty(first, true);
        empty(first, false);
        graph.start();
        // Until all of its rows are written again, a retyped type stays one that the next mirror rewrites.
        changes.keys()
                .forEach((type, key) -> graph.recordKey(
                        type,
                        changes.retyped().contains(type)
                                ? key.writtenBy(List.of(), List.of(TypeKey.UNKNOWN_PROPERTIES))
                                : key));
        graph.flush();
        unique.free();
        changes.changed().forEach(this::replace);
        changes.added().forEach(graph::write);
        graph.flush();
        empty(changes.emptied(), true);
        changes.deleted().forEach(this::delete);
        empty(changes.emptied(), false);
        for (TypeName type : changes.retyped()) {
            if (spared.getOrDefault(type, 0L) == 0 && !GraphReader.gives(types, type, Neo4jEncoding.CREATED)) {
                stored.of(type).keepOnly(types.properties(type));
            }
        }
        changes.keys().forEach(graph::recordKey);
        return spared;
    }

    /** Changes nothing, and gives how many nodes of each type {@link #run} would spare. */
    Map<TypeName, Long> rehearse() {
        changes.rekeyed().forEach(this::checkRekeying);
        UniqueValues.check(server, stored, types, changes, foreign());
        String count = " WHERE " + foreign() + " RETURN count(n)";
        for (TypeName type : changes.emptied()) {
            if (type instanceof VertexName) {
                spared.put(
                        type,
                        Math.min(
                                graph.reader().count(type),
                                server.run(stored.match(type) + count)
                                        .get(0)
                                        .get(0)
                                        .asLong()));
            }
        }
        for (Batch batch : changes.deleted()) {
            for (Batch.Vertices some : batch.vertices()) {
                NodeLabel label = stored.label(some.type().name());
                UnwindStatement rows = new UnwindStatement();
                some.rows().forEach(row -> rows.row(label.key(row)));
                spared.merge(
                        label.name(),
                        server.run(rows.query("MATCH " + label.node("row[0]") + count))
                                .get(0)
                                .get(0)
                                .asLong(),
                        Long::sum);
            }
        }
        return spared;
    }

    /** The condition that someone else made the node {@code n}, or a relationship at it. */
    private String foreign() {
        return (changes.adopts() ? "" : "n." + Neo4jEncoding.CREATED + " IS NULL OR ")
                + "EXISTS { (n)-[r]-() WHERE r._key IS NULL }";
    }

    private void adopt() {
        for (VertexType type : types.schema().vertices()) {
            NodeLabel label = stored.label(type.name());
            server.runInBatches(
                    label.match() + " WHERE n." + Neo4jEncoding.CREATED + " IS NULL AND coalesce(n._key, n."
                            + label.unique() + ") IS NOT NULL",
                    "SET n." + Neo4jEncoding.CREATED + " = true");
        }
    }

    private void checkRekeying(TypeName type) {
        if (type instanceof VertexName && server.finds(stored.match(type) + " WHERE " + foreign())) {
            throw new RunStoppedException(
                    type.describe()
                            + " cannot get its new identity: someone else, or an earlier release, made some of its nodes or"
                            + " relationships at them. Remove those relationships, and take over those nodes with --adopt under the old identity");
        }
        if (changes.forced()) {
            return;
        }
        StoredType place = stored.of(type);
        List<String> own = Stream.concat(
                        Stream.of(Neo4jEncoding.KEY, Neo4jEncoding.LONG_IDENTITY, Neo4jEncoding.CREATED),
                        place.propertyNames().stream()
                                .flatMap(name -> Stream.of(place.nameOf(name), place.exactNameOf(name)))
                                .filter(Objects::nonNull))
                .toList();
        for (Record row : server.run(new Query(
                stored.match(type) + " UNWIND keys(n) AS name WITH name WHERE NOT name IN $own RETURN name LIMIT 1",
                Map.of("own", own)))) {
            throw new RunStoppedException(type.describe()
                    + " cannot get its new identity, since it is then written anew, and would lose the property '"
                    + row.get(0).asString()
                    + "', which the manifest is not known to have stored; save its values, and load with --force");
        }
    }

    /** Deletes all of those of the types that are edge types, or else of those that are vertex types. */
    private void empty(Set<TypeName> whole, boolean edges) {
        for (TypeName type : whole) {
            if (type instanceof EdgeName == edges) {
                server.runInBatches(
                        stored.match(type) + " WHERE " + (edges ? "n._key IS NOT NULL" : DELETABLE), "DELETE n");
                spared.put(type, graph.reader().count(type));
            }
        }
    }

    private void replace(Batch batch) {
        for (Batch.Vertices some : batch.vertices()) {
            NodeLabel label = stored.label(some.type().name());
            if (label.hasUnkeyed()) {
                graph.write(batch);
                graph.flush();
            }
            StoredType place = stored.declare(label.name(), some.properties());
            UnwindStatement rows = new UnwindStatement();
            some.rows().forEach(row -> rows.row(label.key(row), values(place, row.properties(), label::isUnique)));
            set(rows, "MATCH " + label.node("row[0]"), 1, cleared(label.name(), some.properties(), label::isUnique));
        }
        for (Batch.Edges some : batch.edges()) {
            StoredType place = stored.declare(some.name(), some.properties());
            set(
                    rows(some, row -> values(place, row.properties(), name -> false)),
                    match(some.name()),
                    3,
                    cleared(some.name(), some.properties(), name -> false));
        }
    }

    /** Values are removed first, also because Neo4j skips the write of one that it finds equal, such as 1.0 for 1. */
    private void set(UnwindStatement rows, String match, int values, List<String> cleared) {
        String remove = cleared.isEmpty() ? "" : " REMOVE " + String.join(", ", cleared);
        server.run(rows.query(match + remove + " SET n += row[" + values + "]"));
    }

    /** The expressions for all that the manifest stores, or has stored, of a type. The user's own properties stay. */
    private List<String> cleared(TypeName type, List<Property> properties, Predicate<String> kept) {
        StoredType place = stored.of(type);
        Set<String> names = new TreeSet<>(changes.retyped().contains(type) ? place.propertyNames() : Set.of());
        properties.forEach(property -> names.add(property.name()));
        return names.stream()
                .filter(kept.negate())
                .flatMap(name -> Stream.of(place.nameOf(name), place.exactNameOf(name)))
                .filter(Objects::nonNull)
                .map(name -> "n." + Neo4jEncoding.quote(name))
                .toList();
    }

    private static Map<String, Object> values(
            StoredType place, Map<String, Object> properties, Predicate<String> kept) {
        Map<String, Object> values = new HashMap<>();
        properties.forEach((name, value) -> {
            String exactName = place.exactNameOf(name);
            Object exact = DecimalEncoding.exact(value);
            if (!kept.test(name)) {
                values.put(place.nameOf(name), Neo4jEncoding.value(value));
            }
            if (exactName != null && exact != null) {
                values.put(exactName, exact);
            }
        });
        return values;
    }

    private void delete(Batch batch) {
        for (Batch.Edges some : batch.edges()) {
            server.run(rows(some, row -> Map.of()).query(match(some.name()) + " DELETE n"));
        }
        for (Batch.Vertices some : batch.vertices()) {
            NodeLabel label = stored.label(some.type().name());
            UnwindStatement rows = new UnwindStatement();
            some.rows().forEach(row -> rows.row(label.key(row)));
            String match = "MATCH " + label.node("row[0]");
            long left = server.write((transaction, repeated) -> {
                transaction
                        .run(rows.query(match + " WHERE " + DELETABLE + " DELETE n"))
                        .consume();
                return transaction
                        .run(rows.query(match + " RETURN count(n)"))
                        .single()
                        .get(0)
                        .asLong();
            });
            spared.merge(label.name(), left, Long::sum);
        }
    }

    /** For each edge the keys of its ends, its own, and those values. */
    private UnwindStatement rows(Batch.Edges some, Function<Batch.EdgeRow, Map<String, Object>> values) {
        NodeLabel source = stored.label(some.name().source());
        NodeLabel target = stored.label(some.name().target());
        UnwindStatement rows = new UnwindStatement();
        some.rows()
                .forEach(row -> rows.row(
                        source.key(row.source()),
                        target.key(row.target()),
                        StoredValues.shortKey(row.key()),
                        values.apply(row)));
        return rows;
    }

    /** Both ends are found first, so that Neo4j starts from the one with fewer relationships. */
    private String match(EdgeName type) {
        return "MATCH " + stored.label(type.source()).node("row[0]") + " WITH row, n AS s MATCH "
                + stored.label(type.target()).node("row[1]") + " WITH row, s, n AS t MATCH (s)-[n:"
                + stored.of(type).cypher() + " {_key: row[2]}]->(t)";
    }
}
