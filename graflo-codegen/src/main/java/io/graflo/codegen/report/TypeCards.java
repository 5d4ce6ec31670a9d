package io.graflo.codegen.report;

import static io.graflo.codegen.report.HtmlElement.el;
import static io.graflo.codegen.report.SharedMarkup.codes;
import static io.graflo.codegen.report.SharedMarkup.fact;
import static io.graflo.codegen.report.SharedMarkup.muted;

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

    HtmlElement card(VertexType type) {
        List<HtmlElement> secondary = type.secondaryIdentities().stream()
                .map(other -> el("div", codes(other.fields()), muted(" (" + other.name() + ")")))
                .toList();
        return LinkTarget.VERTEX
                .card(type.name(), null)
                .add(
                        SharedMarkup.description(type.description()),
                        SharedMarkup.properties(
                                "Property", type.properties(), type.identity().fields()),
                        fact("Identity", identity(type.identity())),
                        fact("Also found by", secondary),
                        fact("Kept only if", SharedMarkup.lines(type.filters(), ReportPhrases::condition)),
                        fact(
                                "Edges",
                                SharedMarkup.lines(edges.getOrDefault(type.name(), Set.of()), ReportPhrases::edge)),
                        filledBy(fillers.get(type.name())),
                        SharedMarkup.listed("Looked up by", resources(lookers.getOrDefault(type.name(), Set.of()))));
    }

    HtmlElement card(EdgeKind kind) {
        EdgeType type = kind.type();
        HtmlElement heading = el("header", el("h3", ReportPhrases.edge(kind)));
        heading.add(type.undeclared() ? SharedMarkup.badge("undeclared") : null);
        heading.add(type.undirected() ? SharedMarkup.badge("undirected") : null);
        return el(
                        "article.edge",
                        heading,
                        SharedMarkup.description(type.description()),
                        SharedMarkup.properties("Property", type.properties(), type.keyProperties()),
                        filledBy(linkers.get(kind)))
                .with("id", LinkTarget.id(kind));
    }

    private static HtmlElement identity(Identity identity) {
        return switch (identity.mode()) {
            case NATURAL -> codes(identity.fields());
            case HASH, FUNNEL, BLANK, ASSIGNED ->
                el("span", codes(identity.fields()), muted(", else "), ReportPhrases.generated(identity));
            case SCHEMALESS -> el("span", "all its fields, since the manifest has no schema");
        };
    }

    private static @Nullable HtmlElement filledBy(@Nullable Set<String> names) {
        return fact("Filled by", names == null ? muted("no resource") : SharedMarkup.commas(resources(names)));
    }

    private static List<HtmlElement> resources(Set<String> names) {
        return names.stream().map(LinkTarget.RESOURCE::link).toList();
    }

    private static <K, V> void add(Map<K, Set<V>> index, K key, V value) {
        index.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(value);
    }
}
