package io.graflo.codegen.plan;

import io.graflo.codegen.link.EndpointPairing;
import io.graflo.codegen.link.VertexSlot;
import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plans the tests by which a run learns that no record has a field which a step of one level cannot do without. */
final class MissingFieldPlanner {
    /** So many fields share one test, which keeps a statement small. */
    private static final int MAX_FIELDS = 16;

    private final LevelPlan plan;
    private final ConstantFolder formulas;
    private final ResourceModel resource;
    private final Map<VertexSlot, Set<String>> lookups;

    /** {@code lookups} has, for each slot whose vertices are found by a secondary identity, the properties of that. */
    MissingFieldPlanner(LevelPlan plan, ResourceModel resource, Map<VertexSlot, Set<String>> lookups) {
        this.plan = plan;
        this.formulas = new ConstantFolder(plan);
        this.resource = resource;
        this.lookups = lookups;
    }

    static Map<VertexSlot, Set<String>> lookupsOf(Stream<EndpointPairing> pairings) {
        Map<VertexSlot, Set<String>> lookups = new HashMap<>();
        pairings.flatMap(pairing -> Stream.of(pairing.source(), pairing.target()))
                .filter(end -> !end.lookups().isEmpty())
                .forEach(end -> end.slots().forEach(slot -> {
                    Lookup lookup = end.lookups().get(slot.type().name());
                    if (lookup != null) {
                        lookups.computeIfAbsent(slot, key -> new LinkedHashSet<>())
                                .addAll(lookup.fields());
                    }
                }));
        return lookups;
    }

    /** For the field of a router or a descend, without which the step gives nothing. */
    List<PlanAction.Expect> of(PlannedValue field, String name) {
        return expect(List.of(field), name, null, null, () -> PlannedValue.FALSE);
    }

    /** For the parts of the vertex's identity, or for any of its fields if the identity needs none. */
    List<PlanAction.Expect> of(VertexConstruction making) {
        VertexType type = making.type();
        Identity identity = type.identity();
        Collection<String> parts = lookups.get(making.maker().slot());
        if (parts != null || identity.mode() == Identity.Mode.NATURAL) {
            return eachOf(making, parts != null ? parts : identity.fields(), null);
        }
        String id = identity.fields().get(0);
        return switch (identity.mode()) {
            case HASH -> eachOf(making, identity.branches().get(0).fields(), id);
            case FUNNEL -> {
                List<String> hashed = identity.branches().stream()
                        .flatMap(branch -> branch.fields().stream())
                        .toList();
                yield withId(making, hashed, id, id);
            }
            default -> anyOf(making);
        };
    }

    private List<PlanAction.Expect> eachOf(VertexConstruction making, Collection<String> parts, @Nullable String id) {
        return parts.stream()
                .flatMap(part -> withId(making, List.of(part), part, id).stream())
                .toList();
    }

    /** An id that the step maps serves in place of the hashed fields, and so does one that is a digest. */
    private List<PlanAction.Expect> withId(
            VertexConstruction making, List<String> anyOf, String part, @Nullable String id) {
        VertexType type = making.type();
        boolean mapped = id != null && !making.maker().generates(id);
        List<PlannedValue> fields = Stream.concat(anyOf.stream(), Stream.ofNullable(mapped ? id : null))
                .map(property -> making.fields().getOrDefault(type.indexOf(property), PlannedValue.MISSING))
                .distinct()
                .toList();
        PlannedValue digest = id == null || mapped ? null : making.fields().get(type.indexOf(id));
        return expect(
                fields,
                making.fieldName(type.indexOf(anyOf.get(0))),
                type.name() + "." + part,
                digest,
                () -> losesValues(making));
    }

    /** Whether the item has values for the vertex, but no field for any part of its identity. */
    private PlannedValue losesValues(VertexConstruction making) {
        List<PlannedValue> parts = new ArrayList<>();
        List<PlannedValue> others = new ArrayList<>();
        making.fields().forEach((index, field) -> {
            boolean own = plan.sources().of(field).stream()
                    .flatMap(Set::stream)
                    .anyMatch(read -> read.op() != PlannedValue.Op.OUTER);
            if (making.type()
                    .identity()
                    .hasPart(making.type().properties().get(index).name())) {
                parts.add(formulas.isPresent(field));
            } else if (own && others.size() < MAX_FIELDS && !making.maker().lookupOnly()) {
                others.add(formulas.isPresent(formulas.of(PlannedValue.Op.UNLESS_TRIVIAL, field.hint(), field)));
            }
        });
        PlannedValue anyPart = parts.size() == 1 ? PlannedValue.FALSE : formulas.or("identified", parts);
        return formulas.choice("loses values", anyPart, PlannedValue.FALSE, formulas.or("has values", others));
    }

    private List<PlanAction.Expect> anyOf(VertexConstruction making) {
        List<PlannedValue> fields = List.copyOf(making.fields().values());
        List<PlanAction.Expect> expects = new ArrayList<>();
        for (int from = 0; from < fields.size(); from += MAX_FIELDS) {
            List<PlannedValue> some = fields.subList(from, Math.min(fields.size(), from + MAX_FIELDS));
            expects.addAll(expect(some, making.type().name(), null, null, () -> PlannedValue.FALSE));
        }
        return expects;
    }

    /** For fields of which any will do. Their values are tested first, so that the usual item costs no further read. */
    private List<PlanAction.Expect> expect(
            List<PlannedValue> fields,
            String name,
            @Nullable String identity,
            @Nullable PlannedValue digest,
            Supplier<PlannedValue> neededIfListed) {
        if (plan.shape() != null) {
            // The build has checked which fields the class has.
            return List.of();
        }
        List<PlanAction.Expect> expects = new ArrayList<>();
        List<Set<PlannedValue>> sources = fields.stream()
                .map(plan.sources()::of)
                .reduce(FieldSources::either)
                .orElseThrow();
        boolean exact = sources.size() == 1 && fields.stream().allMatch(plan.sources()::isExact);
        for (Set<PlannedValue> reads : sources) {
            if (reads.isEmpty()) {
                continue;
            }
            List<PlannedValue> tests = new ArrayList<>();
            fields.stream()
                    .filter(field -> field != PlannedValue.MISSING)
                    .forEach(field -> tests.add(formulas.isPresent(field)));
            if (reads.stream().anyMatch(this::hidesEmpty)) {
                tests.add(PlannedValue.TRUE);
            } else if (!exact) {
                reads.forEach(read -> addTests(read, tests));
            }
            List<String> names = reads.stream()
                    .flatMap(read -> FieldSources.nameOf(read).stream())
                    .distinct()
                    .toList();
            boolean listed = resource.input() instanceof DeclaredInput.JavaClass
                    ? names.stream().noneMatch(plan.classFields().required()::contains)
                    : reads.stream().anyMatch(plan.sources()::isDeclared);
            Set<PlannedValue> serving = new LinkedHashSet<>(reads);
            if (digest != null) {
                tests.add(formulas.of(PlannedValue.Op.IS_DIGEST, "is digest", digest));
                plan.sources().of(digest).stream().limit(1).forEach(serving::addAll);
            }
            PlannedValue needed = listed ? neededIfListed.get() : PlannedValue.TRUE;
            expects.add(new PlanAction.Expect(
                    names.isEmpty() ? List.of(name) : names,
                    needed == PlannedValue.FALSE ? null : identity,
                    needed,
                    serving,
                    tests));
        }
        return expects;
    }

    /** Whether the read is of a view from which empty fields are gone, so that it cannot tell what the record has. */
    private boolean hidesEmpty(PlannedValue read) {
        return resource.dropTrivial()
                && plan.node().parent() == null
                && read.op() == PlannedValue.Op.READ
                && read.operands().get(0) != plan.item();
    }

    /** A record has a field that is empty, that a guard passes over, or that lies in a map which is null. */
    private void addTests(PlannedValue read, List<PlannedValue> tests) {
        // A read of its own is written in place, and so runs only if the tests before it fail.
        tests.add(formulas.isPresent(
                read.op() == PlannedValue.Op.READ
                        ? formulas.of(PlannedValue.Op.READ, read.hint(), read.texts(), read.operands())
                        : read));
        for (PlannedValue part = read;
                FieldSources.isInPath(part);
                part = part.operands().get(0)) {
            PlannedValue holder = part.operands().get(0);
            tests.add(formulas.of(
                    PlannedValue.Op.IS_NULL,
                    "is null",
                    holder.op() == PlannedValue.Op.UNLESS_TRIVIAL
                            ? holder.operands().get(0)
                            : holder));
        }
    }
}
