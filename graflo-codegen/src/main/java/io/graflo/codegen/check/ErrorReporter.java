package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.diagnostic.SourceSpan;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.read.BlockKey;
import io.graflo.codegen.read.YamlBlock;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reports errors, and counts them so that a check can tell whether what it built is right. */
final class ErrorReporter {
    /** A search takes time in the number of declared names, so a manifest full of mistakes gets only so many. */
    private static final int MAX_SEARCHES = 1_000;

    private final Diagnostics diagnostics;
    private int errors;
    private int searches;

    ErrorReporter(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    void report(Diagnostic diagnostic) {
        diagnostics.report(diagnostic);
        if (diagnostic.isError()) {
            errors++;
        }
    }

    void report(DiagnosticCode code, SourceSpan span, String message) {
        report(new Diagnostic(code, span, message));
    }

    void report(DiagnosticCode code, SourceSpan span, String message, @Nullable String hint) {
        report(new Diagnostic(code, span, message).withHint(hint));
    }

    /** Warns that a key of the block, if it is written, has no effect. */
    void ignored(YamlBlock block, BlockKey<?> key, String reason, String hint) {
        if (block.has(key) && block.isSound(key)) {
            ignored(block.key(key), reason, hint);
        }
    }

    /** Warns that a key, or an entry of its value, has no effect. */
    void ignored(SourceToken written, String reason, String hint) {
        report(DiagnosticCode.IGNORED_KEY, written.span(), quote(written.text()) + " has no effect: " + reason, hint);
    }

    /** Reports the later of two keys that exclude each other, and shows the earlier. */
    void conflict(String owner, SourceToken one, SourceToken other, @Nullable String hint) {
        boolean inOrder = isBefore(one.span(), other.span());
        SourceToken first = inOrder ? one : other;
        SourceToken second = inOrder ? other : one;
        report(new Diagnostic(
                        DiagnosticCode.CONFLICTING_KEYS,
                        second.span(),
                        owner + " cannot have both " + quote(first.text()) + " and " + quote(second.text()))
                .withNote(first.span(), quote(first.text()) + " is written here")
                .withHint(hint));
    }

    /** Adds a name to those {@code seen} and says whether it is new; a repeat is reported. */
    boolean isNew(Map<String, SourceSpan> seen, SourceToken name, String subject) {
        SourceSpan first = seen.putIfAbsent(name.text(), name.span());
        if (first != null) {
            repeated(name.span(), first, subject);
        }
        return first == null;
    }

    void repeated(SourceSpan again, SourceSpan first, String subject) {
        Diagnostic diagnostic = new Diagnostic(DiagnosticCode.DUPLICATE_NAME, again, subject + " is declared twice");
        report(
                again.equals(first)
                        ? diagnostic.withHint("an alias or a merge key repeats it")
                        : diagnostic.withNote(first, "it is first declared here"));
    }

    /** A hint for a name that is not among {@code known}: the near one, or else the list after {@code lead}. */
    @Nullable
    String suggest(String written, Collection<String> known, String lead) {
        return ++searches > MAX_SEARCHES ? null : MessageText.nearOrAll(written, known, lead);
    }

    int errors() {
        return errors;
    }

    static boolean isBefore(SourceSpan a, SourceSpan b) {
        return a.line() != b.line() ? a.line() < b.line() : a.column() < b.column();
    }
}
