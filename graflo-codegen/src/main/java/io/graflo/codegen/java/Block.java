package io.graflo.codegen.java;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a run of statements. */
public final class Block {
    private final List<Snippet> parts = new ArrayList<>();
    private int open;

    /** Adds a statement, which the format gives without its semicolon. */
    public Block statement(String format, @Nullable Object... arguments) {
        return add(Snippet.of("$[" + format + ";\n$]", arguments));
    }

    /** Adds whole statements. */
    public Block add(Snippet statements) {
        parts.add(statements);
        return this;
    }

    /** Starts a construct with braces. */
    public Block begin(String format, @Nullable Object... arguments) {
        open++;
        return add(Snippet.of(format + " {\n$>", arguments).plus(6));
    }

    /** Goes on to an {@code else} or a {@code catch}. */
    public Block next(String format, @Nullable Object... arguments) {
        return add(Snippet.of("$<} " + format + " {\n$>", arguments).plus(6));
    }

    /** Ends the innermost construct. */
    public Block end() {
        open--;
        return add(Snippet.of("$<}\n"));
    }

    /** Adds {@code if (condition) { statement; }}. */
    public Block when(Snippet condition, String format, @Nullable Object... arguments) {
        return begin("if ($L)", condition).statement(format, arguments).end();
    }

    /** The statements, with every construct that is still open ended. */
    public Snippet build() {
        while (open > 0) {
            end();
        }
        return Snippet.join(parts, "", 0);
    }
}
