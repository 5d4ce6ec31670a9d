package io.graflo.codegen.model;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.SourceSpan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function as a manifest names it. The names and {@code params} may be written in a named transform.
 *
 * @param use where the step names that transform, or null
 */
public record FunctionRef(
        SourceToken module,
        SourceToken foo,
        List<Param> params,
        @Nullable SourceToken use) {
    /** Where a step names it. */
    public SourceSpan span() {
        return (use != null ? use : foo).span();
    }

    /** What failures call the function. */
    public String label() {
        return use != null ? use.text() : module.text() + "." + foo.text();
    }

    /**
     * An entry of {@code params}.
     *
     * @param value null, or a {@code Boolean}, {@code Long}, {@code Double} or {@code String}, or lists and ordered
     *     maps of them; a {@code BigInteger} where an integer is too wide
     * @param inherited whether it is written in the named transform, not in the step
     * @param ambiguities the errors to report if the parameter can take text
     */
    public record Param(
            SourceToken name,
            @Nullable Object value,
            SourceSpan valueSpan,
            boolean inherited,
            List<Diagnostic> ambiguities) {}
}
