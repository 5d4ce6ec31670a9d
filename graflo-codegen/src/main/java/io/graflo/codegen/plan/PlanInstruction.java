package io.graflo.codegen.plan;

import java.util.List;

/** One thing that a visit does. Instructions come after those whose values they use. */
public sealed interface PlanInstruction permits PlannedValue, PlanAction {
    /** The values that it uses, each as often as it does. */
    List<PlannedValue> operands();
}
