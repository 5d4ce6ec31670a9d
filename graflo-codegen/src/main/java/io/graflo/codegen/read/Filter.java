package io.graflo.codegen.read;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.Span;
import io.graflo.codegen.model.Token;
import io.graflo.runtime.schema.Condition;
import java.util.List;

/**
 * A filter, whichever way it was spelled.
 *
 * @param tests the comparisons within {@code condition}
 */
public record Filter(Condition condition, List<Test> tests) {
    /**
     * A comparison, with its field and its operand as they are written.
     *
     * @param ambiguities the errors to report if the field can hold text
     */
    public record Test(
            Condition.Comparison comparison, Token field, Token operator, Span operand, List<Diagnostic> ambiguities) {}
}
