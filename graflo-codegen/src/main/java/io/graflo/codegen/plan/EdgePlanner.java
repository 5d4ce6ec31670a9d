package io.graflo.codegen.plan;

import io.graflo.codegen.link.EdgeEndpoint;
import io.graflo.codegen.link.EdgeLink;
import io.graflo.codegen.link.EdgeOutcome;
import io.graflo.codegen.link.EdgeSide;
import io.graflo.codegen.link.EndpointPairing;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.LinkedResource;
import io.graflo.codegen.link.RelationRule;
import io.graflo.codegen.link.TypePair;
import io.graflo.codegen.link.VertexSlot;
import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.VertexWeight;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a resource's pairings into loops, and makes each level keep what they need. */
final class EdgePlanner {
    private final LinkedResource resource;
    private final Map<LevelNode, LevelInProgress> planned;
    private final WeightPlanner weights;
    private final Map<LevelNode, PlannedValue> labels = new HashMap<>();
    private final Map<LevelNode, PlannedValue> indexes = new HashMap<>();
    private final Map<TypePair, PlannedValue> flags = new HashMap<>();
    private final Set<PlannedValue> expected = new HashSet<>();

    EdgePlanner(LinkedResource resource, Map<LevelNode, LevelInProgress> planned) {
        this.resource = resource;
        this.planned = planned;
        this.weights = new WeightPlanner(level -> at(level).plan());
    }

    List<EdgeLoop> plan() {
        planned.values().forEach(each -> each.plan().add(new PlanAction.Remark("What the edges need")));
        Set<TypePair> resolved = new HashSet<>();
        resource.links().stream()
                .flatMap(link -> Stream.concat(link.pairings().stream(), link.probes().stream()))
                .forEach(pairing -> resolved.addAll(pairing.resolves()));
        LevelPlan top = at(resource.top()).plan();
        for (EdgeLink link : resource.links()) {
            TypePair types = link.inferredTypes();
            if (types != null && resolved.contains(types) && !flags.containsKey(types)) {
                PlannedValue flag = PlannedValue.result(types.source() + " " + types.target() + " routed");
                flags.put(types, top.keep(top.add(new PlanAction.NewFlag(flag)).result()));
            }
        }
        List<EdgeLoop> loops = new ArrayList<>();
        for (EdgeLink link : resource.links()) {
            for (EndpointPairing pairing : link.pairings()) {
                plan(link, pairing, loops);
            }
            link.probes().stream()
                    .filter(probe -> probe.resolves().stream().anyMatch(flags::containsKey))
                    .forEach(probe -> plan(link, probe, loops));
        }
        return loops;
    }

    private void plan(EdgeLink link, EndpointPairing pairing, List<EdgeLoop> loops) {
        List<VertexHolder> sources = holders(pairing.source());
        List<VertexHolder> targets = holders(pairing.target());
        for (int s = 0; s < sources.size(); s++) {
            for (int t = 0; t < targets.size(); t++) {
                VertexHolder source = sources.get(s);
                VertexHolder target = targets.get(t);
                // A slot's last variable is filled only when the others are not, and it has no pair.
                if (pairing.mode() != EndpointPairing.Mode.EARLIER_TO_LATER
                        || source.form() == VertexHolder.Form.MANY
                        || (s < t && !target.pair().isEmpty())) {
                    loops.add(loop(link, pairing, source, target));
                }
            }
        }
    }

    private EdgeLoop loop(EdgeLink link, EndpointPairing pairing, VertexHolder source, VertexHolder target) {
        Map<String, List<PairingInput>> searches = new LinkedHashMap<>();
        Map<VertexWeight, List<PairingInput>> picks = new LinkedHashMap<>();
        boolean converts = false;
        for (EdgeOutcome outcome : pairing.relation().outcomes()) {
            outcome.searched()
                    .forEach(property -> searches.computeIfAbsent(
                            property.name(), name -> search(name, true, link, pairing, source, target)));
            outcome.weights().forEach(weight -> picks.computeIfAbsent(weight, key -> weights.picks(key, pairing)));
            converts |= outcome.searched().stream()
                    .anyMatch(property ->
                            property.type() != PropertyType.ANY && !arrivesTyped(property, searches, outcome, pairing));
        }
        if (converts) {
            Stream.of(pairing.source(), pairing.target())
                    .flatMap(end -> end.level().pathBelow(resource.top()).stream())
                    .forEach(this::keepLocation);
        }
        keepLabels(pairing);
        return new EdgeLoop(
                link,
                pairing,
                source,
                target,
                labels,
                converts ? indexes : Map.of(),
                searches,
                relation(link, pairing, source, target),
                picks,
                pairing.resolves().stream()
                        .map(flags::get)
                        .filter(Objects::nonNull)
                        .toList(),
                flags.get(link.inferredTypes()),
                pairing.mode() != EndpointPairing.Mode.PROBE && link.refusal() == null && givesSeveral(link),
                searches.keySet().stream().filter(this::isExpected).collect(Collectors.toSet()));
    }

    /** Whether only an accessor of the property's own type can give it, so that no conversion can fail. */
    private static boolean arrivesTyped(
            Property property, Map<String, List<PairingInput>> searches, EdgeOutcome outcome, EndpointPairing pairing) {
        List<PairingInput> refs = searches.getOrDefault(property.name(), List.of());
        ObjectShape.Member member = refs.size() == 1 && refs.get(0) instanceof PairingInput.InVisit visit
                ? visit.value().member()
                : null;
        return member != null
                && ObjectShape.fits(member.type(), property)
                && outcome.weights().isEmpty()
                && outcome.inverse() == null
                && Stream.of(pairing.source().type(), pairing.target().type())
                        .allMatch(end -> end != null && end.indexOf(property.name()) < 0);
    }

    /** Whether a source must have that field if an edge's identity names it. Empty fields that are dropped hide that. */
    private boolean isExpected(String name) {
        DeclaredInput input = resource.model().input();
        return !name.equals("relation")
                && !resource.model().dropTrivial()
                && (input == null || (input instanceof DeclaredInput.FieldList list && !lists(list.fields(), name)));
    }

    private static boolean lists(List<DeclaredInput.Field> fields, String name) {
        return fields.stream()
                .anyMatch(field -> field.property().name().equals(name)
                        || (field.fields() != null && lists(field.fields(), name)));
    }

    private List<PairingInput> relation(
            EdgeLink link, EndpointPairing pairing, VertexHolder source, VertexHolder target) {
        String field = pairing.relation().field();
        if (field == null) {
            return List.of();
        }
        List<PairingInput> refs = new ArrayList<>();
        refs.add(kept(EdgeSide.SOURCE, link.level(), at(link.level()).view().local(field, false)));
        if (FieldPath.of(field) instanceof FieldPath.Outer path) {
            List<LevelNode> levels = link.level().path();
            LevelNode level = levels.get(Math.max(0, levels.size() - 1 - path.levels()));
            refs.add(kept(EdgeSide.SOURCE, level, at(level).view().fromBelow(path.name())));
        } else {
            refs.addAll(search(field, false, link, pairing, source, target));
        }
        for (PairingInput ref : refs) {
            if (ref instanceof PairingInput.InVisit visit) {
                expectText(visit.level(), visit.value());
            } else if (ref instanceof PairingInput.InPair pair) {
                LevelNode level = pairing.end(pair.side()).level();
                at(level).vertices().dressedValues().forEach(value -> expectText(level, value));
            }
        }
        return refs;
    }

    private void expectText(LevelNode level, PlannedValue field) {
        if (!field.isConstant() && expected.add(field)) {
            at(level).plan().add(new PlanAction.ExpectText(field));
        }
    }

    /** The ends' pairs, then their views from the inside out, an enclosing end, and the maps around the edge step. */
    private List<PairingInput> search(
            String name,
            boolean isProperty,
            EdgeLink link,
            EndpointPairing pairing,
            VertexHolder source,
            VertexHolder target) {
        List<PairingInput> refs = new ArrayList<>();
        for (EdgeSide side : List.of(EdgeSide.TARGET, EdgeSide.SOURCE)) {
            VertexHolder holder = side == EdgeSide.SOURCE ? source : target;
            PlannedValue paired = holder.pair().get(name);
            if (paired != null) {
                refs.add(kept(side, holder.slot().level(), paired));
                return refs;
            } else if (holder.form() == VertexHolder.Form.MANY && isPaired(holder.slot(), name)) {
                refs.add(new PairingInput.InPair(side, name));
            }
        }
        for (EdgeSide side : EdgeSide.values()) {
            for (LevelNode level = pairing.end(side).level(); level != pairing.common(); level = outer(level)) {
                refs.add(kept(side, level, at(level).view().local(name, false)));
            }
        }
        for (EdgeSide side : EdgeSide.values()) {
            if (isProperty && pairing.yieldsToNested(side, name)) {
                refs.add(new PairingInput.InEnd(side, name));
            }
        }
        for (LevelNode level = pairing.common(); level != null; level = level.parent()) {
            refs.add(kept(
                    EdgeSide.SOURCE,
                    level,
                    at(level).view().local(name, !link.level().contains(level))));
        }
        refs.removeIf(ref -> ref instanceof PairingInput.InVisit visit && visit.value() == PlannedValue.MISSING);
        return refs;
    }

    private static boolean isPaired(VertexSlot slot, String name) {
        return slot.makers().stream()
                .flatMap(maker -> maker.dresses().stream())
                .anyMatch(call ->
                        call.targets().stream().anyMatch(target -> target.text().equals(name)));
    }

    private void keepLabels(EndpointPairing pairing) {
        for (EdgeSide side : EdgeSide.values()) {
            pairing.end(side).tests().forEach(test -> test.levels().forEach(this::keepLabel));
        }
        RelationRule.Label key = pairing.relation().key();
        if (key != null) {
            keepLabel(key.level());
        }
    }

    private void keepLocation(LevelNode level) {
        indexes.computeIfAbsent(level, key -> keepOwn(key, PlannedValue.Op.INDEX, "index"));
        if (level.anyKey()) {
            keepLabel(level);
        }
    }

    private void keepLabel(LevelNode level) {
        labels.computeIfAbsent(level, key -> keepOwn(key, PlannedValue.Op.KEY, "key"));
    }

    private PlannedValue keepOwn(LevelNode level, PlannedValue.Op op, String hint) {
        LevelPlan plan = at(level).plan();
        return plan.keep(new ConstantFolder(plan).of(op, hint));
    }

    private boolean givesSeveral(EdgeLink link) {
        EndpointPairing first = link.pairings().get(0);
        return link.pairings().size() > 1
                || link.step().emitInverse()
                || Stream.of(first.source(), first.target())
                        .anyMatch(end ->
                                end.level() != resource.top() || end.slot().holdsSeveral());
    }

    private List<VertexHolder> holders(EdgeEndpoint end) {
        return at(end.level()).plan().holders(end.slot());
    }

    private PairingInput kept(EdgeSide side, LevelNode level, PlannedValue value) {
        return new PairingInput.InVisit(side, level, at(level).plan().keep(value));
    }

    private LevelInProgress at(LevelNode level) {
        return Objects.requireNonNull(planned.get(level));
    }

    private static LevelNode outer(LevelNode level) {
        return Objects.requireNonNull(level.parent());
    }
}
