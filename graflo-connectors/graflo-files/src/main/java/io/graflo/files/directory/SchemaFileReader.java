package io.graflo.files.directory;

import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.spi.EdgeName;
import io.graflo.spi.TypeKey;
import io.graflo.spi.TypeName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the {@code schema.yaml} of a directory tells of its properties and, in format 1, of how its types are keyed. */
final class SchemaFileReader {
    private final Map<?, ?> graph;

    SchemaFileReader(Path file) throws IOException {
        Map<?, ?> schema = map(Files.exists(file) ? BlockYamlReader.read(Files.readString(file)) : null);
        graph = map(schema.containsKey("graph") ? schema.get("graph") : schema.get("core_schema"));
    }

    /** The type's key. If the file does not say, it is taken to have the fields that the manifest gives it. */
    TypeKey of(TypeName type, TypeKey now) {
        Map<?, ?> entry = entry(type);
        if (type instanceof EdgeName && !entry.isEmpty()) {
            return edge(entry);
        }
        return entry.get("identity") instanceof List ? vertex(entry, now) : TypeKey.unrecorded(now.fields(), false);
    }

    /** Whether the file describes the property as it would describe one of that type. */
    boolean mayHaveHad(TypeName type, Property property) {
        return typed(entry(type), List.of(property.name()), type instanceof EdgeName)
                .getOrDefault(property.name(), List.of())
                .contains(TypeKey.typeName(property));
    }

    private Map<?, ?> entry(TypeName type) {
        Object entries = type instanceof EdgeName
                ? map(graph.get("edge_config")).get("edges")
                : map(graph.get("vertex_config")).get("vertices");
        for (Object item : list(entries)) {
            Map<?, ?> entry = map(item);
            if (type instanceof EdgeName name
                    ? name.source().equals(entry.get("source"))
                            && name.target().equals(entry.get("target"))
                            && Objects.equals(name.relation(), entry.get("relation"))
                    : type.toString().equals(entry.get("name"))) {
                return entry;
            }
        }
        return Map.of();
    }

    private static TypeKey vertex(Map<?, ?> entry, TypeKey now) {
        List<String> fields = texts(entry.get("identity"));
        Map<?, ?> funnel = map(entry.get("identity_funnel"));
        List<String> hashed = texts(entry.get("hash_identity_properties"));
        List<Identity.Branch> branches = new ArrayList<>();
        for (Object branch : list(funnel.get("branches"))) {
            branches.add(new Identity.Branch(
                    String.valueOf(map(branch).get("id")),
                    texts(map(branch).get("fields")),
                    texts(map(branch).get("when_all_present"))));
        }
        Identity identity;
        if (!branches.isEmpty()) {
            identity = new Identity(
                    Identity.Mode.FUNNEL, fields, branches, !"false".equals(funnel.get("include_branch_id")));
        } else if (!hashed.isEmpty()) {
            identity = new Identity(
                    Identity.Mode.HASH, fields, List.of(new Identity.Branch("", hashed, List.of())), false);
        } else if ("true".equals(entry.get("blank")) || "true".equals(entry.get("assigned"))) {
            identity = new Identity(Identity.Mode.BLANK, fields);
        } else {
            identity = new Identity(fields.isEmpty() ? Identity.Mode.SCHEMALESS : Identity.Mode.NATURAL, fields);
        }
        Map<String, List<String>> typed = typed(entry, fields, false);
        if (identity.mode() != Identity.Mode.NATURAL) {
            // Python leaves a generated id untyped, and it is text all the same.
            typed.replaceAll((field, types) -> now.fields().getOrDefault(field, types));
        }
        return new TypeKey(typed, TypeKey.idsOf(identity), false, false, null);
    }

    private static TypeKey edge(Map<?, ?> entry) {
        List<?> identities = list(entry.get("identities"));
        Set<String> fields = new TreeSet<>(identities.isEmpty() ? List.of() : texts(identities.get(0)));
        fields.removeAll(List.of("source", "target"));
        boolean byAllProperties = fields.isEmpty();
        if (byAllProperties) {
            list(entry.get("properties"))
                    .forEach(property -> fields.add(String.valueOf(map(property).get("name"))));
        }
        return TypeKey.unrecorded(typed(entry, fields, true), byAllProperties);
    }

    private static Map<String, List<String>> typed(Map<?, ?> entry, Collection<String> fields, boolean ofEdge) {
        Map<Object, Map<?, ?>> properties = new HashMap<>();
        list(entry.get("properties"))
                .forEach(property -> properties.put(String.valueOf(map(property).get("name")), map(property)));
        Map<String, List<String>> typed = new LinkedHashMap<>();
        for (String field : fields) {
            typed.put(field, candidates(properties.getOrDefault(field, Map.of()), ofEdge));
        }
        return typed;
    }

    /** The file has STRING for a date or a decimal, and no type for an edge's list. */
    private static List<String> candidates(Map<?, ?> property, boolean ofEdge) {
        if (property.get("type") instanceof String type) {
            String scalar = property.get("item_type") instanceof String item ? item : type;
            String suffix = type.equals("LIST") ? "[]" : "";
            return (scalar.equals("STRING") ? Stream.of("STRING", "DATE", "DECIMAL") : Stream.of(scalar))
                    .map(name -> name + suffix)
                    .toList();
        }
        return Stream.concat(
                        Stream.of("ANY"),
                        ofEdge ? Stream.of(PropertyType.values()).map(item -> item + "[]") : Stream.empty())
                .toList();
    }

    private static Map<?, ?> map(@Nullable Object value) {
        return value instanceof Map<?, ?> map ? map : Map.of();
    }

    private static List<?> list(@Nullable Object value) {
        return value instanceof List<?> list ? list : List.of();
    }

    private static List<String> texts(@Nullable Object value) {
        return list(value).stream().map(String::valueOf).toList();
    }
}
