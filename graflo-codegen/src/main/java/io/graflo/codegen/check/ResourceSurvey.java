package io.graflo.codegen.check;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.Either;
import io.graflo.codegen.read.ManifestGrammar.ExtraWeightKeys;
import io.graflo.codegen.read.ManifestGrammar.ResourceKeys;
import io.graflo.codegen.read.SchemaGrammar.EdgeNameKeys;
import io.graflo.codegen.read.StepGrammar.DescendKeys;
import io.graflo.codegen.read.StepGrammar.EdgeStepKeys;
import io.graflo.codegen.read.StepGrammar.LinkKeys;
import io.graflo.codegen.read.StepGrammar.RouterKeys;
import io.graflo.codegen.read.StepGrammar.VertexStepKeys;
import io.graflo.codegen.read.StepGrammar.WeightKeys;
import io.graflo.codegen.read.YamlBlock;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A first walk over a resource: its size, its roles, and the vertex types that it names, each of which must exist. */
final class ResourceSurvey {
    private final CheckContext context;
    private final Set<String> types = new HashSet<>();
    private final Map<String, SourceSpan> roles = new HashMap<>();
    private int steps;
    private boolean tooLarge;

    ResourceSurvey(CheckContext context, YamlBlock resource, String owner) {
        this.context = context;
        level(resource.list(ResourceKeys.PIPELINE), 0, owner);
        resource.list(ResourceKeys.MERGE_COLLECTIONS).forEach(type -> name(type, "merge_collections"));
        for (BlockKey<List<YamlBlock>> key : List.of(ResourceKeys.INFER_ONLY, ResourceKeys.INFER_EXCEPT)) {
            resource.list(key).forEach(selector -> name(selector, EdgeNameKeys.SOURCE, EdgeNameKeys.TARGET));
        }
        for (YamlBlock entry : resource.list(ResourceKeys.EXTRA_WEIGHTS)) {
            name(entry, ExtraWeightKeys.SOURCE, ExtraWeightKeys.TARGET);
            name(entry.block(ExtraWeightKeys.EDGE), EdgeNameKeys.SOURCE, EdgeNameKeys.TARGET);
            weights(entry.list(ExtraWeightKeys.WEIGHTS));
        }
    }

    /** Whether the resource is past a limit, which is reported. */
    boolean isTooLarge() {
        return tooLarge;
    }

    /** Whether a level may get an implied step of that type. */
    boolean considers(String type) {
        return types.isEmpty() || types.contains(type);
    }

    /** Where some step of the resource, at any level, is given that role. */
    @Nullable
    SourceSpan placeOfRole(String role) {
        return roles.get(role);
    }

    private void level(List<YamlBlock> pipeline, int depth, String owner) {
        for (YamlBlock step : pipeline) {
            steps += Math.max(1, step.list(EdgeStepKeys.LINKS).size());
            if (steps > ManifestLimits.STEPS) {
                refuse(ManifestLimits.exceeded(step.span(), owner, ManifestLimits.STEPS, "steps"));
            } else if (step.is(DescendKeys.FORM) && depth == ManifestLimits.DESCENDS) {
                refuse(ManifestLimits.exceeded(
                        step.span(), owner, ManifestLimits.DESCENDS, "descend steps inside one another"));
            } else {
                step(step);
                level(step.list(DescendKeys.PIPELINE), depth + 1, owner);
            }
        }
    }

    private void refuse(Diagnostic diagnostic) {
        if (!tooLarge) {
            context.findings().report(diagnostic);
        }
        tooLarge = true;
    }

    /** Keys of other kinds of step are simply absent. */
    private void step(YamlBlock step) {
        SourceToken role = VertexSteps.role(step);
        if (role != null) {
            roles.putIfAbsent(role.text(), role.span());
        }
        name(step, VertexStepKeys.VERTEX);
        step.list(RouterKeys.TYPE_MAP).forEach(entry -> name(entry.value(), "type_map"));
        step.list(RouterKeys.VERTEX_TYPES).forEach(type -> name(type, "vertex_types"));
        step.list(RouterKeys.FROM_MAP).forEach(entry -> name(entry.name(), "vertex_from_map"));
        Either<Boolean, List<SourceToken>> lookupOnly = step.get(RouterKeys.LOOKUP_ONLY);
        if (lookupOnly != null && lookupOnly.second() != null) {
            lookupOnly.second().forEach(type -> name(type, "lookup_only"));
        }
        link(step);
        step.list(EdgeStepKeys.LINKS).forEach(this::link);
        weights(step.list(EdgeStepKeys.WEIGHTS));
    }

    private void link(YamlBlock link) {
        name(link, LinkKeys.SOURCE, LinkKeys.TARGET);
        for (var key : List.of(LinkKeys.SOURCE_MATCH, LinkKeys.TARGET_MATCH)) {
            var match = link.get(key);
            if (match != null && match.second() != null) {
                match.second().forEach(entry -> name(entry.name(), key.name()));
            }
        }
    }

    private void weights(List<YamlBlock> weights) {
        weights.stream()
                .map(weight -> weight.get(WeightKeys.NAME))
                .filter(Objects::nonNull)
                .forEach(type -> name(type, "vertex_weights"));
    }

    private void name(YamlBlock block, BlockKey<SourceToken> one, BlockKey<SourceToken> other) {
        name(block, one);
        name(block, other);
    }

    private void name(YamlBlock block, BlockKey<SourceToken> key) {
        SourceToken type = block.get(key);
        if (type != null) {
            name(type, block.key(key).text());
        }
    }

    private void name(SourceToken type, String key) {
        types.add(type.text());
        context.catalog().vertices().checkDeclared(type, key);
    }
}
