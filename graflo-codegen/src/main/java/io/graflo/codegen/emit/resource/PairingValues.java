package io.graflo.codegen.emit.resource;

import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.link.EdgeSide;
import io.graflo.codegen.link.EndpointPairing;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.RelationRule;
import io.graflo.codegen.plan.EdgeLoop;
import io.graflo.codegen.plan.PairingInput;
import io.graflo.codegen.plan.PlannedValue;
import io.graflo.runtime.cast.CallResults;
import io.graflo.runtime.input.Fields;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The names of the variables of one nest of loops, and the expressions for what the visits in it have kept. */
final class PairingValues {
    /** The current vertex of each end, once the loops have reached it. */
    final Map<EdgeSide, CodeSnippet> ends = new EnumMap<>(EdgeSide.class);

    private final ClassMembers members;
    private final LevelEmitter top;
    private final EdgeLoop loop;
    private final EndpointPairing pairing;

    PairingValues(ClassMembers members, LevelEmitter top, EdgeLoop loop) {
        this.members = members;
        this.top = top;
        this.loop = loop;
        pairing = loop.pairing();
    }

    CodeSnippet relationField() {
        PairingInput own = loop.relation().get(0);
        List<PairingInput> rest = loop.relation().subList(1, loop.relation().size());
        return rest.equals(List.of(own))
                ? of(own)
                : CodeSnippet.of("$1T.orElse($1T.unlessNull($2L),$W$3L)", Fields.class, of(own), search(rest));
    }

    CodeSnippet search(List<PairingInput> refs) {
        if (refs.size() <= 1) {
            return refs.isEmpty() ? top.values().of(PlannedValue.MISSING) : of(refs.get(0));
        }
        return CodeSnippet.of(
                "$T.orElse($L,$W$L)", Fields.class, of(refs.get(0)), search(refs.subList(1, refs.size())));
    }

    CodeSnippet of(PairingInput ref) {
        if (ref instanceof PairingInput.InPair pair) {
            return CodeSnippet.of("$L.pairField($L)", entry(pair.side()), JavaLiterals.string(pair.field()));
        } else if (ref instanceof PairingInput.InEnd end) {
            CodeSnippet vertex = Objects.requireNonNull(ends.get(end.side()));
            return CodeSnippet.of(
                    "$T.unlessNull($L)",
                    Fields.class,
                    OutcomeEmitter.propertyOf(members, pairing.end(end.side()).type(), vertex, end.property())
                            .orElseThrow());
        }
        PairingInput.InVisit visit = (PairingInput.InVisit) ref;
        return kept(visit.side(), visit.level(), visit.value());
    }

    CodeSnippet held(EdgeSide side) {
        return kept(side, pairing.end(side).level(), loop.holder(side).variable());
    }

    CodeSnippet nameOfKey(RelationRule.Label key) {
        return CodeSnippet.of("$T.fromKey($L)", CallResults.class, label(key.side(), key.level()));
    }

    CodeSnippet label(EdgeSide side, LevelNode level) {
        return kept(side, level, Objects.requireNonNull(loop.labels().get(level)));
    }

    CodeSnippet kept(EdgeSide side, LevelNode level, PlannedValue value) {
        LevelEmitter emitter = top.at(level);
        LevelNode parent = level.parent();
        if (parent == null || value.isConstant()) {
            return top.values().of(value);
        }
        return emitter.plan().keeping().hasLoop()
                ? emitter.visits().kept(value, names(side, level))
                : kept(side, parent, emitter.plan().visits());
    }

    String visit(EdgeSide side, LevelNode level) {
        return names(side, level).visit();
    }

    /** The target has variables of its own only where it walks a level that the source walks too. */
    NestedVisitCode.Names names(EdgeSide side, LevelNode level) {
        boolean second = side == EdgeSide.TARGET
                && pairing.mode() == EndpointPairing.Mode.ACROSS_VISITS
                && !level.contains(pairing.common());
        return top.at(level).visits().names(top.frame(), second);
    }

    String entry(EdgeSide side) {
        return top.frame().innerName(List.of("entry", side), side + " entry");
    }
}
