package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.count;
import static io.graflo.codegen.diagnostic.MessageText.oneOf;
import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.StepLocation;
import io.graflo.codegen.model.VertexWeight;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.Either;
import io.graflo.codegen.read.NamedEntry;
import io.graflo.codegen.read.SchemaGrammar.PropertyKeys;
import io.graflo.codegen.read.StepGrammar.EdgeStepKeys;
import io.graflo.codegen.read.StepGrammar.LinkKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks an edge step, which gives one step of the model per link. */
final class EdgeSteps {
    private static final Side SOURCE = new Side(
            "source",
            LinkKeys.SOURCE,
            LinkKeys.SOURCE_ROLE,
            LinkKeys.MATCH_SOURCE,
            EdgeStepKeys.EXCLUDE_SOURCE,
            LinkKeys.SOURCE_MATCH);
    private static final Side TARGET = new Side(
            "target",
            LinkKeys.TARGET,
            LinkKeys.TARGET_ROLE,
            LinkKeys.MATCH_TARGET,
            EdgeStepKeys.EXCLUDE_TARGET,
            LinkKeys.TARGET_MATCH);
    private static final List<BlockKey<SourceToken>> END_KEYS =
            List.of(SOURCE.type(), SOURCE.role(), TARGET.type(), TARGET.role());

    private final CheckContext context;
    private final ErrorReporter findings;
    private final DeclaredEdges declared;
    private final ResourceSurvey survey;
    private final RoleTable roles;

    /** The keys of one end. */
    private record Side(
            String noun,
            BlockKey<SourceToken> type,
            BlockKey<SourceToken> role,
            BlockKey<SourceToken> match,
            BlockKey<SourceToken> exclude,
            BlockKey<
                            Either<
                                    Either<SourceToken, List<SourceToken>>,
                                    List<NamedEntry<Either<SourceToken, List<SourceToken>>>>>>
                    selector) {}

    /** An end, and the types that it has without a router. */
    private record Resolved(EdgeStep.End end, Set<String> fixed) {}

    EdgeSteps(CheckContext context, ResourceSurvey survey, RoleTable roles) {
        this.context = context;
        this.findings = context.findings();
        this.declared = context.catalog().edges();
        this.survey = survey;
        this.roles = roles;
    }

    List<EdgeStep> check(YamlBlock step, StepLocation place) {
        int errors = findings.errors();
        List<EdgeStep.StepProperty> properties = properties(step);
        List<VertexWeight> weights = new WeightChecker(context).check(step.list(EdgeStepKeys.WEIGHTS));
        Map<String, String> relationMap = new LinkedHashMap<>();
        step.list(EdgeStepKeys.RELATION_MAP)
                .forEach(entry ->
                        relationMap.put(entry.name().text(), entry.value().text()));
        if (step.isTrue(EdgeStepKeys.RELATION_MAP_ONLY)
                && step.isSound(EdgeStepKeys.RELATION_MAP)
                && relationMap.isEmpty()) {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    step.key(EdgeStepKeys.RELATION_MAP_ONLY).span(),
                    "'relation_map_only' needs a 'relation_map' with at least one entry");
        }
        List<EdgeStep> steps = new ArrayList<>();
        for (YamlBlock link : links(step)) {
            Resolved source = end(link, SOURCE);
            Resolved target = end(link, TARGET);
            if (source != null && target != null) {
                checkRelation(link, source.fixed(), target.fixed());
                declared.identities().checkAgainstStep(source.fixed(), target.fixed(), properties);
                steps.add(new EdgeStep(
                        new StepLocation(link.span(), place.number()),
                        source.end(),
                        target.end(),
                        link.get(LinkKeys.RELATION),
                        link.get(LinkKeys.RELATION_FIELD),
                        Collections.unmodifiableMap(relationMap),
                        link.isTrue(EdgeStepKeys.RELATION_MAP_ONLY),
                        link.isTrue(EdgeStepKeys.FROM_KEY),
                        properties,
                        weights,
                        link.isTrue(EdgeStepKeys.STRICT)
                                && (source.end().isRole() || target.end().isRole()),
                        link.isTrue(LinkKeys.EMIT_INVERSE)));
            }
        }
        if (!step.isSound() || findings.errors() > errors) {
            return List.of();
        }
        checkKeysApply(step, steps);
        return steps;
    }

    private void checkKeysApply(YamlBlock step, List<EdgeStep> links) {
        if (links.stream().allMatch(link -> link.relationField() == null)
                && !step.list(EdgeStepKeys.RELATION_MAP).isEmpty()
                && !context.catalog().graph().relationFromData()) {
            findings.ignored(
                    step, EdgeStepKeys.RELATION_MAP, "there is no field to translate", "add 'relation_field: FIELD'");
        }
        if (step.isTrue(EdgeStepKeys.STRICT) && links.stream().noneMatch(EdgeStep::strict)) {
            findings.ignored(
                    step, EdgeStepKeys.STRICT, "neither end is a role", "remove it; stores leave out undeclared edges");
        }
        for (YamlBlock link : Stream.concat(Stream.of(step), step.list(EdgeStepKeys.LINKS).stream())
                .toList()) {
            if (links.stream()
                    .filter(made -> link.equals(step) || made.place().span().equals(link.span()))
                    .allMatch(made -> made.source().lookups().isEmpty()
                            && made.target().lookups().isEmpty())) {
                findings.ignored(
                        link,
                        LinkKeys.ON_AMBIGUOUS,
                        "no end is found by a secondary identity",
                        "add 'source_match' or 'target_match', or remove it");
            }
        }
    }

    private List<EdgeStep.StepProperty> properties(YamlBlock step) {
        Map<String, Property> merged =
                new PropertyChecker("this edge step", findings).merge(step.list(EdgeStepKeys.PROPERTIES));
        List<EdgeStep.StepProperty> properties = new ArrayList<>();
        for (YamlBlock entry : step.list(EdgeStepKeys.PROPERTIES)) {
            Property property = merged.remove(entry.text(PropertyKeys.NAME));
            if (property != null) {
                properties.add(new EdgeStep.StepProperty(entry.span(), property));
            }
        }
        return List.copyOf(properties);
    }

    /** The step itself, or each link with the step's other keys. */
    private List<YamlBlock> links(YamlBlock step) {
        if (!step.has(EdgeStepKeys.LINKS)) {
            return List.of(step);
        } else if (step.knows(EdgeStepKeys.LINKS)) {
            END_KEYS.stream()
                    .filter(key -> step.get(key) != null)
                    .findFirst()
                    .ifPresent(key -> findings.conflict(
                            "an edge step",
                            step.key(EdgeStepKeys.LINKS),
                            step.key(key),
                            "write the ends in each link"));
        }
        return END_KEYS.stream().anyMatch(step::has)
                ? List.of()
                : step.list(EdgeStepKeys.LINKS).stream()
                        .map(link -> link.over(step, List.of()))
                        .toList();
    }

    private @Nullable Resolved end(YamlBlock link, Side side) {
        String owner = link.is(LinkKeys.FORM) ? "this link" : "this edge step";
        SourceToken type = link.get(side.type());
        SourceToken roleName = link.get(side.role());
        if (type != null && roleName != null) {
            findings.conflict(
                    owner,
                    link.key(side.type()),
                    link.key(side.role()),
                    "its " + side.noun() + " is either the type " + quote(type.text()) + " or the role "
                            + quote(roleName.text()));
            return null;
        } else if (link.lacks(side.type()) && link.lacks(side.role())) {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    link.span(),
                    owner + " has no " + side.noun() + "; it needs a type under "
                            + quote(side.type().name()) + " or a role under "
                            + quote(side.role().name()));
        }
        SourceToken name = type != null ? type : roleName;
        if (name == null) {
            return null;
        }
        RoleTable.Role role = type != null
                ? RoleTable.Role.ofType(type.text())
                : role(name, link.key(side.role()).text());
        List<VertexType> types =
                role == null ? List.of() : context.catalog().vertices().among(role.all());
        if (role == null || (type != null && types.isEmpty())) {
            return null;
        }
        Map<String, Lookup> lookups = new SelectorChecker(context, link).check(side.selector(), types);
        return new Resolved(
                new EdgeStep.End(
                        name,
                        type == null,
                        link.get(side.match()),
                        link.get(EdgeStepKeys.MATCH),
                        link.get(side.exclude()),
                        lookups),
                role.fixed());
    }

    private RoleTable.@Nullable Role role(SourceToken name, String key) {
        RoleTable.Role role = roles.get(name.text());
        if (role == null && roles.isComplete()) {
            Diagnostic unknown = new Diagnostic(
                    DiagnosticCode.UNKNOWN_ROLE,
                    name.span(),
                    quote(key) + " names the role " + quote(name.text())
                            + ", which no vertex step or router at this level or below has");
            SourceSpan elsewhere = survey.placeOfRole(name.text());
            findings.report(
                    elsewhere != null
                            ? unknown.withNote(elsewhere, "it is given here, at another level")
                                    .withHint("move the edge step out to a level that holds both its ends")
                            : unknown.withHint(findings.suggest(name.text(), roles.names(), "the steps here have")));
        }
        return role;
    }

    /** Checks what follows from a relation that does not come from data. */
    private void checkRelation(YamlBlock link, Set<String> sources, Set<String> targets) {
        if (!declared.isComplete()
                || !link.lacks(LinkKeys.RELATION_FIELD)
                || link.isTrue(EdgeStepKeys.FROM_KEY)
                || !link.isSound(LinkKeys.RELATION, EdgeStepKeys.FROM_KEY)) {
            return;
        }
        String written = link.text(LinkKeys.RELATION);
        if (written != null && !link.isTrue(LinkKeys.EMIT_INVERSE)) {
            return;
        }
        for (String source : sources) {
            for (String target : targets) {
                List<EdgeTypeKey> between = declared.between(source, target);
                EdgeTypeKey plain = new EdgeTypeKey(source, target, null);
                if (written == null && between.size() > 1 && !declared.isDeclared(plain)) {
                    findings.report(
                            DiagnosticCode.AMBIGUOUS_RELATION,
                            link.span(),
                            "the schema declares " + count(between.size(), "edge") + " " + plain.describe()
                                    + ", and this step does not say which it makes",
                            "write 'relation' with " + oneOf(DeclaredEdges.relations(between))
                                    + ", or take it from 'relation_field' or 'relation_from_key'");
                } else if (link.isTrue(LinkKeys.EMIT_INVERSE)
                        && !(written == null
                                && context.catalog().graph().relationFromData()
                                && declared.isDeclared(plain))) {
                    checkInverse(
                            link,
                            written == null && between.size() == 1
                                    ? between.get(0)
                                    : new EdgeTypeKey(source, target, written));
                }
            }
        }
    }

    private void checkInverse(YamlBlock link, EdgeTypeKey edge) {
        SourceSpan span = link.key(LinkKeys.EMIT_INVERSE).span();
        String subject = "'emit_inverse' reverses the edge " + edge.describe();
        String inverse = edge.relation() == null ? null : declared.inverses().get(edge.relation());
        EdgeTypeKey reversed = new EdgeTypeKey(edge.target(), edge.source(), inverse);
        if (edge.relation() == null) {
            findings.report(
                    DiagnosticCode.INVALID_INVERSE,
                    span,
                    subject + ", which has no relation",
                    "give it a 'relation' that is in 'inverses'");
        } else if (inverse == null) {
            findings.report(
                    DiagnosticCode.INVALID_INVERSE,
                    span,
                    subject + ", but no entry of 'inverses' has that relation",
                    "add {relation: " + MessageText.shorten(edge.relation())
                            + ", inverse: ...} to 'inverses' in 'edge_config'");
        } else if (!declared.isDeclared(reversed)) {
            findings.report(
                    DiagnosticCode.INVALID_INVERSE,
                    span,
                    subject + ", but no edge " + reversed.describe() + " is declared",
                    "add it to 'edges'");
        }
    }
}
