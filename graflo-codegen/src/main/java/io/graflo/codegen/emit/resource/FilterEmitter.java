package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterizedTypeName;
import io.graflo.codegen.emit.type.VertexClass;
import io.graflo.codegen.java.CodeSnippet;
import io.graflo.codegen.java.JavaLiterals;
import io.graflo.codegen.java.JavaNames;
import io.graflo.codegen.model.VertexWeight;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.ValueComparisons;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Writes conditions on converted properties. */
public final class FilterEmitter {
    private static final Set<PropertyType> CONVERTED_OPERANDS =
            EnumSet.of(PropertyType.DECIMAL, PropertyType.DATE, PropertyType.DATETIME, PropertyType.UUID);

    private static final Map<Condition.Comparator, String> ORDERINGS = Map.of(
            Condition.Comparator.GT,
            ">",
            Condition.Comparator.GE,
            ">=",
            Condition.Comparator.LT,
            "<",
            Condition.Comparator.LE,
            "<=");

    private final ClassMembers members;
    private final boolean typed;
    private boolean nullable = true;

    /** With {@code typed}, expressions for properties have the properties' Java types. */
    public FilterEmitter(ClassMembers members, boolean typed) {
        this.members = members;
        this.typed = typed;
    }

    /** The same filter, on one value that is known not to be null. */
    FilterEmitter onValue() {
        FilterEmitter emitter = new FilterEmitter(members, typed);
        emitter.nullable = false;
        return emitter;
    }

    /** Whether the filter holds, given the expression for the property at each position. */
    public CodeSnippet holds(Condition filter, List<Property> properties, IntFunction<CodeSnippet> values) {
        if (filter instanceof Condition.Comparison comparison) {
            int index = Property.indexOf(properties, comparison.field());
            return compare(
                    comparison.comparator(), properties.get(index), values.apply(index), comparison.value(), true);
        }
        Condition.Combination combination = (Condition.Combination) filter;
        List<CodeSnippet> operands = combination.operands().stream()
                .map(operand -> holds(operand, properties, values))
                .toList();
        return switch (combination.connective()) {
            case AND -> CodeSnippet.all(operands);
            case OR -> CodeSnippet.any(operands);
            case NOT -> operands.get(0).not();
            case IF_THEN -> CodeSnippet.any(List.of(operands.get(0).not(), operands.get(1)));
        };
    }

    /** The conditions under which a weight can copy from that vertex. */
    List<CodeSnippet> weightFilter(VertexWeight weight, VertexClass type, CodeSnippet vertex) {
        List<CodeSnippet> conditions = new ArrayList<>();
        weight.filter().forEach((name, wanted) -> {
            int index = type.type().indexOf(name);
            conditions.add(
                    index < 0
                            ? CodeSnippet.of("$L", wanted == null)
                            : compare(
                                    wanted == null ? Condition.Comparator.IS_NULL : Condition.Comparator.EQ,
                                    type.type().properties().get(index),
                                    CodeSnippet.of(
                                            "$L.$L()", vertex, type.accessors().get(index)),
                                    wanted,
                                    false));
        });
        return conditions;
    }

    /** With {@code parsesText}, decimal text in an untyped property is a number to a numeric operand. */
    private CodeSnippet compare(
            Condition.Comparator comparator,
            Property property,
            CodeSnippet value,
            @Nullable Object written,
            boolean parsesText) {
        String method = switch (comparator) {
            case IS_NULL, IS_NOT_NULL, IN -> null;
            case EQ, NE, GT, GE, LT, LE, STARTS_WITH, ENDS_WITH, CONTAINS -> JavaNames.member(comparator.name());
        };
        if (comparator == Condition.Comparator.IN) {
            return in(property, value, (List<?>) Objects.requireNonNull(written));
        } else if (method == null) {
            return CodeSnippet.compound(
                    comparator == Condition.Comparator.IS_NULL ? "$L == null" : "$L != null", value);
        }
        Object operand = operand(property, written);
        boolean numeric =
                Number.class.isAssignableFrom(property.type().javaType()) && property.type() != PropertyType.DECIMAL;
        // Java compares an int exactly with both a long and a double. A property that nothing fills has no type.
        if (typed
                && !value.code().toString().equals("null")
                && numeric
                && ORDERINGS.containsKey(comparator)
                && operand instanceof Long bound
                && bound == bound.intValue()) {
            CodeSnippet ordered = CodeSnippet.compound("$L $L $L", value, ORDERINGS.get(comparator), bound);
            return nullable ? CodeSnippet.all(List.of(CodeSnippet.compound("$L != null", value), ordered)) : ordered;
        }
        CodeBlock literal = JavaLiterals.value(operand);
        boolean free = operand == null
                || operand instanceof String
                || operand instanceof Boolean
                || (operand instanceof Long number && number == number.byteValue());
        return CodeSnippet.of(
                "$T.$L($L, $L)",
                ValueComparisons.class,
                method,
                against(property, value, parsesText && operand instanceof Number),
                free ? literal : members.constants.add(ClassName.OBJECT, property.name() + " operand", literal));
    }

    private CodeSnippet in(Property property, CodeSnippet value, List<?> written) {
        Map<Boolean, List<CodeBlock>> byNumeric = new TreeMap<>();
        for (Object item : written) {
            Object operand = operand(property, item);
            if (operand != null) {
                byNumeric
                        .computeIfAbsent(operand instanceof Number, key -> new ArrayList<>())
                        .add(JavaLiterals.value(operand));
            }
        }
        List<CodeSnippet> tests = new ArrayList<>();
        byNumeric.forEach((numeric, operands) -> {
            String hint = property.name() + " operands";
            CodeBlock list = members.constants.add(
                    ParameterizedTypeName.get(List.class, Object.class),
                    hint,
                    members.constants.list(ClassName.OBJECT, hint, operands, false));
            tests.add(CodeSnippet.of("$T.in($L, $L)", ValueComparisons.class, against(property, value, numeric), list));
        });
        return CodeSnippet.any(tests);
    }

    /** Null, with which every comparison is false, stands for an operand that does not convert. */
    private static @Nullable Object operand(Property property, @Nullable Object written) {
        Object operand =
                CONVERTED_OPERANDS.contains(property.type()) ? Convert.to(property.type(), null, written) : written;
        return operand instanceof Invalid ? null : operand;
    }

    private static CodeSnippet against(Property property, CodeSnippet value, boolean numeric) {
        return numeric && property.type() == PropertyType.ANY
                ? CodeSnippet.of("$T.asNumber($L)", ValueComparisons.class, value)
                : value;
    }
}
