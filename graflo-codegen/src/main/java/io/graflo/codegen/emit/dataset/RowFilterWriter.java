package io.graflo.codegen.emit.dataset;

import com.palantir.javapoet.CodeBlock;
import io.graflo.codegen.emit.resource.ClassMembers;
import io.graflo.codegen.emit.resource.FilterEmitter;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.java.NameAllocator;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.Convert;
import java.time.Instant;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes the condition of a {@code filter} step. Its fields have no declared type, and YAML writes dates and UUIDs as
 * text, so text that spells one is also compared with a field that holds one, as a database's rows do.
 */
final class RowFilterWriter {
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d.*");
    private static final Set<Condition.Comparator> ON_TEXT =
            Set.of(Condition.Comparator.STARTS_WITH, Condition.Comparator.ENDS_WITH, Condition.Comparator.CONTAINS);

    private final ClassMembers members;
    private final NameAllocator locals;
    private final CodeBlock.Builder code;
    private final Map<Read, String> variables = new LinkedHashMap<>();
    private final Map<Property, CodeSnippet> values = new LinkedHashMap<>();

    /** A field. Its empty cell is null, unless the test itself names empty text. */
    private record Read(String field, boolean keepsEmpty) {}

    /** The statements that read fields are added to {@code code}. */
    RowFilterWriter(ClassMembers members, NameAllocator locals, CodeBlock.Builder code) {
        this.members = members;
        this.locals = locals;
        this.code = code;
    }

    /** Whether the record passes. */
    CodeBlock holds(Condition filter) {
        Condition overVariables = rewrite(filter);
        return new FilterEmitter(members, false)
                .holds(overVariables, List.copyOf(values.keySet()), List.copyOf(values.values())::get)
                .code();
    }

    /** Whether all fields that were tested are null. */
    CodeBlock lacksAll() {
        return variables.values().stream()
                .map(variable -> CodeBlock.of("$L == null", variable))
                .collect(CodeBlock.joining("$W&& "));
    }

    private Condition rewrite(Condition filter) {
        if (filter instanceof Condition.Combination combination) {
            return new Condition.Combination(
                    combination.connective(),
                    combination.operands().stream().map(this::rewrite).toList());
        }
        Condition.Comparison test = (Condition.Comparison) filter;
        String variable = variables.computeIfAbsent(new Read(test.field(), spells(test, String::isEmpty)), this::read);
        List<Condition> ways =
                new ArrayList<>(List.of(as(test, variable, PropertyType.ANY, CodeSnippet.of("$L", variable))));
        if (spells(test, text -> DATE.matcher(text).matches() && Convert.toDateTime(text) instanceof Instant)) {
            CodeSnippet time = CodeSnippet.of(
                    "$1L instanceof $2T ? $3T.toDateTime($1L) : null", variable, Temporal.class, Convert.class);
            ways.add(as(test, variable + " time", PropertyType.DATETIME, time));
        }
        if (spells(test, text -> Convert.toUuid(text) instanceof UUID)) {
            ways.add(as(test, variable + " uuid", PropertyType.UUID, CodeSnippet.of("$L", variable)));
        }
        return new Condition.Combination(Condition.Connective.OR, ways);
    }

    private String read(Read read) {
        String variable = locals.claim(JavaNames.member(read.field()));
        CodeBlock value = CodeBlock.of("record.get($L)", JavaLiterals.string(read.field()));
        code.addStatement(
                "$T $L = $L",
                Object.class,
                variable,
                read.keepsEmpty() ? value : CodeBlock.of("out.tested($L)", value));
        return variable;
    }

    private Condition as(Condition.Comparison test, String name, PropertyType type, CodeSnippet value) {
        values.putIfAbsent(new Property(name, type), value);
        return new Condition.Comparison(name, test.comparator(), test.value());
    }

    private static boolean spells(Condition.Comparison test, Predicate<String> kind) {
        Stream<?> operands = test.value() instanceof List<?> list ? list.stream() : Stream.ofNullable(test.value());
        return !ON_TEXT.contains(test.comparator())
                && operands.anyMatch(operand -> operand instanceof String text && kind.test(text));
    }
}
