package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.allOf;
import static io.graflo.codegen.diagnostic.MessageText.quote;
import static io.graflo.codegen.diagnostic.NameSuggestions.didYouMean;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.model.FieldMapping;
import io.graflo.codegen.model.RouterStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.StepLocation;
import io.graflo.codegen.model.VertexStep;
import io.graflo.codegen.read.Either;
import io.graflo.codegen.read.NamedEntry;
import io.graflo.codegen.read.StepGrammar.ReadingKeys;
import io.graflo.codegen.read.StepGrammar.RouterKeys;
import io.graflo.codegen.read.StepGrammar.VertexStepKeys;
import io.graflo.codegen.read.YamlBlock;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the vertex steps and routers of one level. */
final class VertexSteps {
    private final SchemaLookup catalog;
    private final VertexTypes types;
    private final ErrorReporter findings;
    private final RoleTable roles;
    private final List<VertexStep> steps = new ArrayList<>();
    private final List<RouterStep> routers = new ArrayList<>();

    VertexSteps(CheckContext context, RoleTable roles) {
        this.catalog = context.catalog();
        this.types = catalog.vertices();
        this.findings = context.findings();
        this.roles = roles;
    }

    /** The role of a vertex step or router, or null. */
    static @Nullable SourceToken role(YamlBlock step) {
        return step.get(step.has(ReadingKeys.ROLE) ? ReadingKeys.ROLE : RouterKeys.TYPE_FIELD);
    }

    List<VertexStep> steps() {
        return List.copyOf(steps);
    }

    List<RouterStep> routers() {
        return List.copyOf(routers);
    }

    void add(YamlBlock step, StepLocation place) {
        SourceToken role = role(step);
        if (role != null) {
            roles.add(role.text(), List.of(), List.of());
        }
        if (!step.knows(ReadingKeys.ROLE) || (role == null && step.is(RouterKeys.FORM))) {
            roles.doubt();
        }
        if ("mapped_only".equals(step.text(ReadingKeys.SCOPE))) {
            findings.ignored(
                    step,
                    ReadingKeys.KEEP_FIELDS,
                    "'mapped_only' reads only what 'from' lists",
                    "remove 'extraction_scope' to read these properties too");
        }
        if (step.is(VertexStepKeys.FORM)) {
            vertex(step, place);
        } else if (role != null) {
            router(step, place, role.text());
        }
    }

    private void vertex(YamlBlock step, StepLocation place) {
        SourceToken name = step.get(VertexStepKeys.VERTEX);
        VertexType type = name == null ? null : types.get(name.text());
        if (name == null || (type == null && !catalog.absent())) {
            return;
        }
        int errors = findings.errors();
        String role = step.text(ReadingKeys.ROLE);
        FieldMapping reading = new FieldMapping(TokenTexts.byName(step.list(ReadingKeys.FROM)), kept(step));

        if (type != null) {
            checkReading(step, types.propertiesOf(type), "vertex " + quote(type.name()) + " has no property ");
            if (role != null) {
                roles.add(role, List.of(type.name()), List.of(type.name()));
            }
        }
        if (step.isSound() && findings.errors() == errors) {
            steps.add(new VertexStep(place, name, reading, role, step.isTrue(VertexStepKeys.LOOKUP_ONLY)));
        }
    }

    private static @Nullable Set<String> kept(YamlBlock step) {
        if ("mapped_only".equals(step.text(ReadingKeys.SCOPE))) {
            return Set.of();
        }
        return step.has(ReadingKeys.KEEP_FIELDS) ? TokenTexts.set(step.list(ReadingKeys.KEEP_FIELDS)) : null;
    }

    private void checkReading(YamlBlock step, Set<String> properties, String lacking) {
        if (step.has(ReadingKeys.FROM)) {
            checkMapped(step.list(ReadingKeys.FROM), step.key(ReadingKeys.FROM).text(), properties, lacking);
        }
        for (SourceToken field : step.list(ReadingKeys.KEEP_FIELDS)) {
            if (!properties.contains(field.text())) {
                findings.report(
                        DiagnosticCode.NOT_A_PROPERTY,
                        field.span(),
                        lacking + quote(field.text()) + " for 'keep_fields' to keep",
                        findings.suggest(field.text(), properties, "the properties are"));
            }
        }
    }

    private void checkMapped(List<NamedEntry<SourceToken>> from, String key, Set<String> properties, String lacking) {
        for (NamedEntry<SourceToken> entry : from) {
            String name = entry.name().text();
            if (!properties.contains(name)) {
                String hint = properties.contains(entry.value().text())
                                && didYouMean(name, List.of(entry.value().text())) == null
                        ? "the property comes first: write "
                                + quote(entry.value().text() + ": " + name)
                        : findings.suggest(name, properties, "the properties are");
                findings.report(
                        DiagnosticCode.UNKNOWN_PROPERTY,
                        entry.name().span(),
                        lacking + quote(name) + " for " + quote(key) + " to fill",
                        hint);
            }
        }
    }

    private void router(YamlBlock step, StepLocation place, String role) {
        int errors = findings.errors();
        boolean mapOnly = step.isTrue(RouterKeys.TYPE_MAP_ONLY);
        if (mapOnly
                && step.isSound(RouterKeys.TYPE_MAP)
                && step.list(RouterKeys.TYPE_MAP).isEmpty()) {
            findings.report(
                    DiagnosticCode.MISSING_KEY,
                    step.key(RouterKeys.TYPE_MAP_ONLY).span(),
                    "'type_map_only' needs a 'type_map' with at least one entry");
        }
        for (NamedEntry<List<NamedEntry<SourceToken>>> entry : step.list(RouterKeys.FROM_MAP)) {
            VertexType type = types.get(entry.name().text());
            if (type != null) {
                checkMapped(
                        entry.value(),
                        "vertex_from_map",
                        types.propertiesOf(type),
                        "vertex " + quote(type.name()) + " has no property ");
            }
        }
        if (!step.isSound(RouterKeys.TYPE_MAP, RouterKeys.TYPE_MAP_ONLY, RouterKeys.VERTEX_TYPES)) {
            return;
        }
        Map<String, List<String>> values = values(step, mapOnly);
        List<VertexType> made = types.among(values.keySet());
        roles.add(role, List.of(), made.stream().map(VertexType::name).toList());
        boolean allKnown = types.isComplete()
                && !made.isEmpty()
                && step.list(RouterKeys.TYPE_MAP).stream()
                        .allMatch(entry -> types.get(entry.value().text()) != null)
                && step.list(RouterKeys.VERTEX_TYPES).stream().allMatch(type -> types.get(type.text()) != null);
        if (allKnown) {
            checkTypesAreMade(step, values.keySet());
        }
        if (allKnown && (step.has(ReadingKeys.FROM) || step.has(ReadingKeys.KEEP_FIELDS))) {
            Set<String> properties = new LinkedHashSet<>();
            made.forEach(type -> properties.addAll(types.propertiesOf(type)));
            checkReading(
                    step,
                    properties,
                    "no type that this router makes ("
                            + allOf(made.stream().map(VertexType::name).toList()) + ") has a property ");
        }
        if (step.isSound() && findings.errors() == errors) {
            routers.add(new RouterStep(place, step.require(RouterKeys.TYPE_FIELD), role, routes(step, made, values)));
        }
    }

    private void checkTypesAreMade(YamlBlock step, Set<String> made) {
        Either<Boolean, List<SourceToken>> lookupOnly = step.get(RouterKeys.LOOKUP_ONLY);
        Stream.of(
                        step.list(RouterKeys.VERTEX_TYPES),
                        step.list(RouterKeys.FROM_MAP).stream()
                                .map(NamedEntry::name)
                                .toList(),
                        lookupOnly == null || lookupOnly.second() == null
                                ? List.<SourceToken>of()
                                : lookupOnly.second())
                .flatMap(List::stream)
                .filter(type -> types.get(type.text()) != null && !made.contains(type.text()))
                .forEach(type -> findings.ignored(
                        type,
                        "this router never makes that type",
                        "remove it here, or let 'type_map' and 'vertex_types' lead to it"));
    }

    /** For each type that the router makes, the values that lead to it. */
    private Map<String, List<String>> values(YamlBlock step, boolean mapOnly) {
        Map<String, SourceToken> typeMap = TokenTexts.byName(step.list(RouterKeys.TYPE_MAP));
        Map<String, List<String>> values = new HashMap<>();
        typeMap.forEach((value, type) ->
                values.computeIfAbsent(type.text(), key -> new ArrayList<>()).add(value));
        if (!mapOnly) {
            types.all().stream()
                    .map(VertexType::name)
                    .filter(name -> !typeMap.containsKey(name))
                    .forEach(name -> values.computeIfAbsent(name, key -> new ArrayList<>())
                            .add(name));
        }
        if (step.has(RouterKeys.VERTEX_TYPES)) {
            values.keySet().retainAll(TokenTexts.set(step.list(RouterKeys.VERTEX_TYPES)));
        }
        return values;
    }

    private List<RouterStep.Route> routes(YamlBlock step, List<VertexType> made, Map<String, List<String>> values) {
        Map<String, List<NamedEntry<SourceToken>>> fromByType = TokenTexts.byName(step.list(RouterKeys.FROM_MAP));
        Either<Boolean, List<SourceToken>> lookupOnly =
                Objects.requireNonNullElse(step.get(RouterKeys.LOOKUP_ONLY), new Either<>(false, null));
        Set<String> lookedUp = TokenTexts.set(Objects.requireNonNullElse(lookupOnly.second(), List.of()));
        Set<String> kept = kept(step);
        Set<String> mapped = TokenTexts.set(
                step.list(RouterKeys.TYPE_MAP).stream().map(NamedEntry::value).toList());
        List<RouterStep.Route> routes = new ArrayList<>();
        for (VertexType type : made) {
            List<NamedEntry<SourceToken>> from =
                    fromByType.getOrDefault(type.name(), step.list(ReadingKeys.FROM)).stream()
                            .filter(entry -> types.propertiesOf(type)
                                    .contains(entry.name().text()))
                            .toList();
            routes.add(new RouterStep.Route(
                    type.name(),
                    List.copyOf(values.getOrDefault(type.name(), List.of())),
                    new FieldMapping(TokenTexts.byName(from), kept),
                    Boolean.TRUE.equals(lookupOnly.first()) || lookedUp.contains(type.name()),
                    !step.has(RouterKeys.VERTEX_TYPES) && !mapped.contains(type.name())));
        }
        return List.copyOf(routes);
    }
}
