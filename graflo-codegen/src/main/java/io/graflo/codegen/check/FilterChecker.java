package io.graflo.codegen.check;

import static io.graflo.codegen.diagnostic.MessageText.quote;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.read.FilterDeclaration;
import io.graflo.runtime.schema.Condition;
import io.graflo.runtime.schema.Condition.Comparator;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.Convert;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Checks the filters of a vertex type against its properties. */
record FilterChecker(String owner, Map<String, Property> properties, ErrorReporter findings) {
    private static final Set<Comparator> ON_TEXT =
            Set.of(Comparator.STARTS_WITH, Comparator.ENDS_WITH, Comparator.CONTAINS);

    private static final Set<PropertyType> NEVER_TEXT =
            Set.of(PropertyType.INT, PropertyType.UINT, PropertyType.FLOAT, PropertyType.DOUBLE, PropertyType.BOOL);

    /** The conditions of those filters that have no error. */
    List<Condition> check(List<FilterDeclaration> filters) {
        List<Condition> conditions = new ArrayList<>();
        for (FilterDeclaration filter : filters) {
            int errors = findings.errors();
            filter.tests().forEach(this::check);
            if (findings.errors() == errors) {
                conditions.add(filter.condition());
            }
        }
        return List.copyOf(conditions);
    }

    private void check(FilterDeclaration.Test test) {
        String field = test.field().text();
        Property property = properties.get(field);
        Object operand = test.comparison().value();
        if (property == null) {
            findings.report(
                    DiagnosticCode.UNKNOWN_PROPERTY,
                    test.field().span(),
                    "a filter tests the field " + quote(field) + ", but " + owner + " has no such property",
                    findings.suggest(field, properties.keySet(), "it has"));
        } else if (!test.ambiguities().isEmpty() && !NEVER_TEXT.contains(property.type())) {
            test.ambiguities().forEach(findings::report);
        } else if (operand != null) {
            PropertyType type = property.type();
            boolean onText = ON_TEXT.contains(test.comparison().comparator());
            List<?> operands = operand instanceof List<?> list ? list : List.of(operand);
            String never = "this comparison is never true: ";
            String subject = "property " + quote(field) + " of " + owner;
            if (operands.isEmpty()) {
                findings.report(DiagnosticCode.IDLE_FILTER, test.operand(), never + "IN lists no value for " + subject);
            } else if (onText && type != PropertyType.ANY && type != PropertyType.STRING) {
                findings.report(
                        DiagnosticCode.IDLE_FILTER,
                        test.operator().span(),
                        never + quote(test.operator().text()) + " tests text, and " + subject + " is " + type);
            } else if (operands.stream().noneMatch(one -> isComparable(onText ? PropertyType.STRING : type, one))) {
                boolean wantsText = onText || type == PropertyType.STRING;
                findings.report(
                        DiagnosticCode.IDLE_FILTER,
                        test.operand(),
                        never + (onText ? quote(test.operator().text()) + " tests text" : subject + " is " + type)
                                + ", and this value is not",
                        wantsText ? "put the value in quotes" : null);
            }
        }
    }

    private static boolean isComparable(PropertyType type, Object operand) {
        return switch (type) {
            case ANY -> true;
            case INT, UINT, FLOAT, DOUBLE -> operand instanceof Number;
            case DECIMAL, DATE, DATETIME, UUID -> type.javaType().isInstance(Convert.to(type, null, operand));
            case BOOL -> operand instanceof Boolean;
            case STRING -> operand instanceof String;
            case LIST -> false;
        };
    }
}
