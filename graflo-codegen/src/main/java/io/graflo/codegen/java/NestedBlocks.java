package io.graflo.codegen.java;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Loops and conditions inside one another. Conditions that follow each other share one {@code if}. */
public final class NestedBlocks {
    private final StatementBlock block;
    private final List<CodeSnippet> conditions = new ArrayList<>();
    private final Deque<CodeSnippet> closers = new ArrayDeque<>();

    /** Writes into that block. */
    public NestedBlocks(StatementBlock block) {
        this.block = block;
    }

    /** Runs what is opened next only if the condition holds. */
    public void require(CodeSnippet condition) {
        conditions.add(condition);
    }

    /** Starts a loop, whose head has its brace open. */
    public void open(CodeSnippet head, CodeSnippet lastStatements) {
        openConditions();
        block.add(head);
        closers.push(lastStatements);
    }

    /** Starts the {@code if} for the conditions so far. */
    public void openConditions() {
        if (!conditions.isEmpty()) {
            block.add(CodeSnippet.of("if ($L) {\n$>", CodeSnippet.all(conditions)));
            closers.push(CodeSnippet.of(""));
            conditions.clear();
        }
    }

    /** How many blocks are open. */
    public int depth() {
        return closers.size();
    }

    /** Ends blocks until that many are open. */
    public void closeTo(int depth) {
        while (closers.size() > depth) {
            block.add(closers.pop()).add(CodeSnippet.of("$<}\n"));
        }
    }
}
