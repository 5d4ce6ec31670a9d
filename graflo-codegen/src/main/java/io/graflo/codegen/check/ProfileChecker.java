package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.NamedEntry;
import io.graflo.codegen.read.ProfileGrammar.EdgeSpecKeys;
import io.graflo.codegen.read.ProfileGrammar.IndexKeys;
import io.graflo.codegen.read.ProfileGrammar.ProfileKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.StorageIndex;
import io.graflo.runtime.schema.StorageLayout;
import io.graflo.runtime.schema.StorageProfile;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the names and indexes of {@code db_profile} against the schema. */
final class ProfileChecker {
    private final VertexTypes vertices;
    private final DeclaredEdges edges;
    private final ErrorReporter findings;
    private final ProfileIgnoredKeys ignored;
    private final Map<String, SourceSpan> indexNames = new HashMap<>();

    /** What is said of one type so far. */
    private static final class LayoutBuilder {
        @Nullable
        SourceToken name;

        final Map<String, SourceToken> properties = new LinkedHashMap<>();
        final List<StorageIndex> indexes = new ArrayList<>();

        StorageLayout build(@Nullable String own) {
            List<StorageLayout.PropertyName> renamed = new ArrayList<>();
            properties.forEach(
                    (property, stored) -> renamed.add(new StorageLayout.PropertyName(property, stored.text())));
            return new StorageLayout(
                    name == null || name.text().equals(own) ? null : name.text(), renamed, List.copyOf(indexes));
        }
    }

    ProfileChecker(VertexTypes vertices, DeclaredEdges edges, ErrorReporter findings) {
        this.vertices = vertices;
        this.edges = edges;
        this.findings = findings;
        ignored = new ProfileIgnoredKeys(findings);
    }

    StorageProfile check(YamlBlock profile) {
        ignored.checkProfile(profile);
        return new StorageProfile(vertexEntries(profile), edgeEntries(profile));
    }

    private List<StorageProfile.VertexEntry> vertexEntries(YamlBlock profile) {
        Map<String, LayoutBuilder> layouts = new LinkedHashMap<>();
        forEachVertex(profile, ProfileKeys.VERTEX_NAMES, layouts, (layout, type, name) -> layout.name = name);
        forEachVertex(
                profile,
                ProfileKeys.PROPERTY_NAMES,
                layouts,
                (layout, type, names) -> names.stream()
                        .filter(entry -> isProperty(entry.name(), type))
                        .forEach(entry -> layout.properties.put(entry.name().text(), entry.value())));
        forEachVertex(
                profile,
                ProfileKeys.VERTEX_INDEXES,
                layouts,
                (layout, type, indexes) -> indexes.stream()
                        .filter(index -> isMade(index)
                                && index.list(IndexKeys.FIELDS).stream()
                                                .filter(field -> !isProperty(field, type))
                                                .count()
                                        == 0)
                        .forEach(index -> layout.indexes.add(index(index))));
        Map<String, SourceToken> names = new LinkedHashMap<>();
        List<StorageProfile.VertexEntry> entries = new ArrayList<>();
        layouts.forEach((type, layout) -> {
            if (layout.name != null) {
                names.put(type, layout.name);
            }
            checkDistinct(
                    "properties", vertices.propertiesOf(Objects.requireNonNull(vertices.get(type))), layout.properties);
            if (!layout.build(type).equals(StorageLayout.DEFAULT)) {
                entries.add(new StorageProfile.VertexEntry(type, layout.build(type)));
            }
        });
        checkDistinct(
                "vertex types", vertices.all().stream().map(VertexType::name).toList(), names);
        return entries;
    }

    private interface VertexSetting<T> {
        void apply(LayoutBuilder layout, VertexType type, T value);
    }

    private <T> void forEachVertex(
            YamlBlock profile,
            BlockKey<List<NamedEntry<T>>> key,
            Map<String, LayoutBuilder> layouts,
            VertexSetting<T> setting) {
        for (NamedEntry<T> entry : profile.list(key)) {
            VertexType type = vertices.checkDeclared(entry.name(), key.name())
                    ? vertices.get(entry.name().text())
                    : null;
            if (type != null) {
                setting.apply(layouts.computeIfAbsent(type.name(), unused -> new LayoutBuilder()), type, entry.value());
            }
        }
    }

    private boolean isProperty(SourceToken name, VertexType type) {
        Set<String> properties = vertices.propertiesOf(type);
        if (!properties.contains(name.text())) {
            findings.report(
                    DiagnosticCode.UNKNOWN_PROPERTY,
                    name.span(),
                    "vertex " + quote(type.name()) + " has no property " + quote(name.text()),
                    findings.suggest(name.text(), properties, "its properties are"));
        }
        return properties.contains(name.text());
    }

    /** Steps can add properties to an edge, so a run says which names in its entry are none of them. */
    private List<StorageProfile.EdgeEntry> edgeEntries(YamlBlock profile) {
        Map<EdgeTypeKey, LayoutBuilder> layouts = new LinkedHashMap<>();
        for (YamlBlock spec : profile.list(ProfileKeys.EDGE_SPECS)) {
            List<EdgeTypeKey> selected = edges.matching(spec, "edge_specs");
            if (ignored.checkEdgeSpec(spec)) {
                List<StorageIndex> indexes = spec.list(EdgeSpecKeys.INDEXES).stream()
                        .filter(this::isMade)
                        .map(ProfileChecker::index)
                        .toList();
                for (EdgeTypeKey edge : selected) {
                    LayoutBuilder layout = layouts.computeIfAbsent(edge, unused -> new LayoutBuilder());
                    layout.name =
                            spec.has(EdgeSpecKeys.RELATION_NAME) ? spec.get(EdgeSpecKeys.RELATION_NAME) : layout.name;
                    spec.list(EdgeSpecKeys.PROPERTY_NAMES)
                            .forEach(entry -> layout.properties.put(entry.name().text(), entry.value()));
                    layout.indexes.addAll(indexes);
                }
            }
        }
        Map<EdgeTypeKey, Map<String, SourceToken>> relations = new LinkedHashMap<>();
        List<StorageProfile.EdgeEntry> entries = new ArrayList<>();
        layouts.forEach((edge, layout) -> {
            if (layout.name != null) {
                relations
                        .computeIfAbsent(edge.withoutRelation(), ends -> new LinkedHashMap<>())
                        .put(Objects.toString(edge.relation(), ""), layout.name);
            }
            edges.usable(edge::equals)
                    .forEach(type -> checkDistinct(
                            "properties",
                            type.properties().stream().map(Property::name).toList(),
                            layout.properties));
            StorageLayout built = layout.build(edge.relation());
            if (!built.equals(StorageLayout.DEFAULT)) {
                entries.add(new StorageProfile.EdgeEntry(edge.source(), edge.target(), edge.relation(), built));
            }
        });
        relations.forEach((ends, names) -> checkDistinct(
                "relations", DeclaredEdges.relations(edges.between(ends.source(), ends.target())), names));
        return entries;
    }

    private boolean isMade(YamlBlock index) {
        SourceToken name = index.get(IndexKeys.NAME);
        return ignored.checkIndex(index)
                && index.isSound()
                && (name == null || findings.isNew(indexNames, name, "the index " + quote(name.text())));
    }

    private static StorageIndex index(YamlBlock index) {
        return new StorageIndex(
                TokenTexts.texts(index.list(IndexKeys.FIELDS)).stream()
                        .distinct()
                        .toList(),
                index.isTrue(IndexKeys.UNIQUE),
                index.text(IndexKeys.NAME));
    }

    /** Two things that are stored under one name would be merged. */
    private void checkDistinct(String things, Collection<String> all, Map<String, SourceToken> renamed) {
        Map<String, String> taken = new HashMap<>();
        all.stream().filter(name -> !renamed.containsKey(name)).forEach(name -> taken.put(name, name));
        renamed.forEach((name, stored) -> {
            String other = taken.putIfAbsent(stored.text(), name);
            if (stored.text().isEmpty()) {
                findings.report(
                        DiagnosticCode.INVALID_VALUE, stored.span(), "the stored name of " + quote(name) + " is empty");
            } else if (other != null) {
                findings.report(
                        DiagnosticCode.DUPLICATE_NAME,
                        stored.span(),
                        "the " + things + " " + quote(other) + " and " + quote(name) + " would both be stored as "
                                + quote(stored.text()));
            }
        });
    }
}
