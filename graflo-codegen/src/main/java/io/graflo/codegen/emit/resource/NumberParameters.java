package io.graflo.codegen.emit.resource;

import io.graflo.codegen.bind.BoundArgument;
import io.graflo.codegen.bind.BoundFunction;
import io.graflo.codegen.flow.ValueKind;
import io.graflo.codegen.flow.ValueType;
import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.runtime.function.Kind;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Tells which inputs of a function are read as plain numbers. */
final class NumberParameters {
    /** The shipped functions that also take text, and read it as a number. */
    private static final Set<String> PARSING = Set.of("toInt", "toFloat", "roundStr", "tryInt");

    private NumberParameters() {}

    static boolean takesNumber(BoundFunction function, int input) {
        for (int i = 0; i < function.arguments().size(); i++) {
            BoundArgument argument = function.arguments().get(i);
            if (argument.equals(new BoundArgument.Input(input))
                    || (argument instanceof BoundArgument.Rest rest && input >= rest.from() && input < rest.to())) {
                return isNumeric(function, function.method().parameters().get(i));
            }
        }
        return false;
    }

    private static boolean isNumeric(BoundFunction function, JavaMethod.Parameter parameter) {
        List<Kind> kinds = parameter.takes();
        if (kinds.isEmpty()) {
            ValueType type = ValueType.of(parameter.type()).unpacked();
            return !type.mayBe(ValueKind.TEXT)
                    && type.mayBeAnyOf(EnumSet.of(ValueKind.INTEGER, ValueKind.FLOAT, ValueKind.DECIMAL));
        }
        return (kinds.contains(Kind.INTEGER) || kinds.contains(Kind.FLOAT))
                && (!kinds.contains(Kind.STRING)
                        || PARSING.contains(function.method().name()));
    }
}
