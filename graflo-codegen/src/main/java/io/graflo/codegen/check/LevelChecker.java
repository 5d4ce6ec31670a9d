package io.graflo.codegen.check;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.DescendStep;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.FieldMapping;
import io.graflo.codegen.model.PipelineLevel;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.StepLocation;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.model.VertexStep;
import io.graflo.codegen.read.StepGrammar.DescendKeys;
import io.graflo.codegen.read.StepGrammar.EdgeStepKeys;
import io.graflo.codegen.read.StepGrammar.RouterKeys;
import io.graflo.codegen.read.StepGrammar.VertexStepKeys;
import io.graflo.codegen.read.TransformGrammar.TransformKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Checks the steps of one pipeline, and sorts them by kind. */
final class LevelChecker {
    private final CheckContext context;
    private final ResourceSurvey survey;
    private final boolean nested;
    private final RoleTable roles = new RoleTable();
    private final List<TransformStep> transforms = new ArrayList<>();

    private record Step(YamlBlock block, StepLocation place) {}

    LevelChecker(CheckContext context, ResourceSurvey survey, boolean nested) {
        this.context = context;
        this.survey = survey;
        this.nested = nested;
    }

    /** Starts the level with a broken step, where an error leaves in doubt what its view holds. */
    void breakAt(SourceSpan span) {
        transforms.add(new TransformStep.Broken(new StepLocation(span, 0), null));
    }

    PipelineLevel check(List<YamlBlock> pipeline) {
        List<DescendStep> descends = new ArrayList<>();
        List<Step> vertexSteps = new ArrayList<>();
        List<Step> edgeSteps = new ArrayList<>();
        for (int i = 0; i < pipeline.size(); i++) {
            YamlBlock block = pipeline.get(i);
            Step step = new Step(block, new StepLocation(block.span(), i + 1));
            if (block.is(DescendKeys.FORM)) {
                descends.add(descend(step));
            } else if (block.is(TransformKeys.FORM)) {
                transforms.add(new TransformChecker(context, block, step.place(), nested).check());
            } else if (block.is(VertexStepKeys.FORM)) {
                vertexSteps.add(step);
            } else if (block.is(RouterKeys.FORM) || block.is(EdgeStepKeys.FORM)) {
                if (hasSchema(block)) {
                    (block.is(RouterKeys.FORM) ? vertexSteps : edgeSteps).add(step);
                }
            } else {
                transforms.add(new TransformStep.Broken(step.place(), null));
                roles.doubt();
            }
        }
        VertexSteps vertices = new VertexSteps(context, roles);
        vertexSteps.forEach(step -> vertices.add(step.block(), step.place()));

        List<EdgeStep> edges = new ArrayList<>();
        edgeSteps.forEach(
                step -> edges.addAll(new EdgeSteps(context, survey, roles).check(step.block(), step.place())));
        return new PipelineLevel(
                List.copyOf(descends),
                List.copyOf(transforms),
                vertices.routers(),
                ImpliedReadings.add(
                        vertexSteps.isEmpty() ? implied() : vertices.steps(),
                        transforms,
                        context.catalog().vertices(),
                        nested && vertices.routers().isEmpty()),
                List.copyOf(edges));
    }

    private boolean hasSchema(YamlBlock step) {
        if (context.catalog().absent()) {
            context.findings()
                    .report(
                            DiagnosticCode.INVALID_STEP,
                            step.span(),
                            (step.is(RouterKeys.FORM) ? "a vertex_router step" : "an edge step")
                                    + " needs a 'schema', and the manifest has none");
        }
        return !context.catalog().absent();
    }

    private DescendStep descend(Step step) {
        YamlBlock block = step.block();
        LevelChecker inner = new LevelChecker(context, survey, true);
        boolean known = block.isSound(DescendKeys.KEY, DescendKeys.ANY_KEY);
        if (!known) {
            inner.breakAt(block.span());
        }
        if (block.isSound() && block.list(DescendKeys.PIPELINE).isEmpty()) {
            context.findings()
                    .report(
                            DiagnosticCode.EMPTY_DESCEND,
                            block.span(),
                            "this descend has no steps, so it does nothing",
                            "indent its steps under its 'pipeline', or remove it");
        }
        PipelineLevel level = inner.check(block.list(DescendKeys.PIPELINE));
        roles.addAll(inner.roles);
        if (!block.knows(DescendKeys.PIPELINE)) {
            roles.doubt();
        }
        SourceToken key = block.get(DescendKeys.KEY);
        if (key != null && block.isTrue(DescendKeys.ANY_KEY)) {
            context.findings().ignored(block, DescendKeys.ANY_KEY, "the step has a 'key'", "remove one of the two");
        }
        return new DescendStep(step.place(), key, key == null && (!known || block.isTrue(DescendKeys.ANY_KEY)), level);
    }

    /** A plain step for each type that the level's renames identify. */
    private List<VertexStep> implied() {
        Map<String, SourceSpan> targets = new LinkedHashMap<>();
        for (TransformStep transform : transforms) {
            if (transform instanceof TransformStep.Rename rename) {
                rename.moves()
                        .forEach(move ->
                                targets.putIfAbsent(move.to().text(), move.to().span()));
            }
        }
        List<VertexStep> steps = new ArrayList<>();
        for (VertexType type : context.catalog().vertices().identifiedBy(targets.keySet())) {
            if (survey.considers(type.name())) {
                SourceSpan span = Objects.requireNonNull(
                        targets.get(type.identity().fields().get(0)));
                steps.add(new VertexStep(
                        new StepLocation(span, 0),
                        new SourceToken(type.name(), span),
                        new FieldMapping(Map.of(), null),
                        null,
                        false));
            }
        }
        return List.copyOf(steps);
    }
}
