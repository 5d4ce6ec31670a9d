package io.graflo.codegen.plan;

import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.Side;

/** Something that pairing takes from the visits that lead to one end. */
public sealed interface Ref {
    /** A value that a visit kept. At the common level and above, the side makes no difference. */
    record InVisit(Side side, LevelNode level, Value value) implements Ref {}

    /** A field of the {@code dress} pair that made an end, which is known only at run time. */
    record InPair(Side side, String field) implements Ref {}
}
