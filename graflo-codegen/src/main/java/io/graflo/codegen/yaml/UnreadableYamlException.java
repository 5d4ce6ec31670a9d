package io.graflo.codegen.yaml;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.SourceSpan;
import java.io.Serial;
import org.jspecify.annotations.Nullable;

/** Ends the reading of a file, of which nothing can then be said. */
final class UnreadableYamlException extends RuntimeException {
    @Serial
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    UnreadableYamlException(Diagnostic diagnostic) {
        super(diagnostic.message(), null, false, false);
        this.diagnostic = diagnostic;
    }

    UnreadableYamlException(SourceSpan span, String message, @Nullable String hint) {
        this(new Diagnostic(DiagnosticCode.INVALID_YAML, span, message).withHint(hint));
    }

    Diagnostic diagnostic() {
        return diagnostic;
    }
}
