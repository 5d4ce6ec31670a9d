package io.graflo.codegen.emit.type;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import io.graflo.codegen.bind.RowType;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.codegen.java.Nullness;
import io.graflo.codegen.link.EdgeKind;
import io.graflo.codegen.link.LinkedManifest;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.VertexType;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The Java names of a manifest's types and of their properties. */
public final class GeneratedTypes {
    /** A class of the package hides these in every file, imported or not. Windows has no files of the last four. */
    private static final Set<String> RESERVED = words("""
            Boolean Byte CharSequence Character Class Comparable Deprecated Double Enum Exception Float
            IndexOutOfBoundsException Integer Iterable Long Number Object Override Record Short String
            SuppressWarnings IllegalArgumentException INSTANCE MISSING NAME Aux Con Nul Prn""");

    private static final Set<String> OBJECT_METHODS =
            Set.of("clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    /** Methods of the runtime's interfaces and of serialization, and packages that a record may have to spell out. */
    private static final Set<String> TAKEN_MEMBERS = words("""
            edgeAccess edgeSchema keyMap propertyMap propertyValues relationName sourceKeyMap sourceLookup
            sourceVertex targetKeyMap targetLookup targetVertex toMap vertexAccess vertexSchema vertexType
            readObjectNoData readResolve writeReplace io java""");

    private final String packageName;
    private final Nullness nullness;
    private final ClassName accesses;
    private final NameAllocator classNames = NameAllocator.ofFiles(RESERVED);
    private final ClassName manifest;
    private final ClassName anyVertex;
    private final ClassName anyEdge;
    private final ClassName sink;
    private final List<RowType.Generated> rows;
    private final Map<String, VertexClass> vertices = new LinkedHashMap<>();
    private final Map<EdgeKind, EdgeClass> edges = new LinkedHashMap<>();

    /** Names the types of a manifest, whose classes go in that package. */
    public GeneratedTypes(LinkedManifest linked, String packageName, Nullness nullness) {
        this.packageName = packageName;
        this.nullness = nullness;
        // Users write these names, so nothing else may take them first.
        rows = linked.model().datasets().stream()
                .flatMap(dataset -> dataset.tables().stream())
                .map(table -> RowType.Generated.of(table.output()))
                .filter(Objects::nonNull)
                .toList();
        rows.forEach(row -> newClass(row.simpleName()));
        String base = JavaNames.type(linked.model().name());
        manifest = newClass(base + "Manifest");
        anyVertex = newClass(base + "Vertex");
        anyEdge = newClass(base + "Edge");
        sink = newClass(base + "Sink");

        accesses = newClass(base + "SchemaAccess");
        if (linked.model().graph() == null) {
            return;
        }
        NameAllocator methods = NameAllocator.of(
                union(OBJECT_METHODS, Set.of("vertex", "edge", "failure", "dropped", "maxEdgesPerStep")));
        Set<String> mappedIds = linked.resources().stream()
                .flatMap(resource -> resource.top().inRunOrder().stream())
                .flatMap(level -> level.makers().stream())
                .filter(maker ->
                        !maker.generates(maker.slot().type().identity().fields().get(0)))
                .map(maker -> maker.slot().type().name())
                .collect(Collectors.toSet());
        for (VertexType type : linked.vertices()) {
            ClassName name = newClass(JavaNames.type(type.name()), "Vertex");
            String method = methods.claim(JavaNames.member(name.simpleName()));
            vertices.put(
                    type.name(),
                    new VertexClass(
                            type,
                            name,
                            accessOf(name),
                            accessors(type.properties()),
                            method,
                            !mappedIds.contains(type.name())));
        }
        for (EdgeKind kind : linked.edges()) {
            EdgeType type = kind.type();
            String words = kind.isOther()
                    ? "undeclared edge"
                    : type.source() + " " + Objects.requireNonNullElse(type.relation(), "to") + " " + type.target();
            ClassName name = newClass(JavaNames.type(words), "Edge");
            String method = methods.claim(JavaNames.member(name.simpleName()));
            edges.put(kind, new EdgeClass(kind, type, name, accessOf(name), accessors(type.properties()), method));
        }
    }

    /** The Java type of a property. */
    public static TypeName of(Property property) {
        if (property.type() != PropertyType.LIST) {
            return ClassName.get(property.type().javaType());
        }
        return ParameterizedTypeName.get(
                List.class,
                Objects.requireNonNullElse(property.itemType(), PropertyType.ANY)
                        .javaType());
    }

    /** A further class of the package. */
    public ClassName newClass(String simpleName) {
        return ClassName.get(packageName, classNames.claim(simpleName));
    }

    /** Hands out the names of the package's classes. */
    public NameAllocator classNames() {
        return classNames;
    }

    /** The manifest's own class. */
    public ClassName manifest() {
        return manifest;
    }

    /** The class of a vertex type, or with null the interface of them all. */
    public ClassName vertexName(@Nullable String type) {
        return type == null ? anyVertex : vertex(type).name();
    }

    /** A declared vertex type. */
    public VertexClass vertex(String type) {
        return Objects.requireNonNull(vertices.get(type));
    }

    /** An edge type. */
    public EdgeClass edge(EdgeKind kind) {
        return Objects.requireNonNull(edges.get(kind));
    }

    /** The vertex types that have a class. */
    public Collection<VertexClass> vertices() {
        return vertices.values();
    }

    /** The edge types. */
    public Collection<EdgeClass> edges() {
        return edges.values();
    }

    /** The tables that have a record. */
    public List<RowType.Generated> rows() {
        return rows;
    }

    /** The class of a table's record. */
    public ClassName row(RowType.Generated row) {
        return ClassName.get(packageName, row.simpleName());
    }

    /** How the package's classes say what can be null. */
    public Nullness nullness() {
        return nullness;
    }

    /** The type of a property as users see it, where a list can hold nulls. */
    TypeName declared(TypeName type, boolean required) {
        TypeName whole = type instanceof ParameterizedTypeName list
                ? ParameterizedTypeName.get(
                        list.rawType(), nullness.nullable(list.typeArguments().get(0)))
                : type;
        return required ? whole : nullness.nullable(whole);
    }

    ClassName accesses() {
        return accesses;
    }

    private ClassName accessOf(ClassName record) {
        return accesses.nestedClass(record.simpleName() + "Access");
    }

    ClassName anyEdge() {
        return anyEdge;
    }

    ClassName sink() {
        return sink;
    }

    private ClassName newClass(String simpleName, String suffixIfTaken) {
        return newClass(classNames.isFree(simpleName) ? simpleName : simpleName + suffixIfTaken);
    }

    /** A property that is spelled as Java would spell it keeps its name, whatever comes before it. */
    static List<String> accessors(List<Property> properties) {
        NameAllocator scope = NameAllocator.of(union(OBJECT_METHODS, TAKEN_MEMBERS));
        Map<String, String> names = new HashMap<>();
        for (Property property : properties) {
            if (JavaNames.member(property.name()).equals(property.name())) {
                names.put(property.name(), scope.claim(property.name()));
            }
        }
        return properties.stream()
                .map(property -> names.computeIfAbsent(property.name(), name -> scope.claim(JavaNames.member(name))))
                .toList();
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s"));
    }

    private static Set<String> union(Set<String> a, Set<String> b) {
        return Stream.concat(a.stream(), b.stream()).collect(Collectors.toUnmodifiableSet());
    }
}
