package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.oneOf;
import static io.graflo.codegen.diagnostic.MessageText.quote;
import static io.graflo.codegen.diagnostic.NameSuggestions.didYouMean;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.StepLocation;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.model.VertexWeight;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.ManifestGrammar.ExtraWeightKeys;
import io.graflo.codegen.read.ManifestGrammar.ResourceKeys;
import io.graflo.codegen.read.NamedEntry;
import io.graflo.codegen.read.SchemaGrammar.EdgeKeys;
import io.graflo.codegen.read.YamlBlock;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one resource. */
final class ResourceChecker {
    private static final String BUILTINS = "builtins";
    private static final List<String> TYPE_NAMES = List.of("int", "float", "str", "bool", "list", "tuple", "dict");

    private final CheckContext context;
    private final ErrorReporter findings;
    private final YamlBlock resource;
    private final String owner;

    ResourceChecker(CheckContext context, YamlBlock resource) {
        this.context = context;
        this.findings = context.findings();
        this.resource = resource;
        String name = resource.text(ResourceKeys.NAME);
        this.owner = name == null ? "this resource" : "resource " + quote(name);
    }

    ResourceModel check() {
        ResourceSurvey survey = new ResourceSurvey(context, resource, owner);
        int errors = findings.errors();
        List<TransformStep.OnValues> types = resource.list(ResourceKeys.TYPES).stream()
                .map(this::conversion)
                .filter(Objects::nonNull)
                .toList();
        boolean typesKnown = resource.isSound(ResourceKeys.TYPES) && findings.errors() == errors;
        LevelChecker top = new LevelChecker(context, survey, false);
        if (!typesKnown) {
            top.breakAt(resource.span());
        }
        if (context.catalog().absent()) {
            Stream.of(ResourceKeys.INFER_ONLY, ResourceKeys.INFER_EXCEPT, ResourceKeys.EXTRA_WEIGHTS)
                    .filter(key -> !resource.list(key).isEmpty())
                    .forEach(key -> findings.report(
                            DiagnosticCode.UNKNOWN_EDGE,
                            resource.key(key).span(),
                            quote(key.name()) + " names edges, but the manifest has no 'schema' to declare them"));
        }
        if (!resource.list(ResourceKeys.MERGE_COLLECTIONS).isEmpty()) {
            findings.ignored(
                    resource, ResourceKeys.MERGE_COLLECTIONS, "vertices always merge by their identity", "remove it");
        }
        return new ResourceModel(
                Objects.requireNonNullElse(resource.get(ResourceKeys.NAME), new SourceToken("", resource.span())),
                new InputChecker(owner, findings).check(resource),
                resource.isTrue(ResourceKeys.DROP_TRIVIAL),
                types,
                resource.isTrue(ResourceKeys.FAIL_FAST),
                !resource.isFalse(ResourceKeys.TOLERATE),
                top.check(survey.isTooLarge() ? List.of() : resource.list(ResourceKeys.PIPELINE)),
                inferred(),
                resource.list(ResourceKeys.EXTRA_WEIGHTS).stream()
                        .map(this::extraWeights)
                        .filter(Objects::nonNull)
                        .toList(),
                FormatChecker.check(resource, owner, findings),
                resource.get(ResourceKeys.FROM),
                new SyncChecker(context, owner).check(resource.block(ResourceKeys.SYNC)));
    }

    private TransformStep.@Nullable OnValues conversion(NamedEntry<SourceToken> entry) {
        SourceToken type = entry.value();
        String name =
                type.text().startsWith(BUILTINS + ".") ? type.text().substring(BUILTINS.length() + 1) : type.text();
        if (!TYPE_NAMES.contains(name)) {
            findings.report(
                    DiagnosticCode.INVALID_VALUE,
                    type.span(),
                    quote(entry.name().text()) + " in 'types' of " + owner + " must be " + oneOf(TYPE_NAMES) + ", not "
                            + quote(type.text()),
                    didYouMean(name, TYPE_NAMES));
            return null;
        }
        FunctionRef function = new FunctionRef(
                new SourceToken(BUILTINS, type.span()), new SourceToken(name, type.span()), List.of(), null);
        List<SourceToken> field = List.of(entry.name());
        return new TransformStep.OnValues(
                new StepLocation(entry.name().span(), 0),
                null,
                function,
                List.of(new TransformStep.Call(field, false, field, false)),
                false,
                false);
    }

    private List<ResourceModel.Inferred> inferred() {
        DeclaredEdges edges = context.catalog().edges();
        Set<EdgeTypeKey> only = selected(ResourceKeys.INFER_ONLY);
        Set<EdgeTypeKey> except = selected(ResourceKeys.INFER_EXCEPT);
        boolean hasOnly = resource.get(ResourceKeys.INFER_ONLY) != null;
        if (hasOnly && resource.get(ResourceKeys.INFER_EXCEPT) != null) {
            findings.conflict(
                    owner,
                    resource.key(ResourceKeys.INFER_ONLY),
                    resource.key(ResourceKeys.INFER_EXCEPT),
                    "list either the edges to infer or those to leave out");
        }
        if (resource.isFalse(ResourceKeys.INFER_EDGES)) {
            findings.ignored(resource, ResourceKeys.INFER_ONLY, "'infer_edges' is false", "remove one of the two");
            findings.ignored(resource, ResourceKeys.INFER_EXCEPT, "'infer_edges' is false", "remove one of the two");
            return List.of();
        }
        Set<EdgeTypeKey> listed = resource.list(ResourceKeys.INFER_ONLY).stream()
                .map(EdgeTypeKey::of)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        return edges.usable(edge -> hasOnly ? only.contains(edge) : !except.contains(edge)).stream()
                .map(edge -> new ResourceModel.Inferred(edge, listed.contains(EdgeTypeKey.of(edge))))
                .toList();
    }

    private Set<EdgeTypeKey> selected(BlockKey<List<YamlBlock>> key) {
        Set<EdgeTypeKey> selected = new HashSet<>();
        resource.list(key)
                .forEach(selector -> selected.addAll(context.catalog().edges().matching(selector, key.name())));
        return selected;
    }

    private ResourceModel.@Nullable ExtraWeights extraWeights(YamlBlock entry) {
        String subject = "this entry of 'extra_weights'";
        List<VertexWeight> weights = new WeightChecker(context).check(entry.list(ExtraWeightKeys.WEIGHTS));
        if (!entry.isSound()) {
            return null;
        }
        YamlBlock edge = entry.get(ExtraWeightKeys.EDGE);
        YamlBlock details = edge == null ? entry : edge;
        int errors = findings.errors();
        context.catalog().edges().details(details, subject);
        if (findings.errors() == errors) {
            Stream.of(EdgeKeys.PROPERTIES, EdgeKeys.IDENTITIES, EdgeKeys.DIRECTED, EdgeKeys.DESCRIPTION)
                    .forEach(key -> findings.ignored(
                            details,
                            key,
                            "'extra_weights' only selects edges",
                            "write it on the edge in 'edge_config'"));
        }
        EdgeTypeKey name = edge == null ? null : EdgeTypeKey.of(edge);
        if (edge != null) {
            Stream.of(ExtraWeightKeys.SOURCE, ExtraWeightKeys.TARGET, ExtraWeightKeys.RELATION)
                    .filter(entry::has)
                    .findFirst()
                    .ifPresent(key -> findings.conflict(
                            subject,
                            entry.key(ExtraWeightKeys.EDGE),
                            entry.key(key),
                            "write the keys of the edge in one place"));
        } else if (entry.has(ExtraWeightKeys.SOURCE) && entry.has(ExtraWeightKeys.TARGET)) {
            name = new EdgeTypeKey(
                    entry.require(ExtraWeightKeys.SOURCE).text(),
                    entry.require(ExtraWeightKeys.TARGET).text(),
                    entry.text(ExtraWeightKeys.RELATION));
        } else {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    entry.span(),
                    subject + " needs 'source' and 'target', directly or under 'edge'");
        }
        VertexTypes vertices = context.catalog().vertices();
        return name == null || vertices.get(name.source()) == null || vertices.get(name.target()) == null
                ? null
                : new ResourceModel.ExtraWeights(name.source(), name.target(), name.relation(), weights);
    }
}
