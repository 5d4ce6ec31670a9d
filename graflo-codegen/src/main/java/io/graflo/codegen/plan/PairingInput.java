package io.graflo.codegen.plan;

import io.graflo.codegen.link.EdgeSide;
import io.graflo.codegen.link.LevelNode;

/** Something that pairing takes from the visits that lead to one end. */
public sealed interface PairingInput {
    /** A value that a visit kept. At the common level and above, the side makes no difference. */
    record InVisit(EdgeSide side, LevelNode level, PlannedValue value) implements PairingInput {}

    /** A field of the {@code dress} pair that made an end, which is known only at run time. */
    record InPair(EdgeSide side, String field) implements PairingInput {}

    /** A property of an end itself, which counts as missing if it is null. */
    record InEnd(EdgeSide side, String property) implements PairingInput {}
}
