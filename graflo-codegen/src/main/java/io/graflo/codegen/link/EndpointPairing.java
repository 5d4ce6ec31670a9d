package io.graflo.codegen.link;

import java.util.List;
import java.util.Set;

/**
 * Every source with every target that was made within the same visit of {@code common}.
 *
 * @param resolves the two types, if a router decides one of them: such a pair turns inference off for its record
 * @param typedPairs for ends of any type, the pairs of types that other pairings take care of
 */
public record EndpointPairing(
        EdgeEndpoint source,
        EdgeEndpoint target,
        LevelNode common,
        Mode mode,
        RelationRule relation,
        List<TypePair> resolves,
        Set<TypePair> typedPairs) {

    /** The end on that side. */
    public EdgeEndpoint end(EdgeSide side) {
        return side == EdgeSide.SOURCE ? source : target;
    }

    /** Whether the other end is made in the data nested under that end's level, whose fields are nearer to the edge. */
    public boolean encloses(EdgeSide side) {
        return end(side).level() == common
                && end(side.opposite()).level().pathBelow(common).stream()
                        .anyMatch(level -> level.key() != null || level.anyKey());
    }

    /** Whether that end's property is looked at only after the fields of the data nested under it. */
    public boolean yieldsToNested(EdgeSide side, String property) {
        EdgeEndpoint end = end(side);
        return encloses(side)
                && !end.replaces(property)
                && end.slots().stream().anyMatch(slot -> slot.type().indexOf(property) >= 0);
    }

    /** The same pairs, which give no edge. */
    EndpointPairing withoutEdge() {
        return new EndpointPairing(source, target, common, mode, RelationRule.NO_EDGE, resolves, typedPairs);
    }

    /** Which of those pairs are made. */
    public enum Mode {
        /** All: the ends are different slots. */
        ALL,
        /** The ends are one slot in one visit, and each vertex pairs with the later ones. */
        EARLIER_TO_LATER,
        /** The ends are one slot, in different visits of the level just below {@code common}. */
        ACROSS_VISITS,
        /** None: that both ends have a vertex only turns inference off. */
        PROBE
    }
}
