package io.graflo.codegen.bind;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.flow.FieldValue;
import io.graflo.codegen.flow.ValueKind;
import io.graflo.codegen.flow.ValueType;
import io.graflo.codegen.model.FunctionRef;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.symbol.JavaAccessor;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.runtime.function.Kind;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks that a function's result can fit the targets of its call, and tells what each then receives. */
record ResultCheck(BoundFunction bound, FunctionRef function, Diagnostics diagnostics) {
    static final String EACH = "to call it once for each input, write strategy: each";

    /** One value per target, or for a {@code dress} just one. */
    List<FieldValue> values(TransformStep.Call call, boolean spread, List<FieldValue> arguments) {
        ValueType result =
                computesWithDecimal(arguments) ? bound.result().or(ValueType.of(ValueKind.DECIMAL)) : bound.result();
        int targets = call.dress() ? 1 : call.targets().size();
        if (targets == 0) {
            require(ValueKind.MAP, "with strategy all and no output it has to give a map of fields");
            return List.of();
        } else if (!spread) {
            return List.of(value(result, null));
        }
        JavaClass record = bound.record();
        int length = record != null
                ? bound.components().size()
                : result.sorts().equals(EnumSet.of(ValueKind.LIST))
                        ? bound.method().items()
                        : -1;
        String needs = "the call has " + MessageText.count(targets, "target");
        String whole = "to store it whole in one field, write spread: false";
        if (length >= 0 && length != targets) {
            String gives = record != null
                    ? "record " + record.name().simpleName() + " of " + length + " components"
                    : "a list of " + length + " items";
            String output = record != null
                    ? "write output: "
                            + bound.components().stream()
                                    .map(JavaAccessor::property)
                                    .toList()
                    : "list " + length + " fields in output";
            report(gives, needs, targets == 1 ? output + "; or, " + whole : output);
        } else if (record != null && record.barrier() != null) {
            report("record " + record.name(), "that " + record.barrier(), null);
        } else if (record != null) {
            return bound.components().stream()
                    .map(component -> value(ValueType.of(component.type()), null))
                    .toList();
        } else if (targets == 1) {
            String hint = result.mayBe(ValueKind.LIST) ? "a list result is spread over the targets; " + whole : null;
            if (bound.shipped() && length < 0 && result.sorts().equals(EnumSet.of(ValueKind.LIST))) {
                report("a list", needs + ", so it fails unless the list has exactly one item", whole);
            }
            return List.of(value(result.unpacked(), hint));
        } else if (result.mayBe(ValueKind.LIST)) {
            if (bound.shipped() && length < 0 && suitsEach(call)) {
                String message = "function '" + function.foo().text() + "' takes the field '"
                        + call.inputs().get(1).text() + "' as an option, not as a second value";
                diagnostics.report(DiagnosticCode.DOUBTFUL_RESULT, function.span(), message, EACH);
            }
            return Collections.nCopies(targets, value(result.items(), null));
        } else {
            report(
                    result.describe(),
                    needs,
                    suitsEach(call)
                            ? EACH + "; for one result, name one field in output"
                            : "name one field in output; without it, the result goes back to all inputs");
        }
        return Collections.nCopies(targets, FieldValue.ANY);
    }

    /** Whether it gives a number of its arguments' kind, and one of them is known to be a decimal. */
    private boolean computesWithDecimal(List<FieldValue> arguments) {
        return bound.method().gives().containsAll(List.of(Kind.INTEGER, Kind.FLOAT))
                && arguments.stream()
                        .map(argument -> argument.type().unpacked())
                        .anyMatch(type -> type.mayBe(ValueKind.DECIMAL) && !type.mayBe(ValueKind.MAP));
    }

    /** Whether the results go back to the inputs, of which only the first is needed. */
    private boolean suitsEach(TransformStep.Call call) {
        int second = bound.arguments().indexOf(new BoundArgument.Input(1));
        return second >= 0
                && bound.method().parameters().get(second).fallback() != null
                && SourceToken.texts(call.targets()).equals(SourceToken.texts(call.inputs()));
    }

    void require(ValueKind sort, String reason) {
        if (!bound.result().mayBeAnyOf(EnumSet.of(sort))) {
            report(bound.result().describe(), reason, null);
        }
    }

    private FieldValue value(ValueType type, @Nullable String hint) {
        return new FieldValue(
                type,
                new FieldValue.Origin(function.span(), "it gets its value from this call", bound.shipped(), hint));
    }

    private void report(String gives, String problem, @Nullable String hint) {
        DiagnosticCode code = bound.shipped() ? DiagnosticCode.DOUBTFUL_RESULT : DiagnosticCode.RESULT_MISMATCH;
        String message = "function '" + function.foo().text() + "' gives " + gives + ", but " + problem;
        diagnostics.report(code, function.span(), message, hint);
    }
}
