package io.graflo.codegen.link;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.model.GraphModel;
import io.graflo.codegen.model.ManifestModel;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The entry to the link phase. */
public final class ManifestLinker {
    /** Each property is a component of the edge's record and an argument of the method that makes it. */
    private static final int MAX_EDGE_PROPERTIES = 200;

    private final ManifestModel manifest;
    private final Diagnostics diagnostics;
    private final Map<String, VertexType> types = new LinkedHashMap<>();
    private final EdgeKinds kinds;
    private final List<Diagnostic> ambiguities = new ArrayList<>();

    private ManifestLinker(ManifestModel manifest, Diagnostics diagnostics) {
        this.manifest = manifest;
        this.diagnostics = diagnostics;
        GraphModel graph = manifest.graph();
        if (graph != null) {
            graph.schema().vertices().forEach(type -> types.put(type.name(), type));
        }
        kinds = new EdgeKinds(graph == null ? List.of() : graph.schema().edges());
    }

    /** Links a manifest. If it has errors, its links are not judged, since a step that they need may be left out. */
    public static LinkedManifest link(ManifestModel manifest, Diagnostics diagnostics) {
        return new ManifestLinker(manifest, diagnostics).link();
    }

    private LinkedManifest link() {
        List<LinkedResource> resources =
                manifest.resources().stream().map(this::link).toList();
        resources.forEach(resource -> resource.links().forEach(this::checkWidth));
        if (!diagnostics.hasErrors(manifest.file())) {
            ambiguities.forEach(diagnostics::report);
            LinkChecks checks = new LinkChecks(kinds, diagnostics);
            resources.forEach(checks::check);
            resources.forEach(new OwnershipChecks(resources, diagnostics)::check);
            resources.forEach(resource ->
                    resource.top().inRunOrder().forEach(level -> level.makers().forEach(this::checkIdentity)));
        }
        return new LinkedManifest(manifest, List.copyOf(types.values()), kinds.all(), resources);
    }

    private LinkedResource link(ResourceModel resource) {
        LevelNode top = LevelNode.of(resource.pipeline());
        top.inRunOrder().forEach(new SlotFinder(this::type)::fill);
        GraphModel graph = manifest.graph();
        if (graph == null) {
            return new LinkedResource(resource, top, List.of());
        }
        EdgePairer pairer =
                new EdgePairer(kinds, new RelationResolver(graph, types, kinds, resource, diagnostics), resource);
        List<EdgeLink> links = new ArrayList<>();
        for (LevelNode level : top.inRunOrder()) {
            if (!level.steps().edges().isEmpty()) {
                VisibleSlots sight = new VisibleSlots(level);
                level.steps()
                        .edges()
                        .forEach(step -> links.add(new EdgeLink(
                                step, level, null, pairer.pair(step, sight, false), pairer.probes(step, sight), null)));
            }
        }
        links.addAll(new EdgeInference(graph, resource, links, ambiguities::add).links(new VisibleSlots(top), pairer));
        return new LinkedResource(resource, top, new SharedEndFields(resource, ambiguities::add).resolve(links));
    }

    private @Nullable VertexType type(String name) {
        return manifest.graph() != null
                ? types.get(name)
                : types.computeIfAbsent(
                        name, key -> new VertexType(key, List.of(), new Identity(Identity.Mode.SCHEMALESS, List.of())));
    }

    private void checkIdentity(VertexProducer maker) {
        VertexType type = maker.slot().type();
        if (maker.router() == null
                && type.identity().mode() == Identity.Mode.NATURAL
                && type.properties().isEmpty()) {
            diagnostics.report(
                    DiagnosticCode.UNFILLABLE_IDENTITY,
                    maker.place().span(),
                    "vertex '" + type.name() + "' has no identity, so this step makes none",
                    "give the vertex type one, as in 'identity: [id]'");
        } else if (maker.router() == null
                && maker.lookupOnly()
                && type.identity().mode() == Identity.Mode.BLANK
                && maker.generates(type.identity().fields().get(0))) {
            diagnostics.report(
                    DiagnosticCode.UNFILLABLE_IDENTITY,
                    maker.place().span(),
                    "vertex '" + type.name() + "' gets a new random id here, which no stored vertex has",
                    "write from: {" + type.identity().fields().get(0) + ": FIELD}");
        }
    }

    private void checkWidth(EdgeLink link) {
        link.pairings().stream()
                .flatMap(pairing -> pairing.relation().outcomes().stream())
                .flatMap(outcome -> Stream.of(outcome.kind(), outcome.inverse()))
                .filter(kind -> kind != null && kind.width() > MAX_EDGE_PROPERTIES)
                .findFirst()
                .ifPresent(kind -> diagnostics.report(
                        DiagnosticCode.TOO_LARGE,
                        link.step().place().span(),
                        "edge " + kind.describe() + " has " + kind.width() + " properties; the limit is "
                                + MAX_EDGE_PROPERTIES,
                        "a vertex can have many more: move the properties to one"));
    }
}
