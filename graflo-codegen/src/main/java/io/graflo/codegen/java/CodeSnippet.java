package io.graflo.codegen.java;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Code that knows which variables it uses and about how much bytecode it takes, so that a long run of it can be cut
 * into methods.
 *
 * @param size an estimate in bytes, on the high side
 * @param binding how tightly it holds together, if it is an expression
 * @param type its class, if it is a field that is known to hold a scalar of that class or null, and so is neither
 *     missing nor failed
 */
public record CodeSnippet(
        CodeBlock code,
        Set<FrameVariable> uses,
        int size,
        Binding binding,
        @Nullable TypeName type) {
    /** javac recurses once per operator, so a longer chain is grouped. */
    private static final int MAX_CHAIN = 50;

    /** Code from a JavaPoet format, in which {@code $L} also takes a snippet or a variable. */
    public static CodeSnippet of(String format, @Nullable Object... arguments) {
        Set<FrameVariable> uses = new HashSet<>();
        int size = format.length() / 3;
        @Nullable Object[] plain = arguments.clone();
        for (int i = 0; i < plain.length; i++) {
            if (plain[i] instanceof CodeSnippet snippet) {
                uses.addAll(snippet.uses);
                size += snippet.size;
                plain[i] = snippet.code;
            } else if (plain[i] instanceof FrameVariable variable) {
                uses.add(variable);
                size += 4;
                plain[i] = variable.name();
            } else {
                size += 3;
            }
        }
        return new CodeSnippet(CodeBlock.of(format, plain), uses, size, Binding.PRIMARY, null);
    }

    /** A comparison, or a conditional expression. */
    public static CodeSnippet compound(String format, @Nullable Object... arguments) {
        return of(format, arguments).as(format.contains("?") ? Binding.LOOSE : Binding.COMPARISON);
    }

    /** The snippets, separated by commas. */
    public static CodeSnippet list(List<CodeSnippet> snippets) {
        return join(snippets, ",$W", 4);
    }

    /** Whether all the conditions hold. */
    public static CodeSnippet all(List<CodeSnippet> conditions) {
        return conditions.isEmpty() ? of("true") : connect(conditions, "$W&& ");
    }

    /** Whether any of the conditions holds. */
    public static CodeSnippet any(List<CodeSnippet> conditions) {
        return conditions.isEmpty() ? of("false") : connect(conditions, "$W|| ");
    }

    /** This expression, in parentheses if it needs them. */
    public CodeSnippet operand() {
        return binding == Binding.PRIMARY ? this : of("($L)", this);
    }

    /** This condition, in parentheses if a connective or a question mark could split it. */
    public CodeSnippet condition() {
        return binding == Binding.LOOSE ? operand() : this;
    }

    /** The opposite of this condition. */
    public CodeSnippet not() {
        return of("!$L", operand());
    }

    /** This field, known to be of that class unless it is null. */
    public CodeSnippet typed(@Nullable TypeName known) {
        return new CodeSnippet(code, uses, size, binding, known);
    }

    /** The type of a variable for this field. */
    public TypeName fieldType() {
        return type == null ? ClassName.OBJECT : type;
    }

    /** This code with more bytecode than its text suggests. */
    public CodeSnippet plus(int bytes) {
        return new CodeSnippet(code, uses, size + bytes, binding, type);
    }

    static CodeSnippet join(List<CodeSnippet> snippets, String separator, int bytesEach) {
        Set<FrameVariable> uses = new HashSet<>();
        snippets.forEach(snippet -> uses.addAll(snippet.uses));
        return new CodeSnippet(
                snippets.stream().map(CodeSnippet::code).collect(CodeBlock.joining(separator)),
                uses,
                snippets.stream().mapToInt(snippet -> snippet.size + bytesEach).sum(),
                Binding.PRIMARY,
                null);
    }

    private CodeSnippet as(Binding other) {
        return new CodeSnippet(code, uses, size + 6, other, null);
    }

    private static CodeSnippet connect(List<CodeSnippet> conditions, String connective) {
        if (conditions.size() > MAX_CHAIN) {
            int half = conditions.size() / 2;
            return connect(
                    List.of(
                            connect(conditions.subList(0, half), connective),
                            connect(conditions.subList(half, conditions.size()), connective)),
                    connective);
        }
        return conditions.size() == 1
                ? conditions.get(0)
                : join(conditions.stream().map(CodeSnippet::condition).toList(), connective, 3)
                        .as(Binding.LOOSE);
    }

    /** What stands at the top of an expression. */
    public enum Binding {
        /** A name, a literal, a call or a negation. */
        PRIMARY,
        COMPARISON,
        /** A connective or a conditional. */
        LOOSE
    }
}
