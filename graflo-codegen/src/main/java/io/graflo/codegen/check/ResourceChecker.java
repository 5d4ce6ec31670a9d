package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.Suggestions.didYouMean;
import static io.graflo.codegen.diagnostic.Wording.oneOf;
import static io.graflo.codegen.diagnostic.Wording.quote;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.Place;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.model.Transform;
import io.graflo.codegen.model.Weight;
import io.graflo.codegen.read.Block;
import io.graflo.codegen.read.Key;
import io.graflo.codegen.read.ManifestGrammar.ExtraWeightKeys;
import io.graflo.codegen.read.ManifestGrammar.ResourceKeys;
import io.graflo.codegen.read.Named;
import io.graflo.codegen.read.SchemaGrammar.EdgeKeys;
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

    private final Context context;
    private final Findings findings;
    private final Block resource;
    private final String owner;

    ResourceChecker(Context context, Block resource) {
        this.context = context;
        this.findings = context.findings();
        this.resource = resource;
        String name = resource.text(ResourceKeys.NAME);
        this.owner = name == null ? "this resource" : "resource " + quote(name);
    }

    ResourceModel check() {
        Survey survey = new Survey(context, resource, owner);
        int errors = findings.errors();
        List<Transform.OnValues> types = resource.list(ResourceKeys.TYPES).stream()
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
                            Code.UNKNOWN_EDGE,
                            resource.key(key).span(),
                            quote(key.name()) + " names edges, but the manifest has no 'schema' to declare them"));
        }
        if (!resource.list(ResourceKeys.MERGE_COLLECTIONS).isEmpty()) {
            findings.ignored(
                    resource, ResourceKeys.MERGE_COLLECTIONS, "vertices always merge by their identity", "remove it");
        }
        return new ResourceModel(
                Objects.requireNonNullElse(resource.get(ResourceKeys.NAME), new Token("", resource.span())),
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
                resource.get(ResourceKeys.FROM));
    }

    private Transform.@Nullable OnValues conversion(Named<Token> entry) {
        Token type = entry.value();
        String name =
                type.text().startsWith(BUILTINS + ".") ? type.text().substring(BUILTINS.length() + 1) : type.text();
        if (!TYPE_NAMES.contains(name)) {
            findings.report(
                    Code.INVALID_VALUE,
                    type.span(),
                    quote(entry.name().text()) + " in 'types' of " + owner + " must be " + oneOf(TYPE_NAMES) + ", not "
                            + quote(type.text()),
                    didYouMean(name, TYPE_NAMES));
            return null;
        }
        FunctionRef function =
                new FunctionRef(new Token(BUILTINS, type.span()), new Token(name, type.span()), List.of(), null);
        List<Token> field = List.of(entry.name());
        return new Transform.OnValues(
                new Place(entry.name().span(), 0),
                null,
                function,
                List.of(new Transform.Call(field, false, field, false)),
                false,
                false);
    }

    private List<ResourceModel.Inferred> inferred() {
        DeclaredEdges edges = context.catalog().edges();
        Set<EdgeName> only = selected(ResourceKeys.INFER_ONLY);
        Set<EdgeName> except = selected(ResourceKeys.INFER_EXCEPT);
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
        Set<EdgeName> listed = resource.list(ResourceKeys.INFER_ONLY).stream()
                .map(EdgeName::of)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        return edges.usable(edge -> hasOnly ? only.contains(edge) : !except.contains(edge)).stream()
                .map(edge -> new ResourceModel.Inferred(edge, listed.contains(EdgeName.of(edge))))
                .toList();
    }

    private Set<EdgeName> selected(Key<List<Block>> key) {
        Set<EdgeName> selected = new HashSet<>();
        resource.list(key)
                .forEach(selector -> selected.addAll(context.catalog().edges().matching(selector, key.name())));
        return selected;
    }

    private ResourceModel.@Nullable ExtraWeights extraWeights(Block entry) {
        String subject = "this entry of 'extra_weights'";
        List<Weight> weights = new WeightChecker(context).check(entry.list(ExtraWeightKeys.WEIGHTS));
        if (!entry.isSound()) {
            return null;
        }
        Block edge = entry.get(ExtraWeightKeys.EDGE);
        Block details = edge == null ? entry : edge;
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
        EdgeName name = edge == null ? null : EdgeName.of(edge);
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
            name = new EdgeName(
                    entry.require(ExtraWeightKeys.SOURCE).text(),
                    entry.require(ExtraWeightKeys.TARGET).text(),
                    entry.text(ExtraWeightKeys.RELATION));
        } else {
            findings.report(
                    Code.MISSING_KEY, entry.span(), subject + " needs 'source' and 'target', directly or under 'edge'");
        }
        VertexTypes vertices = context.catalog().vertices();
        return name == null || vertices.get(name.source()) == null || vertices.get(name.target()) == null
                ? null
                : new ResourceModel.ExtraWeights(name.source(), name.target(), name.relation(), weights);
    }
}
