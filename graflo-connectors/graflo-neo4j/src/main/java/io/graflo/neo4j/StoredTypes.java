package io.graflo.neo4j;

import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.StorageLayout;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Gives a manifest's types their places in a database. Nothing is written before {@link #start}. */
final class StoredTypes {
    private final CypherRunner server;
    private final GraphTypes types;
    private final TypeCatalog catalog;
    private final Consumer<String> notes;
    private final SchemaIndexes indexes;
    private final Map<TypeName, StoredType> stored;
    private final Map<String, NodeLabel> labels = new LinkedHashMap<>();
    private final Map<TypeName, TypeKey> keys = new LinkedHashMap<>();
    private final Set<EdgeName> indexed = new HashSet<>();
    private final List<Runnable> migrations = new ArrayList<>();

    /** By a label as Cypher, whether it had nodes before the run. */
    private final Map<String, Boolean> usedLabels = new HashMap<>();

    StoredTypes(CypherRunner server, GraphTypes types, TypeCatalog catalog, Consumer<String> notes) {
        this.server = server;
        this.types = types;
        this.catalog = catalog;
        this.notes = notes;
        indexes = new SchemaIndexes(server, notes);
        stored = catalog.types();
        // A type of which nothing is left starts anew. Edges go first, since their ends say where they are.
        stored.keySet().removeIf(type -> type instanceof EdgeName && types.has(type) && !hadRows(type));
        stored.keySet().removeIf(type -> type instanceof VertexName && types.has(type) && !hadRows(type));
        types.schema().vertices().forEach(this::open);
        for (TypeName type : List.copyOf(stored.keySet())) {
            if (type instanceof EdgeName edge && types.has(edge)) {
                StoredType place = declare(edge, types.edge(edge).properties());
                keys.put(
                        edge,
                        Objects.requireNonNullElseGet(
                                place.key(), () -> FirstLayout.edgeKey(server, match(edge), place, types.key(edge))));
            }
        }
    }

    /** The server plans each query anew after a change of its schema, so it is asked only about edges that can exist. */
    private boolean hadRows(TypeName type) {
        return type instanceof EdgeName edge
                ? hadNodes(edge.source()) && hadNodes(edge.target()) && server.finds(match(edge))
                : hadNodes(type.toString());
    }

    private boolean hadNodes(String type) {
        return usedLabels.computeIfAbsent(labelOf(type), label -> server.finds("MATCH (n:" + label + ")"));
    }

    private void open(VertexType type) {
        VertexName name = new VertexName(type.name());
        boolean known = stored.containsKey(name);
        // Layout 1 recorded nothing of a label on which the user had a constraint.
        if (!known && catalog.hasFirstLayout() && indexes.hasConstraintOn(Neo4jEncoding.name(type.name()))) {
            known = hadRows(name);
            if (known) {
                stored.put(name, new StoredType(Neo4jEncoding.name(type.name()), true));
            }
        }
        NodeLabel label = new NodeLabel(type, declare(name, type.properties()));
        labels.put(type.name(), label);
        if (known || hadRows(name)) {
            TypeKey key = label.stored().key();
            keys.put(name, key != null ? key : FirstLayout.keyOf(type.identity().fields(), false));
        }
    }

    /**
     * The key of each type that has nodes or relationships. Where someone else has added nodes, the spellings are left
     * for the engine to find.
     */
    Map<TypeName, TypeKey> keys() {
        for (NodeLabel label : labels.values()) {
            VertexName name = label.name();
            TypeKey key = keys.get(name);
            // The engine refuses another key, and says more of it.
            if (key != null && TypeKey.fits(key, types.key(name), false)) {
                label.expect(ForeignNodes.find(server, label));
                if (label.hasUnkeyed()) {
                    keys.put(name, key.withSpellings(null));
                }
            }
        }
        Map<TypeName, TypeKey> all = new LinkedHashMap<>(keys);
        for (Map.Entry<TypeName, StoredType> type : List.copyOf(stored.entrySet())) {
            TypeKey key = type.getValue().key();
            if (!types.has(type.getKey()) && key != null && hadRows(type.getKey())) {
                all.put(type.getKey(), key);
            }
        }
        return all;
    }

    /** Marks the layout, creates the indexes, and migrates what layout 1 stored. */
    void start() {
        catalog.markLayout();
        for (NodeLabel label : labels.values()) {
            VertexName name = label.name();
            indexes.createIdentity(label);
            types.storage(name).indexes().forEach(index -> indexes.create(name, label.stored(), index));
        }
        keys.keySet().stream().filter(EdgeName.class::isInstance).forEach(type -> index((EdgeName) type));
        migrate();
    }

    /** Creates the indexes of an edge type, once. */
    void index(EdgeName edge) {
        if (indexed.add(edge)) {
            types.storage(edge).indexes().forEach(index -> indexes.create(edge, of(edge), index));
        }
    }

    private void migrate() {
        migrations.forEach(Runnable::run);
        migrations.clear();
    }

    /** Records all that has changed. A decimal is recorded as one only once its stored values are numbers. */
    void save() {
        migrate();
        catalog.save();
    }

    NodeLabel label(String type) {
        return Objects.requireNonNull(labels.get(type), type);
    }

    /** The place of a type, which a new one gets now. */
    StoredType of(TypeName type) {
        StoredType known = stored.get(type);
        if (known != null) {
            return known;
        }
        StoredType created = new StoredType(wantedName(type), false);
        stored.put(type, created);
        String match = match(type);
        for (TypeName other : List.copyOf(stored.keySet())) {
            if (!other.equals(type)
                    && of(other).name().equals(created.name())
                    && match(other).equals(match)) {
                if (labels.containsKey(other.toString()) || indexed.contains(other) || server.finds(match)) {
                    throw new RunStoppedException(type.describe() + " would be stored as " + created.cypher()
                            + ", which holds " + other.describe() + "; give it another name in db_profile");
                }
                stored.remove(other);
            }
        }
        if (type instanceof EdgeName edge) {
            declare(edge, types.edge(edge).properties());
        }
        return created;
    }

    private String wantedName(TypeName type) {
        String name = types.storage(type).name();
        if (name != null) {
            return Neo4jEncoding.name(name);
        }
        return type instanceof EdgeName edge
                ? Neo4jEncoding.type(edge.relation())
                : Neo4jEncoding.name(type.toString());
    }

    /** Gives those properties their stored names, and returns the place of their type. */
    StoredType declare(TypeName type, List<Property> properties) {
        StoredType place = of(type);
        StorageLayout layout = types.storage(type);
        if (!place.name().equals(wantedName(type))) {
            notes.accept(type.describe() + " is stored as " + place.cypher() + " already, and keeps that name");
        }
        if (type instanceof VertexName
                && types.vertex(type.toString()).identity().mode() == Identity.Mode.SCHEMALESS) {
            return place;
        }
        for (String decimal : place.declare(properties, layout)) {
            if (place.isFirstLayout()) {
                migrations.add(() ->
                        FirstLayout.migrateDecimals(server, match(type), type instanceof EdgeName, place, decimal));
            }
        }
        for (Property property : properties) {
            String name = place.nameOf(property.name());
            if (!name.equals(Neo4jEncoding.name(layout.nameOf(property.name())))) {
                notes.accept(type.describe() + ": '" + property.name() + "' is stored as " + Neo4jEncoding.quote(name)
                        + ", since stored properties keep their names");
            }
        }
        return place;
    }

    /** Makes room for new rows of a type that have those properties. */
    StoredColumns columns(TypeName type, List<Property> properties) {
        StoredType place = declare(type, properties);
        if (type instanceof EdgeName edge) {
            index(edge);
        }
        return new StoredColumns(
                type, place, type instanceof EdgeName ? null : label(type.toString()), properties, notes);
    }

    /** The clause that matches all of a type as {@code n}. */
    String match(TypeName type) {
        return "MATCH "
                + (type instanceof EdgeName edge ? node("s", edge.source()) + path(edge) : node("n", "" + type));
    }

    /** The pattern of a node of that vertex type. */
    String node(String variable, String type) {
        return "(" + variable + ":" + labelOf(type) + ")";
    }

    private String labelOf(String type) {
        StoredType place = stored.get(new VertexName(type));
        return place == null ? Neo4jEncoding.quote(Neo4jEncoding.name(type)) : place.cypher();
    }

    /** The pattern from the source of an edge {@code n} to its target {@code t}. */
    String path(EdgeName edge) {
        return "-[n:" + of(edge).cypher() + "]->" + node("t", edge.target());
    }
}
