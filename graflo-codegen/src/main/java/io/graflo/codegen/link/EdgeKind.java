package io.graflo.codegen.link;

import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An edge type that gets a Java record. It collects the properties that any step of the manifest can give it. */
public final class EdgeKind {
    private final EdgeType declaration;
    private final Map<String, Property> searched = new LinkedHashMap<>();
    private final Map<String, Property> copied = new LinkedHashMap<>();
    private final Set<EdgeSide> lookups = EnumSet.noneOf(EdgeSide.class);
    private boolean carriesRelation;

    EdgeKind(EdgeType declaration) {
        this.declaration = declaration;
        declaration.properties().forEach(property -> searched.put(property.name(), property));
    }

    /** The type as the schema declares it; an undeclared one has no properties here. */
    public EdgeType declaration() {
        return declaration;
    }

    /** The type with all its properties. */
    public EdgeType type() {
        Map<String, Property> properties = new LinkedHashMap<>(searched);
        copied.forEach(properties::putIfAbsent);
        return new EdgeType(
                declaration.source(),
                declaration.target(),
                declaration.relation(),
                List.copyOf(properties.values()),
                declaration.identities(),
                declaration.undeclared(),
                declaration.undirected(),
                declaration.description());
    }

    /** Whether edges of this type differ in their relation. */
    public boolean carriesRelation() {
        return carriesRelation;
    }

    /** Whether some step refers to that end by a secondary identity. */
    public boolean carriesLookup(EdgeSide side) {
        return lookups.contains(side);
    }

    /** Whether it stands for all undeclared edges that routers give, whatever their ends. */
    public boolean isOther() {
        return declaration.source() == null;
    }

    /** How messages name it. */
    public String describe() {
        if (isOther()) {
            return "undeclared edge";
        }
        return declaration.source()
                + (declaration.relation() == null ? " -> " : " -" + declaration.relation() + "-> ")
                + declaration.target();
    }

    /** Adds a step's property, and returns the one that it contradicts, if any. */
    @Nullable
    Property addSearched(Property property) {
        Property known = searched.putIfAbsent(property.name(), property);
        if (known == null || sameType(known, property)) {
            return null;
        } else if (isOther()) {
            searched.put(property.name(), untyped(property));
        } else if (known.type() == PropertyType.ANY) {
            searched.put(property.name(), property);
        } else if (property.type() != PropertyType.ANY) {
            return known;
        }
        return null;
    }

    /** Adds a property whose values are copied, with their type, from a vertex or another edge. */
    void addCopied(String name, Property from) {
        copied.merge(
                name,
                new Property(name, from.type(), from.itemType(), null),
                (known, other) -> sameType(known, other) ? known : untyped(known));
    }

    void addRelation() {
        carriesRelation = true;
    }

    void addLookup(EdgeSide side) {
        lookups.add(side);
    }

    int width() {
        return searched.size()
                + (int) copied.keySet().stream()
                        .filter(name -> !searched.containsKey(name))
                        .count();
    }

    /** Whether values of one property fit the other as they are. */
    public static boolean sameType(Property a, Property b) {
        return a.type() == b.type() && a.itemType() == b.itemType();
    }

    private static Property untyped(Property property) {
        return new Property(property.name(), PropertyType.ANY);
    }
}
