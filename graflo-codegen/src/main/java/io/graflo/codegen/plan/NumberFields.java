package io.graflo.codegen.plan;

import io.graflo.codegen.model.TransformStep;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;

/** Finds the top-level fields that reach, as they arrive, something that reads them as numbers. */
public final class NumberFields {
    private static final Set<PropertyType> NUMERIC =
            Set.of(PropertyType.INT, PropertyType.UINT, PropertyType.FLOAT, PropertyType.DOUBLE, PropertyType.DECIMAL);

    private final BiPredicate<TransformStep.Call, Integer> takesNumber;
    private final Set<PlannedValue> numbers = new HashSet<>();

    private NumberFields(BiPredicate<TransformStep.Call, Integer> takesNumber) {
        this.takesNumber = takesNumber;
    }

    /** The fields, under the names that {@code Input.nameOf} gives. The test says so of a call's input, by position. */
    public static List<String> of(ResourcePlan plan, BiPredicate<TransformStep.Call, Integer> takesNumber) {
        NumberFields fields = new NumberFields(takesNumber);
        plan.loops().forEach(fields::follow);
        fields.follow(plan.graph());
        List<PlanAction.RenameKeys> keys = plan.input().leadingKeys();
        PlannedValue start =
                keys.isEmpty() ? plan.graph().item() : keys.get(keys.size() - 1).result();
        return fields.numbers.stream()
                .filter(value ->
                        value.op() == PlannedValue.Op.READ && value.operands().get(0) == start)
                .map(value -> value.texts().get(0))
                .distinct()
                .sorted()
                .toList();
    }

    private void follow(EdgeLoop loop) {
        loop.pairing().relation().outcomes().stream()
                .flatMap(outcome -> outcome.searched().stream())
                .filter(property -> NUMERIC.contains(property.type()))
                .flatMap(property -> loop.searches().getOrDefault(property.name(), List.of()).stream())
                .forEach(ref -> {
                    if (ref instanceof PairingInput.InVisit visit) {
                        numbers.add(visit.value());
                    }
                });
    }

    /** Goes backwards, so that it meets each use before what it uses. */
    private void follow(LevelPlan level) {
        List<PlanInstruction> instructions = level.instructions();
        for (int i = instructions.size() - 1; i >= 0; i--) {
            if (instructions.get(i) instanceof PlannedValue value) {
                follow(value);
            } else {
                follow((PlanAction) instructions.get(i));
            }
        }
    }

    private void follow(PlannedValue value) {
        if (numbers.contains(value)) {
            switch (value.op()) {
                case CHOICE -> numbers.addAll(value.operands().subList(1, 3));
                case OR_ELSE, UNLESS_TRIVIAL, UNLESS_NULL -> numbers.addAll(value.operands());
                case OR_BARE, OR_SCALAR -> numbers.add(value.operands().get(0));
                default -> {}
            }
        }
    }

    private void follow(PlanAction action) {
        action.made().forEach(this::follow);
        if (action instanceof PlanAction.Call call) {
            follow(call);
        } else if (action instanceof PlanAction.ConvertField convert
                && NUMERIC.contains(convert.type().type())) {
            numbers.add(convert.field());
        } else if (action instanceof PlanAction.Descend descend) {
            follow(descend.level());
            descend.level().outers().forEach((outer, inner) -> {
                if (numbers.contains(inner)) {
                    numbers.add(outer);
                }
            });
        }
    }

    private void follow(PlanAction.Call call) {
        for (int i = 0; i < call.arguments().size(); i++) {
            if (call.step().function() == null ? numbers.contains(call.result()) : takesNumber.test(call.call(), i)) {
                numbers.add(call.arguments().get(i));
            }
        }
    }

    private void follow(VertexConstruction making) {
        Set<String> compared = making.type().filters().stream()
                .flatMap(filter -> FilterAnalysis.comparisons(filter).stream())
                .filter(test -> test.value() instanceof Number
                        || (test.value() instanceof List<?> list
                                && list.stream().anyMatch(Number.class::isInstance)))
                .map(Condition.Comparison::field)
                .collect(Collectors.toSet());
        making.fields().forEach((index, field) -> {
            Property property = making.type().properties().get(index);
            if (NUMERIC.contains(property.type())
                    || (property.type() == PropertyType.ANY && compared.contains(property.name()))) {
                numbers.add(field);
            }
        });
    }
}
