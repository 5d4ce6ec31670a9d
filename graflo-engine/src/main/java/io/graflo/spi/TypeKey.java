package io.graflo.spi;

import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.store.KeySpelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a vertex or edge type is keyed. A store keeps its {@link #toJson}, and the engine compares it with the manifest.
 *
 * @param fields the key's properties in order, each with its type; or, if that was not recorded, all that it can have had
 * @param ids how a vertex's id is made, such as what each branch of a funnel hashes; none if that was not recorded
 * @param open whether the edges are keyed by all their properties, and can have others than {@code fields}
 * @param unconverted whether digests are of fields as their source spelled them, which layout 1 stored
 * @param spellings the {@link KeySpelling} bits of each field that no type converts; null if a release that recorded none stored the type
 * @param manifests the names of those that have written the type; none if that was not recorded
 * @param properties the name and type of each that its rows may hold, as {@link #describe} gives them
 */
public record TypeKey(
        Map<String, List<String>> fields,
        List<String> ids,
        boolean open,
        boolean unconverted,
        @Nullable Map<String, Integer> spellings,
        List<String> manifests,
        List<String> properties) {

    /** A key that says nothing of who wrote its type. */
    public TypeKey(
            Map<String, List<String>> fields,
            List<String> ids,
            boolean open,
            boolean unconverted,
            @Nullable Map<String, Integer> spellings) {
        this(fields, ids, open, unconverted, spellings, List.of(), List.of());
    }

    /** Those properties as {@link #properties} has them. */
    public static List<String> describe(List<Property> properties) {
        return properties.stream()
                .map(property -> property.name() + " " + typeName(property))
                .toList();
    }

    /** The same key, of a type that these manifests have written too, with these properties. */
    public TypeKey writtenBy(List<String> names, List<String> described) {
        return new TypeKey(
                fields, ids, open, unconverted, spellings, joined(manifests, names), joined(properties, described));
    }

    private static List<String> joined(List<String> some, List<String> more) {
        return Stream.concat(some.stream(), more.stream()).distinct().sorted().toList();
    }

    /** What comes before the name of a field that a digest is made of, among the fields and the spellings. */
    public static final String HASHED = "digest:";

    /** Stands among the {@link #properties} for any that the rows may hold besides. */
    public static final String UNKNOWN_PROPERTIES = "?";

    /** The key of a vertex type of which nothing is stored. */
    public static TypeKey of(VertexType type) {
        Map<String, List<String>> fields =
                typesOf(type.properties(), type.identity().fields());
        typesOf(type.properties(), hashedFields(type.identity()))
                .forEach((field, types) -> fields.put(HASHED + field, types));
        return new TypeKey(fields, idsOf(type.identity()), false, false, Map.of());
    }

    /** The key of an edge type of which nothing is stored. Undeclared edges have no fixed list of properties. */
    public static TypeKey of(EdgeType type, List<String> keyProperties) {
        return new TypeKey(typesOf(type.properties(), keyProperties), List.of(), type.undeclared(), false, Map.of());
    }

    /**
     * What a store can tell of a type that it holds in layout 1, which had no such record.
     *
     * @param fields each with the names of the types that it can have had, or none if that could be any
     * @param open whether it is an edge type that was keyed by all its properties
     */
    public static TypeKey unrecorded(Map<String, List<String>> fields, boolean open) {
        return new TypeKey(fields, List.of(), open, false, null);
    }

    private static Map<String, List<String>> typesOf(List<Property> properties, List<String> key) {
        Map<String, List<String>> fields = new LinkedHashMap<>();
        for (String field : key) {
            int index = Property.indexOf(properties, field);
            Property property = index < 0 ? new Property(field, PropertyType.ANY) : properties.get(index);
            fields.put(field, List.of(typeName(property)));
        }
        return fields;
    }

    /** The name of a property's type as {@link #fields} has it, such as {@code INT} or {@code STRING[]}. */
    public static String typeName(Property property) {
        PropertyType item = property.itemType();
        return item == null ? property.type().name() : item.name() + "[]";
    }

    /** The fields that any digest of that identity is made of, by name. */
    public static List<String> hashedFields(Identity identity) {
        Set<String> fields = new TreeSet<>();
        for (Identity.Branch branch : identity.branches()) {
            fields.addAll(branch.fields());
        }
        return List.copyOf(fields);
    }

    /** The names of the key's own properties, without those that are hashed. */
    public List<String> names() {
        List<String> names = new ArrayList<>();
        for (String field : fields.keySet()) {
            if (!field.startsWith(HASHED)) {
                names.add(field);
            }
        }
        return names;
    }

    /** The {@link #ids} of that identity. */
    public static List<String> idsOf(Identity identity) {
        List<String> ids = new ArrayList<>();
        for (Identity.Branch branch : identity.branches()) {
            String id = "a digest of " + Json.text(List.copyOf(new TreeSet<>(branch.fields())));
            if (identity.mode() == Identity.Mode.FUNNEL) {
                List<String> needed = branch.whenAllPresent().isEmpty() ? branch.fields() : branch.whenAllPresent();
                id += (identity.includeBranchId() ? " in branch " + Json.text(branch.id()) : "") + " given "
                        + Json.text(List.copyOf(new TreeSet<>(needed)));
            }
            ids.add(id);
        }
        if (ids.isEmpty()) {
            Identity.Mode mode = identity.mode();
            ids.add(
                    mode == Identity.Mode.NATURAL
                            ? "natural"
                            : mode == Identity.Mode.SCHEMALESS ? "all fields" : "random");
        }
        return ids;
    }

    /** Whether vertices that are stored under this key have the same identity properties, of like types, under that one. */
    public boolean admits(TypeKey now) {
        return names().equals(now.names()) && hasTypesOf(now);
    }

    /** Whether each field of that key can have had its type under this one. */
    public boolean hasTypesOf(TypeKey now) {
        for (Map.Entry<String, List<String>> field : now.fields().entrySet()) {
            List<String> candidates = fields.getOrDefault(field.getKey(), List.of());
            boolean found = candidates.isEmpty();
            for (String candidate : candidates) {
                found |= spelledAs(candidate).equals(spelledAs(field.getValue().get(0)));
            }
            if (!found) {
                return false;
            }
        }
        return true;
    }

    /** Types whose values are written alike give the same keys. */
    private static String spelledAs(String type) {
        return type.replace("UINT", "INT").replace("DOUBLE", "FLOAT");
    }

    /** The same key with those spellings. */
    public TypeKey withSpellings(@Nullable Map<String, Integer> others) {
        return new TypeKey(fields, ids, open, unconverted, others, manifests, properties);
    }

    /** The same key, with digests of converted or unconverted fields. */
    public TypeKey withUnconverted(boolean raw) {
        return new TypeKey(fields, ids, open, raw, spellings, manifests, properties);
    }

    /**
     * Whether rows that were stored with one key are found again with the other.
     *
     * @param open whether both are made of whatever properties a row has
     */
    public static boolean fits(TypeKey before, TypeKey now, boolean open) {
        return (open || before.names().equals(now.names()))
                && before.hasTypesOf(now)
                && startsWith(now.ids(), before.ids());
    }

    /** A branch that is added to the end of a funnel changes no stored id. */
    private static boolean startsWith(List<String> ids, List<String> start) {
        return ids.size() >= start.size() && ids.subList(0, start.size()).equals(start);
    }

    /** The text that a store keeps. */
    public String toJson() {
        Map<String, Object> examples = new TreeMap<>();
        for (Map.Entry<String, Integer> field :
                Objects.requireNonNull(spellings).entrySet()) {
            examples.put(field.getKey(), KeySpelling.examples(field.getValue()));
        }
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("fields", fields);
        json.put("ids", ids);
        json.put("open", open);
        json.put("unconverted", unconverted);
        json.put("spellings", examples);
        json.put("manifests", manifests);
        json.put("properties", properties);
        return Json.text(json);
    }

    /** The key whose {@link #toJson} that is, or null if it is other JSON. */
    public static @Nullable TypeKey fromJson(String json) {
        if (!(Json.parse(json) instanceof Map<?, ?> key
                && key.get("fields") instanceof Map<?, ?> types
                && key.get("spellings") instanceof Map<?, ?> examples)) {
            return null;
        }
        Map<String, List<String>> fields = new LinkedHashMap<>();
        types.forEach((name, type) -> fields.put(name.toString(), texts(type)));
        Map<String, Integer> spellings = new TreeMap<>();
        examples.forEach((name, seen) -> spellings.put(name.toString(), KeySpelling.ofExamples(texts(seen))));
        return new TypeKey(
                fields,
                texts(key.get("ids")),
                Boolean.TRUE.equals(key.get("open")),
                Boolean.TRUE.equals(key.get("unconverted")),
                spellings,
                texts(key.get("manifests")),
                texts(key.get("properties")));
    }

    private static List<String> texts(@Nullable Object json) {
        return json instanceof List<?> items
                ? items.stream().map(String::valueOf).toList()
                : List.of();
    }

    /** As messages show it, such as {@code [plate STRING]}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        fields.forEach((name, types) ->
                text.add(types.size() == 1 && !types.contains("ANY") ? name + " " + types.get(0) : name));
        return text + (ids.isEmpty() || ids.contains("natural") ? "" : " (" + String.join(", or ", ids) + ")");
    }
}
