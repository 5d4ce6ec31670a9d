package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.Suggestions.didYouMean;
import static io.graflo.codegen.diagnostic.Wording.allOf;
import static io.graflo.codegen.diagnostic.Wording.quote;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.model.Place;
import io.graflo.codegen.model.Reading;
import io.graflo.codegen.model.Router;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.model.VertexStep;
import io.graflo.codegen.read.Block;
import io.graflo.codegen.read.Either;
import io.graflo.codegen.read.Named;
import io.graflo.codegen.read.StepGrammar.ReadingKeys;
import io.graflo.codegen.read.StepGrammar.RouterKeys;
import io.graflo.codegen.read.StepGrammar.VertexStepKeys;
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
    private final Catalog catalog;
    private final VertexTypes types;
    private final Findings findings;
    private final Roles roles;
    private final List<VertexStep> steps = new ArrayList<>();
    private final List<Router> routers = new ArrayList<>();

    VertexSteps(Context context, Roles roles) {
        this.catalog = context.catalog();
        this.types = catalog.vertices();
        this.findings = context.findings();
        this.roles = roles;
    }

    /** The role of a vertex step or router, or null. */
    static @Nullable Token role(Block step) {
        return step.get(step.has(ReadingKeys.ROLE) ? ReadingKeys.ROLE : RouterKeys.TYPE_FIELD);
    }

    List<VertexStep> steps() {
        return List.copyOf(steps);
    }

    List<Router> routers() {
        return List.copyOf(routers);
    }

    void add(Block step, Place place) {
        Token role = role(step);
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

    private void vertex(Block step, Place place) {
        Token name = step.get(VertexStepKeys.VERTEX);
        VertexType type = name == null ? null : types.get(name.text());
        if (name == null || (type == null && !catalog.absent())) {
            return;
        }
        int errors = findings.errors();
        String role = step.text(ReadingKeys.ROLE);
        Reading reading = new Reading(Tokens.byName(step.list(ReadingKeys.FROM)), kept(step));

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

    private static @Nullable Set<String> kept(Block step) {
        if ("mapped_only".equals(step.text(ReadingKeys.SCOPE))) {
            return Set.of();
        }
        return step.has(ReadingKeys.KEEP_FIELDS) ? Tokens.set(step.list(ReadingKeys.KEEP_FIELDS)) : null;
    }

    private void checkReading(Block step, Set<String> properties, String lacking) {
        if (step.has(ReadingKeys.FROM)) {
            checkMapped(step.list(ReadingKeys.FROM), step.key(ReadingKeys.FROM).text(), properties, lacking);
        }
        for (Token field : step.list(ReadingKeys.KEEP_FIELDS)) {
            if (!properties.contains(field.text())) {
                findings.report(
                        Code.NOT_A_PROPERTY,
                        field.span(),
                        lacking + quote(field.text()) + " for 'keep_fields' to keep",
                        findings.suggest(field.text(), properties, "the properties are"));
            }
        }
    }

    private void checkMapped(List<Named<Token>> from, String key, Set<String> properties, String lacking) {
        for (Named<Token> entry : from) {
            String name = entry.name().text();
            if (!properties.contains(name)) {
                String hint = properties.contains(entry.value().text())
                                && didYouMean(name, List.of(entry.value().text())) == null
                        ? "the property comes first: write "
                                + quote(entry.value().text() + ": " + name)
                        : findings.suggest(name, properties, "the properties are");
                findings.report(
                        Code.UNKNOWN_PROPERTY,
                        entry.name().span(),
                        lacking + quote(name) + " for " + quote(key) + " to fill",
                        hint);
            }
        }
    }

    private void router(Block step, Place place, String role) {
        int errors = findings.errors();
        boolean mapOnly = step.isTrue(RouterKeys.TYPE_MAP_ONLY);
        if (mapOnly
                && step.isSound(RouterKeys.TYPE_MAP)
                && step.list(RouterKeys.TYPE_MAP).isEmpty()) {
            findings.report(
                    Code.MISSING_KEY,
                    step.key(RouterKeys.TYPE_MAP_ONLY).span(),
                    "'type_map_only' needs a 'type_map' with at least one entry");
        }
        for (Named<List<Named<Token>>> entry : step.list(RouterKeys.FROM_MAP)) {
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
            routers.add(new Router(place, step.require(RouterKeys.TYPE_FIELD), role, routes(step, made, values)));
        }
    }

    private void checkTypesAreMade(Block step, Set<String> made) {
        Either<Boolean, List<Token>> lookupOnly = step.get(RouterKeys.LOOKUP_ONLY);
        Stream.of(
                        step.list(RouterKeys.VERTEX_TYPES),
                        step.list(RouterKeys.FROM_MAP).stream().map(Named::name).toList(),
                        lookupOnly == null || lookupOnly.second() == null ? List.<Token>of() : lookupOnly.second())
                .flatMap(List::stream)
                .filter(type -> types.get(type.text()) != null && !made.contains(type.text()))
                .forEach(type -> findings.ignored(
                        type,
                        "this router never makes that type",
                        "remove it here, or let 'type_map' and 'vertex_types' lead to it"));
    }

    /** For each type that the router makes, the values that lead to it. */
    private Map<String, List<String>> values(Block step, boolean mapOnly) {
        Map<String, Token> typeMap = Tokens.byName(step.list(RouterKeys.TYPE_MAP));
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
            values.keySet().retainAll(Tokens.set(step.list(RouterKeys.VERTEX_TYPES)));
        }
        return values;
    }

    private List<Router.Route> routes(Block step, List<VertexType> made, Map<String, List<String>> values) {
        Map<String, List<Named<Token>>> fromByType = Tokens.byName(step.list(RouterKeys.FROM_MAP));
        Either<Boolean, List<Token>> lookupOnly =
                Objects.requireNonNullElse(step.get(RouterKeys.LOOKUP_ONLY), new Either<>(false, null));
        Set<String> lookedUp = Tokens.set(Objects.requireNonNullElse(lookupOnly.second(), List.of()));
        Set<String> kept = kept(step);
        Set<String> mapped = Tokens.set(
                step.list(RouterKeys.TYPE_MAP).stream().map(Named::value).toList());
        List<Router.Route> routes = new ArrayList<>();
        for (VertexType type : made) {
            List<Named<Token>> from = fromByType.getOrDefault(type.name(), step.list(ReadingKeys.FROM)).stream()
                    .filter(entry ->
                            types.propertiesOf(type).contains(entry.name().text()))
                    .toList();
            routes.add(new Router.Route(
                    type.name(),
                    List.copyOf(values.getOrDefault(type.name(), List.of())),
                    new Reading(Tokens.byName(from), kept),
                    Boolean.TRUE.equals(lookupOnly.first()) || lookedUp.contains(type.name()),
                    !step.has(RouterKeys.VERTEX_TYPES) && !mapped.contains(type.name())));
        }
        return List.copyOf(routes);
    }
}
