package io.graflo.codegen.yaml;

import io.graflo.codegen.diagnostic.Code;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.Span;
import java.io.Serial;
import org.jspecify.annotations.Nullable;

/** Ends the reading of a file, of which nothing can then be said. */
final class Refusal extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    Refusal(Diagnostic diagnostic) {
        super(diagnostic.message(), null, false, false);
        this.diagnostic = diagnostic;
    }

    Refusal(Span span, String message, @Nullable String hint) {
        this(new Diagnostic(Code.INVALID_YAML, span, message).withHint(hint));
    }

    Diagnostic diagnostic() {
        return diagnostic;
    }
}
