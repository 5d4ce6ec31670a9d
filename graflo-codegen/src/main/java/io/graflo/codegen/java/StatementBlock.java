package io.graflo.codegen.java;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a run of statements. */
public final class StatementBlock {
    private final List<CodeSnippet> parts = new ArrayList<>();
    private int open;

    /** Adds a statement, which the format gives without its semicolon. */
    public StatementBlock statement(String format, @Nullable Object... arguments) {
        return add(CodeSnippet.of("$[" + format + ";\n$]", arguments));
    }

    /** Adds whole statements. */
    public StatementBlock add(CodeSnippet statements) {
        parts.add(statements);
        return this;
    }

    /** Starts a construct with braces. */
    public StatementBlock begin(String format, @Nullable Object... arguments) {
        open++;
        return add(CodeSnippet.of(format + " {\n$>", arguments).plus(6));
    }

    /** Goes on to an {@code else} or a {@code catch}. */
    public StatementBlock next(String format, @Nullable Object... arguments) {
        return add(CodeSnippet.of("$<} " + format + " {\n$>", arguments).plus(6));
    }

    /** Ends the innermost construct. */
    public StatementBlock end() {
        open--;
        return add(CodeSnippet.of("$<}\n"));
    }

    /** Adds {@code if (condition) { statement; }}. */
    public StatementBlock when(CodeSnippet condition, String format, @Nullable Object... arguments) {
        return begin("if ($L)", condition).statement(format, arguments).end();
    }

    /** Whether it holds one statement, and no construct. */
    public boolean isSingle() {
        return parts.size() == 1;
    }

    /** The statements, with every construct that is still open ended. */
    public CodeSnippet build() {
        while (open > 0) {
            end();
        }
        return CodeSnippet.join(parts, "", 0);
    }
}
