package io.graflo.codegen.diagnostic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One finding.
 *
 * @param hint how to mend it, if that is known
 * @param notes other places that take part
 */
public record Diagnostic(
        DiagnosticCode code,
        SourceSpan span,
        String message,
        @Nullable String hint,
        List<Note> notes) {
    /** A finding with no hint and no other place. */
    public Diagnostic(DiagnosticCode code, SourceSpan span, String message) {
        this(code, span, message, null, List.of());
    }

    /** Whether it fails the build. */
    public boolean isError() {
        return code.isError();
    }

    /** The same finding with a hint; null leaves it without one. */
    public Diagnostic withHint(@Nullable String text) {
        return new Diagnostic(code, span, message, text, notes);
    }

    /** The same finding, also showing another place. */
    public Diagnostic withNote(SourceSpan other, String text) {
        List<Note> more = new ArrayList<>(notes);
        more.add(new Note(other, text));
        return new Diagnostic(code, span, message, hint, List.copyOf(more));
    }

    /** Another place that takes part in a finding. */
    public record Note(SourceSpan span, String message) {}
}
