package io.graflo.codegen.plan;

import io.graflo.runtime.input.Projection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Works out which part of a record the steps can observe. */
final class ProjectionPlanner {
    private static final Projection NOTHING = new Projection(Map.of(), null, false);

    /** These give their operand, or an item of it, and a projection applies to each item of a list. */
    private static final Set<PlannedValue.Op> PASSING =
            Set.of(PlannedValue.Op.FIELDS, PlannedValue.Op.ELEMENT, PlannedValue.Op.OR_ELSE);

    /** These do not look into their operand. */
    private static final Set<PlannedValue.Op> TESTS =
            Set.of(PlannedValue.Op.IS_COMPUTED, PlannedValue.Op.IS_PRESENT, PlannedValue.Op.IS_NULL);

    private ProjectionPlanner() {}

    /** What the level observes of one of its values. */
    static Projection of(LevelPlan level, PlannedValue value) {
        if (level.isKept(value)) {
            return Projection.WHOLE;
        }
        Map<String, Projection> read = new HashMap<>();
        Projection rest = NOTHING;
        for (PlanInstruction user : level.users(value)) {
            if (user instanceof PlannedValue field && field.op() == PlannedValue.Op.READ) {
                read.merge(field.texts().get(0), of(level, field), ProjectionPlanner::union);
            } else if (user instanceof PlannedValue entry && entry.op() == PlannedValue.Op.ENTRY) {
                read.merge(entry.texts().get(0), of(level, entry), ProjectionPlanner::union);
            } else if (user instanceof PlannedValue scalar && scalar.op() == PlannedValue.Op.OR_SCALAR) {
                rest = scalar.operands().get(0) == value ? Projection.WHOLE : rest;
            } else if (user instanceof PlannedValue same && PASSING.contains(same.op())) {
                rest = union(rest, of(level, same));
            } else if (user instanceof PlanAction.Descend descend
                    && !descend.level().outers().containsKey(value)) {
                Projection inner = of(descend.level(), descend.level().item());
                rest = union(rest, descend.level().node().anyKey() ? NOTHING.withOthers(inner) : inner);
            } else if (!(user instanceof PlannedValue test && TESTS.contains(test.op()))) {
                return Projection.WHOLE;
            }
        }
        return union(new Projection(read, null, false), rest);
    }

    private static Projection union(Projection a, Projection b) {
        if (a.whole() || b.whole()) {
            return Projection.WHOLE;
        }
        Map<String, Projection> fields = new TreeMap<>();
        for (Projection one : List.of(a, b)) {
            one.fields().keySet().forEach(key -> fields.put(key, either(a.get(key), b.get(key))));
        }
        return new Projection(
                fields, a.others() == null && b.others() == null ? null : either(a.others(), b.others()), false);
    }

    private static Projection either(@Nullable Projection a, @Nullable Projection b) {
        return a == null || b == null ? Objects.requireNonNull(a == null ? b : a) : union(a, b);
    }
}
