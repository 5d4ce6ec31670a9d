package io.graflo.neo4j;

import io.graflo.runtime.schema.StorageIndex;
import io.graflo.spi.EdgeName;
import io.graflo.spi.Json;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Value;

/** Creates the index of each label's identity, and those of {@code db_profile}. One that the user has is used as it is. */
final class SchemaIndexes {
    /** What starts the name of the constraint on an identity, in every layout. */
    private static final String IDENTITY = "graflo \"";

    private final CypherRunner server;
    private final Consumer<String> notes;
    private final List<RangeIndex> present = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    private record RangeIndex(
            boolean onEdges,
            String label,
            List<String> properties,
            @Nullable String constraint) {}

    SchemaIndexes(CypherRunner server, Consumer<String> notes) {
        this.server = server;
        this.notes = notes;
        names.addAll(server.constraints());
        server.run("SHOW INDEXES YIELD name, type, entityType, labelsOrTypes, properties, owningConstraint")
                .forEach(row -> {
                    names.add(row.get(0).asString());
                    if (row.get(1).asString().equals("RANGE")) {
                        present.add(new RangeIndex(
                                row.get(2).asString().equals("RELATIONSHIP"),
                                row.get(3).get(0).asString(),
                                row.get(4).asList(Value::asString),
                                row.get(5).isNull() ? null : row.get(5).asString()));
                    }
                });
    }

    boolean hasConstraintOn(String label) {
        return present.stream()
                .anyMatch(index -> !index.onEdges() && index.label().equals(label) && index.constraint() != null);
    }

    /** Makes sure that the label's nodes can be found by their identity, and drops the constraint of an earlier one. */
    void createIdentity(NodeLabel label) {
        String stored = label.stored().name();
        List<String> properties = List.of(label.uniqueName());
        for (RangeIndex index : List.copyOf(present)) {
            String constraint = index.constraint();
            if (!index.onEdges()
                    && index.label().equals(stored)
                    && constraint != null
                    && constraint.startsWith(IDENTITY)
                    && !index.properties().equals(properties)) {
                server.dropConstraint(constraint);
                present.remove(index);
                names.remove(constraint);
            }
        }
        if (find(false, stored, properties) == null) {
            String name = "graflo " + Json.text(stored) + " is unique by " + Json.text(label.uniqueName());
            create(name, new RangeIndex(false, stored, properties, name));
        }
    }

    /** Creates an index that {@code db_profile} asks for. */
    void create(TypeName type, StoredType stored, StorageIndex index) {
        boolean onEdges = type instanceof EdgeName;
        List<String> fields = onEdges ? index.edgeProperties() : index.fields();
        boolean withEnds = fields.size() < index.fields().size();
        String what = type.describe() + ": the index on " + index.fields();
        if (withEnds) {
            notes.accept(what + (fields.isEmpty() ? " is not created" : " is on " + fields + " and is not unique")
                    + ", since Neo4j indexes no ends of relationships");
        }
        if (fields.isEmpty()) {
            return;
        }
        boolean unique = index.unique() && !withEnds;
        List<String> properties = fields.stream().map(stored::nameOf).toList();
        RangeIndex same = find(onEdges, stored.name(), properties);
        if (same == null) {
            String name = Objects.requireNonNullElse(
                    index.name(), "graflo index " + Json.text(List.of(stored.name(), properties)));
            create(name, new RangeIndex(onEdges, stored.name(), properties, unique ? name : null));
        } else if (unique && same.constraint() == null) {
            throw new RunStoppedException(what + " is to be unique, but the database has one that is not;"
                    + " drop that one, or write unique: false");
        }
    }

    private @Nullable RangeIndex find(boolean onEdges, String label, List<String> properties) {
        return present.stream()
                .filter(index -> index.onEdges() == onEdges
                        && index.label().equals(label)
                        && index.properties().equals(properties))
                .findFirst()
                .orElse(null);
    }

    private void create(String wanted, RangeIndex index) {
        String name = wanted;
        for (int number = 2; names.contains(name); number++) {
            name = wanted + "_" + number;
        }
        if (!name.equals(wanted)) {
            notes.accept(
                    "the index name '" + wanted + "' is taken, so that of " + index.label() + " is '" + name + "'");
        }
        String label = Neo4jEncoding.quote(index.label());
        String pattern = index.onEdges() ? "()-[n:" + label + "]-()" : "(n:" + label + ")";
        String properties = index.properties().stream()
                .map(property -> "n." + Neo4jEncoding.quote(property))
                .collect(Collectors.joining(", "));
        if (index.constraint() == null) {
            server.run("CREATE INDEX " + Neo4jEncoding.quote(name) + " IF NOT EXISTS FOR " + pattern + " ON ("
                    + properties + ")");
        } else {
            server.createUnique(name, pattern, properties);
        }
        names.add(name);
        present.add(index);
    }
}
