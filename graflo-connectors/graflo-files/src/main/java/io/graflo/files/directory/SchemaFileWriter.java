package io.graflo.files.directory;

import static io.graflo.runtime.value.Values.mapOf;

import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.SecondaryIdentity;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The content of {@code schema.yaml}, in the keys and types that Python GraFlo knows. */
final class SchemaFileWriter {
    static final String FILE = "schema.yaml";

    private SchemaFileWriter() {}

    /** The schema's text. It lists the declared edge types and the given ones, since Python reads only listed types. */
    static String text(GraphTypes types, Collection<EdgeName> stored) {
        Schema schema = types.schema();
        List<Object> vertices = new ArrayList<>();
        for (VertexType type : schema.vertices()) {
            vertices.add(vertex(type));
        }
        Set<EdgeName> names = new LinkedHashSet<>();
        for (EdgeType type : schema.edges()) {
            if (!type.undeclared() && type.source() != null && type.target() != null) {
                names.add(new EdgeName(type.source(), type.relation(), type.target()));
            }
        }
        names.addAll(stored);
        List<Object> edges = new ArrayList<>();
        for (EdgeName name : names) {
            edges.add(edge(types.edge(name)));
        }
        return YamlWriter.text(mapOf(
                "metadata",
                        mapOf("name", schema.name(), "version", schema.version(), "description", schema.description()),
                "core_schema",
                        mapOf("vertex_config", mapOf("vertices", vertices), "edge_config", mapOf("edges", edges))));
    }

    private static Map<String, ?> vertex(VertexType type) {
        Identity identity = type.identity();
        Identity.Mode mode = identity.mode();
        List<Object> secondary = new ArrayList<>();
        for (SecondaryIdentity other : type.secondaryIdentities()) {
            secondary.add(mapOf("name", other.name(), "fields", other.fields()));
        }
        return mapOf(
                "name", type.name(),
                "identity", identity.fields(),
                "description", type.description(),
                "properties", properties(type.properties(), true),
                "hash_identity_properties",
                        mode == Identity.Mode.HASH ? identity.branches().get(0).fields() : null,
                "identity_funnel", mode == Identity.Mode.FUNNEL ? funnel(identity) : null,
                "blank", mode == Identity.Mode.BLANK ? true : null,
                "assigned", mode == Identity.Mode.ASSIGNED ? true : null,
                "secondary_identities", unlessEmpty(secondary),
                "filters", unlessEmpty(conditions(type.filters())));
    }

    private static Map<String, ?> funnel(Identity identity) {
        List<Object> branches = new ArrayList<>();
        for (Identity.Branch branch : identity.branches()) {
            branches.add(mapOf(
                    "id",
                    branch.id(),
                    "fields",
                    branch.fields(),
                    "when_all_present",
                    unlessEmpty(branch.whenAllPresent())));
        }
        return mapOf("include_branch_id", identity.includeBranchId(), "branches", branches);
    }

    private static Map<String, ?> edge(EdgeType type) {
        return mapOf(
                "source", type.source(),
                "target", type.target(),
                "relation", type.relation(),
                "description", type.description(),
                "directed", type.undirected() ? false : null,
                "identities", unlessEmpty(type.identities()),
                "properties", unlessEmpty(properties(type.properties(), false)));
    }

    private static List<Object> properties(List<Property> properties, boolean typedLists) {
        List<Object> entries = new ArrayList<>();
        for (Property property : properties) {
            boolean typed = typedLists || property.type() != PropertyType.LIST;
            entries.add(mapOf(
                    "name",
                    property.name(),
                    "type",
                    typed ? typeName(property.type()) : null,
                    "item_type",
                    typed ? typeName(property.itemType()) : null,
                    "description",
                    property.description()));
        }
        return entries;
    }

    private static @Nullable String typeName(@Nullable PropertyType type) {
        if (type == null || type == PropertyType.ANY) {
            return null;
        }
        return type == PropertyType.DATE || type == PropertyType.DECIMAL ? PropertyType.STRING.name() : type.name();
    }

    private static List<Object> conditions(List<Condition> conditions) {
        List<Object> entries = new ArrayList<>();
        for (Condition condition : conditions) {
            entries.add(
                    condition instanceof Condition.Combination all
                            ? mapOf("operator", all.connective().name(), "deps", conditions(all.operands()))
                            : comparison((Condition.Comparison) condition));
        }
        return entries;
    }

    /** Python tests a vertex by the method in {@code foo}, so that is written wherever there is one. */
    private static Map<String, ?> comparison(Condition.Comparison test) {
        String name = test.comparator().name();
        String method = switch (test.comparator()) {
            case IN, IS_NULL, IS_NOT_NULL -> null;
            case STARTS_WITH -> "startswith";
            case ENDS_WITH -> "endswith";
            case EQ, NE, GT, GE, LT, LE, CONTAINS -> "__" + name.toLowerCase(Locale.ROOT) + "__";
        };
        return mapOf(
                "field",
                test.field(),
                "foo",
                method,
                "cmp_operator",
                method == null ? name : null,
                "value",
                test.value());
    }

    private static @Nullable List<?> unlessEmpty(List<?> list) {
        return list.isEmpty() ? null : list;
    }
}
