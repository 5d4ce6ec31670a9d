package io.graflo.codegen.report;

import static io.graflo.codegen.report.Element.el;
import static io.graflo.codegen.report.Parts.codes;
import static io.graflo.codegen.report.Parts.fact;
import static io.graflo.codegen.report.Parts.muted;

import io.graflo.codegen.link.EdgeKind;
import io.graflo.codegen.link.LinkedManifest;
import io.graflo.codegen.link.LinkedResource;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.VertexType;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes vertex and edge types, and who fills them. */
final class TypeCards {
    private final Map<String, Set<String>> fillers = new HashMap<>();
    private final Map<String, Set<String>> lookers = new HashMap<>();
    private final Map<EdgeKind, Set<String>> linkers = new HashMap<>();
    private final Map<String, Set<EdgeKind>> edges = new HashMap<>();

    TypeCards(LinkedManifest manifest) {
        for (LinkedResource resource : manifest.resources()) {
            String name = resource.model().name().text();
            resource.top().inRunOrder().stream()
                    .flatMap(level -> level.makers().stream())
                    .forEach(maker -> add(
                            maker.lookupOnly() ? lookers : fillers,
                            maker.slot().type().name(),
                            name));
            resource.links().stream()
                    .flatMap(link -> link.pairings().stream())
                    .flatMap(LinkedEdges::kinds)
                    .forEach(kind -> add(linkers, kind, name));
        }
        for (EdgeKind kind : manifest.edges()) {
            Stream.of(kind.declaration().source(), kind.declaration().target())
                    .filter(Objects::nonNull)
                    .forEach(end -> add(edges, end, kind));
        }
    }

    Element card(VertexType type) {
        List<Element> secondary = type.secondaryIdentities().stream()
                .map(other -> el("div", codes(other.fields()), muted(" (" + other.name() + ")")))
                .toList();
        List<Element> touching = edges.getOrDefault(type.name(), Set.of()).stream()
                .map(Phrases::edge)
                .toList();
        return Anchor.VERTEX
                .card(type.name(), null)
                .add(
                        Parts.description(type.description()),
                        Parts.properties(
                                "Property", type.properties(), type.identity().fields()),
                        fact("Identity", identity(type.identity())),
                        fact("Also found by", secondary),
                        fact(
                                "Kept only if",
                                Parts.lines(type.filters().stream()
                                        .map(Phrases::condition)
                                        .toList())),
                        fact("Edges", Parts.lines(touching)),
                        filledBy(fillers.get(type.name())),
                        Parts.listed("Looked up by", resources(lookers.getOrDefault(type.name(), Set.of()))));
    }

    Element card(EdgeKind kind) {
        EdgeType type = kind.type();
        Element heading = el("header", el("h3", Phrases.edge(kind)));
        heading.add(type.undeclared() ? Parts.badge("undeclared") : null);
        heading.add(type.undirected() ? Parts.badge("undirected") : null);
        return el(
                        "article.edge",
                        heading,
                        Parts.description(type.description()),
                        Parts.properties("Property", type.properties(), type.keyProperties()),
                        filledBy(linkers.get(kind)))
                .with("id", Anchor.id(kind));
    }

    private static Element identity(Identity identity) {
        return switch (identity.mode()) {
            case NATURAL -> codes(identity.fields());
            case HASH, FUNNEL, BLANK, ASSIGNED ->
                el("span", codes(identity.fields()), muted(", else "), Phrases.generated(identity));
            case SCHEMALESS -> el("span", "all its fields, since the manifest has no schema");
        };
    }

    private static @Nullable Element filledBy(@Nullable Set<String> names) {
        return fact("Filled by", names == null ? muted("no resource") : Parts.commas(resources(names)));
    }

    private static List<Element> resources(Set<String> names) {
        return names.stream().map(Anchor.RESOURCE::link).toList();
    }

    private static <K, V> void add(Map<K, Set<V>> index, K key, V value) {
        index.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(value);
    }
}
