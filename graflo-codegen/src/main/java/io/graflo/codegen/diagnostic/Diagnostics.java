package io.graflo.codegen.diagnostic;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects findings. Reporting one never throws, so that a run finds them all. */
public final class Diagnostics {
    private final Set<Diagnostic> found = new LinkedHashSet<>();
    private final Set<SourceFile> failed = new HashSet<>();

    /** None yet. */
    public Diagnostics() {}

    /** Adds a finding. One that an alias or a named transform brings up again is kept once. */
    public void report(Diagnostic diagnostic) {
        found.add(diagnostic);
        if (diagnostic.isError()) {
            failed.add(diagnostic.span().file());
        }
    }

    /** Adds a finding with no hint and no other place. */
    public void report(DiagnosticCode code, SourceSpan span, String message) {
        report(new Diagnostic(code, span, message));
    }

    /** Adds a finding with no other place. */
    public void report(DiagnosticCode code, SourceSpan span, String message, @Nullable String hint) {
        report(new Diagnostic(code, span, message).withHint(hint));
    }

    /** Whether that manifest has an error. */
    public boolean hasErrors(SourceFile file) {
        return failed.contains(file);
    }

    /** The findings, by file and position. */
    public List<Diagnostic> sorted() {
        return found.stream()
                .sorted(Comparator.comparing((Diagnostic d) -> d.span().file().path())
                        .thenComparingInt(d -> d.span().line())
                        .thenComparingInt(d -> d.span().column()))
                .toList();
    }
}
