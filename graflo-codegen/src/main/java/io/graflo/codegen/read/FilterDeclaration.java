package io.graflo.codegen.read;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.runtime.schema.Condition;
import java.util.List;

/**
 * A filter, whichever way it was spelled.
 *
 * @param tests the comparisons within {@code condition}
 */
public record FilterDeclaration(Condition condition, List<Test> tests) {
    /**
     * A comparison, with its field and its operand as they are written.
     *
     * @param ambiguities the errors to report if the field can hold text
     */
    public record Test(
            Condition.Comparison comparison,
            SourceToken field,
            SourceToken operator,
            SourceSpan operand,
            List<Diagnostic> ambiguities) {}
}
