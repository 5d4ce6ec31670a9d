package io.graflo.codegen.plan;

import io.graflo.codegen.link.VertexSlot;
import io.graflo.codegen.model.VertexWeight;
import io.graflo.runtime.input.NeededField;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.VertexType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out which top-level fields a file should have, by following each value back to the fields that it comes from. */
final class RequiredFields {
    private final LevelPlan top;
    private final PlannedValue start;
    private final Map<VertexSlot, Set<String>> lookups = new HashMap<>();
    private final Map<String, NeededField> needs = new LinkedHashMap<>();
    private final Set<List<String>> identifying = new HashSet<>();

    /** The properties of vertices that edges can take. */
    private final Set<String> copied = new HashSet<>();

    RequiredFields(LevelPlan top, PlannedValue start) {
        this.top = top;
        this.start = start;
    }

    List<NeededField> find(List<EdgeLoop> loops) {
        lookups.putAll(MissingFieldPlanner.lookupsOf(loops.stream().map(EdgeLoop::pairing)));
        for (EdgeLoop loop : loops) {
            copied.addAll(loop.searches().keySet());
            for (VertexWeight weight : loop.picks().keySet()) {
                copied.addAll(weight.copies().values());
                copied.addAll(weight.filter().keySet());
            }
        }
        for (PlanInstruction instruction : top.instructions()) {
            if (instruction instanceof PlannedValue value && value.op() == PlannedValue.Op.IS_ONE_OF) {
                expect(value.operands().get(0));
            } else if (instruction instanceof PlanAction action) {
                follow(action);
            }
        }
        for (EdgeLoop loop : loops) {
            loop.searches().forEach((name, refs) -> {
                if (Stream.of(loop.source(), loop.target())
                        .allMatch(end -> end.slot().type().indexOf(name) < 0)) {
                    expectOnly(refs);
                }
            });
            expectOnly(loop.relation().stream().distinct().toList());
        }
        return List.copyOf(needs.values());
    }

    private void follow(PlanAction action) {
        if (action instanceof PlanAction.Call call) {
            call.arguments().forEach(this::expect);
        } else if (action instanceof PlanAction.Descend descend) {
            descend.operands().forEach(this::expect);
        } else if (action instanceof PlanAction.Route route) {
            expect(route.field());
        } else if (action instanceof PlanAction.Expect expect
                && expect.identity() != null
                && expect.needed() == PlannedValue.TRUE) {
            expect(expect.reads(), expect.identity());
        } else if (action instanceof PlanAction.Make make
                && (make.condition() == PlannedValue.TRUE || !make.wanted())) {
            expect(make.making());
        } else if (action instanceof PlanAction.Fill fill) {
            expect(fill.making());
        }
    }

    /** A vertex that is not stored needs only what finds it, what filters it and what edges take from it. */
    private void expect(VertexConstruction making) {
        VertexType type = making.type();
        Identity identity = type.identity();
        Set<String> keys = new HashSet<>(lookups.getOrDefault(making.maker().slot(), Set.of()));
        if (keys.isEmpty()) {
            keys.addAll(identity.fields());
            identity.branches().forEach(branch -> keys.addAll(branch.fields()));
        }
        Set<Integer> filtered = new HashSet<>();
        type.filters().forEach(filter -> filtered.addAll(FilterAnalysis.properties(filter, type)));
        making.fields().forEach((index, field) -> {
            String property = type.properties().get(index).name();
            boolean used = !making.maker().lookupOnly()
                    || keys.contains(property)
                    || copied.contains(property)
                    || filtered.contains(index);
            if (used
                    && (identity.mode() == Identity.Mode.NATURAL
                            || !property.equals(identity.fields().get(0)))) {
                expect(field);
            }
        });
    }

    private void expectOnly(List<PairingInput> refs) {
        if (refs.size() == 1 && refs.get(0) instanceof PairingInput.InVisit visit) {
            expect(visit.value());
        }
    }

    private void expect(PlannedValue value) {
        top.sources().of(value).forEach(reads -> expect(reads, null));
    }

    private void expect(Set<PlannedValue> reads, @Nullable String identity) {
        Set<String> columns = new LinkedHashSet<>();
        if (reads.isEmpty() || !reads.stream().allMatch(read -> addColumns(read, columns))) {
            return;
        }
        List<String> names = List.copyOf(columns);
        if (identity != null) {
            identifying.add(names);
        } else if (identifying.contains(names)) {
            return;
        }
        // An identity that any of several columns fills does not make the first of them optional.
        String key = identity != null && names.size() > 2 ? names.toString() : names.get(0);
        needs.merge(
                key,
                new NeededField(names, identity),
                (old, next) -> old.identity() == null && identity != null ? next : old);
    }

    /** Adds the columns that can give what a read looks for, and says whether it takes one of them. */
    private boolean addColumns(PlannedValue read, Set<String> columns) {
        if (FieldSources.isInPath(read)) {
            List<Set<PlannedValue>> sources = top.sources().of(FieldSources.rootOf(read));
            return !sources.isEmpty() && sources.get(0).stream().allMatch(root -> addColumns(root, columns));
        }
        boolean column = read.op() == PlannedValue.Op.READ && read.operands().get(0) == start;
        if (column) {
            columns.add(read.texts().get(0));
        }
        return column;
    }
}
