package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import io.graflo.codegen.java.DescriptorWriter;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.plan.InputPlan;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.KeyTransform;
import io.graflo.runtime.input.NeededField;
import io.graflo.runtime.input.Projection;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Writes the constants that stand between a record's names and the slots that steps read. */
final class InputEmitter {
    private final ClassMembers members;
    private final InputPlan plan;

    private final Map<TransformStep.OnKeys, Bound> renamed = new HashMap<>();

    InputEmitter(ClassMembers members, InputPlan plan) {
        this.members = members;
        this.plan = plan;
    }

    /** The slots of the record itself. */
    Bound record() {
        return bind("fields", plan.recordSlots());
    }

    /** The slots of the view that a key transform gives. */
    Bound after(TransformStep.OnKeys step) {
        return renamed.computeIfAbsent(
                step,
                key -> bind(
                        "renamed fields",
                        Objects.requireNonNull(plan.renamedSlots().get(step))));
    }

    /** The constant for a key transform. */
    CodeBlock keyTransform(TransformStep.OnKeys step) {
        List<String> names = step.names().stream().map(SourceToken::text).toList();
        return members.constants.add(
                ClassName.get(KeyTransform.class),
                "keys",
                CodeBlock.of(
                        "$T.$L($L,$W$T::$L,$W$L)",
                        KeyTransform.class,
                        step.include() ? "only" : "except",
                        members.constants.strings("keys", names),
                        members.className,
                        new CallEmitter(members).keyFunction(step),
                        after(step).constant()));
    }

    /** The constant that {@code input()} returns, given the fields that steps read as numbers. */
    CodeBlock description(List<String> numbers) {
        List<CodeBlock> arguments = new ArrayList<>();
        arguments.add(record().constant());
        arguments.add(projection(plan.projection()));
        arguments.add(new DescriptorWriter(members.descriptions).listOf(NeededField.class, "needs", plan.needs()));
        if (!plan.leadingKeys().isEmpty()) {
            List<CodeBlock> keys = plan.leadingKeys().stream()
                    .map(action -> keyTransform(action.step()))
                    .toList();
            arguments.add(members.descriptions.list(ClassName.get(KeyTransform.class), "keys", keys, false));
        }
        CodeBlock value = CodeBlock.of("new $T(\n$>$>$L$<$<)", Input.class, CodeBlock.join(arguments, ",\n"));
        if (!numbers.isEmpty()) {
            value = CodeBlock.of(
                    "$L\n$>$>.withNumbers($L)$<$<", value, members.descriptions.strings("numbers", numbers));
        }
        return members.descriptions.add(ClassName.get(Input.class), "input", value);
    }

    private CodeBlock projection(Projection projection) {
        if (projection.whole()) {
            return CodeBlock.of("$T.WHOLE", Projection.class);
        }
        Map<String, Projection> fields = new TreeMap<>(projection.fields());
        List<String> whole = fields.keySet().stream()
                .filter(name -> Objects.requireNonNull(fields.get(name)).whole())
                .toList();
        fields.values().removeIf(Projection::whole);
        CodeBlock names = !whole.isEmpty() && record().slots().keySet().equals(Set.copyOf(whole))
                ? CodeBlock.of("$L.names()", record().constant())
                : members.descriptions.strings("read", whole);
        CodeBlock code = CodeBlock.of("$T.of($L)", Projection.class, names);
        for (Map.Entry<String, Projection> field : fields.entrySet()) {
            CodeBlock inner = members.descriptions.add(
                    ClassName.get(Projection.class), field.getKey(), projection(field.getValue()));
            code = CodeBlock.of("$L$Z.with($L, $L)", code, JavaLiterals.string(field.getKey()), inner);
        }
        Projection others = projection.others();
        return others == null ? code : CodeBlock.of("$L$Z.withOthers($L)", code, projection(others));
    }

    private Bound bind(String hint, List<String> names) {
        Map<String, Integer> slots = new HashMap<>();
        names.forEach(name -> slots.put(name, slots.size()));
        return new Bound(members.slots(hint, names), slots);
    }

    /** A {@code Slots} constant, and the number that it gives each field. */
    record Bound(CodeBlock constant, Map<String, Integer> slots) {}
}
