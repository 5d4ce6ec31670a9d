package io.graflo.codegen.bind;

import io.graflo.codegen.flow.ValueKind;
import io.graflo.codegen.flow.ValueType;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.schema.PropertyType;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Chooses among the overloads that a call fits: by the types that are known, and then the widest. */
final class OverloadResolver {
    private static final int EXACT = 0;
    private static final int WIDENED = 1;
    private static final int UNTYPED = 2;
    private static final int CONVERTED = 3;

    private OverloadResolver() {}

    /** The best ones, given what each input and then each entry of {@code params} holds. Several are a tie. */
    static List<OverloadMatch> best(List<OverloadMatch> matches, List<ValueType> given) {
        List<OverloadMatch> closest =
                unbeaten(matches, (a, b) -> compare(a, b, (i, x, y) -> cost(given.get(i), x) <= cost(given.get(i), y)));
        int slack = closest.stream().mapToInt(OverloadMatch::slack).min().orElseThrow();
        List<OverloadMatch> tightest =
                closest.stream().filter(match -> match.slack() == slack).toList();
        return unbeaten(tightest, (a, b) -> compare(a, b, (i, x, y) -> isAsWide(x, y)));
    }

    /** Whether some value of that type converts to the parameter. */
    static boolean reaches(ValueType value, JavaType type, JavaMethod.Parameter parameter) {
        if (parameter.takes().isEmpty()) {
            return reaches(value, type);
        }
        ValueType taken = ValueType.ofKinds(parameter.takes());
        boolean number = taken.mayBe(ValueKind.INTEGER) || taken.mayBe(ValueKind.FLOAT);
        return value.mayBeAnyOf(taken.sorts())
                || (number && value.mayBe(ValueKind.DECIMAL))
                || (taken.mayBe(ValueKind.TEXT) && isTextToFunctions(value));
    }

    private static boolean isTextToFunctions(ValueType value) {
        return value.mayBeAnyOf(EnumSet.of(ValueKind.DATE, ValueKind.INSTANT, ValueKind.UUID))
                || (value.mayBe(ValueKind.OTHER) && value.convertsTo(PropertyType.STRING, null));
    }

    private static boolean reaches(ValueType value, JavaType type) {
        ArgumentConversion form = ArgumentConversion.of(type);
        return switch (form) {
            case LIST, SET, ARRAY ->
                value.mayBeAnyOf(EnumSet.of(ValueKind.LIST)) && reaches(value.items(), type.requireItem());
            case MAP -> value.mayBeAnyOf(EnumSet.of(ValueKind.MAP));
            case ENUM -> value.mayBeAnyOf(EnumSet.of(ValueKind.TEXT, ValueKind.BOOLEAN));
            case INSTANCE ->
                value.javaClass() != null
                        ? value.javaClass().overlaps(type.requireClass())
                        : value.mayBeAnyOf(EnumSet.of(ValueKind.OTHER, ValueKind.INSTANT))
                                || type.isOf(JavaClass.Category.INTERFACE);
            default -> value.convertsTo(form.like(), null);
        };
    }

    private static int cost(ValueType value, JavaType type) {
        if (value.sorts().equals(ValueType.ANY.sorts())) {
            // Records hold plain values, which are seldom instances of another class.
            return ArgumentConversion.of(type) == ArgumentConversion.INSTANCE ? UNTYPED : EXACT;
        }
        return value.sorts().stream()
                .mapToInt(sort -> cost(sort, value, type))
                .max()
                .orElse(EXACT);
    }

    private static int cost(ValueKind sort, ValueType value, JavaType type) {
        ArgumentConversion form = ArgumentConversion.of(type);
        if (form == ArgumentConversion.ANY) {
            return UNTYPED;
        } else if (form == ArgumentConversion.INSTANCE) {
            return value.javaClass() != null && value.javaClass().name().equals(type.raw()) ? EXACT : UNTYPED;
        } else if (form == ArgumentConversion.NUMBER) {
            return EnumSet.of(ValueKind.INTEGER, ValueKind.FLOAT, ValueKind.DECIMAL)
                            .contains(sort)
                    ? WIDENED
                    : CONVERTED;
        } else if (form == ArgumentConversion.ENUM || form == ArgumentConversion.CHAR) {
            return value.javaClass() != null
                            && value.javaClass().name().equals(type.raw().box())
                    ? EXACT
                    : CONVERTED;
        } else if (form.sort() == sort) {
            // An enum's name is text, but its own enum is closer.
            return sort == ValueKind.TEXT
                            && value.javaClass() != null
                            && value.javaClass().isA(Enum.class)
                    ? WIDENED
                    : EXACT;
        }
        return sort == ValueKind.INTEGER && form.isNumber() ? WIDENED : CONVERTED;
    }

    private static boolean isAsWide(JavaType a, JavaType b) {
        ArgumentConversion first = ArgumentConversion.of(a);
        ArgumentConversion second = ArgumentConversion.of(b);
        if (first == second && a.raw().box().equals(b.raw().box())) {
            return !a.name().isPrimitive() || b.name().isPrimitive();
        } else if (first.isNumber() && second.isNumber()) {
            return first.compareTo(second) > 0;
        }
        return first == ArgumentConversion.ANY
                || (first == ArgumentConversion.TEXT && second == ArgumentConversion.CHAR)
                || (first == ArgumentConversion.LIST
                        && (second == ArgumentConversion.SET || second == ArgumentConversion.ARRAY))
                || (second != ArgumentConversion.ANY
                        && b.declaration() != null
                        && b.declaration().supertypes().contains(a.raw().toString()));
    }

    /** Whether the test holds between the two at every place where both have a parameter. */
    private static boolean compare(OverloadMatch a, OverloadMatch b, Test test) {
        List<Optional<JavaType>> first = a.receivers();
        List<Optional<JavaType>> second = b.receivers();
        return IntStream.range(0, first.size())
                .filter(i -> first.get(i).isPresent() && second.get(i).isPresent())
                .allMatch(i ->
                        test.holds(i, first.get(i).orElseThrow(), second.get(i).orElseThrow()));
    }

    private static List<OverloadMatch> unbeaten(
            List<OverloadMatch> matches, BiPredicate<OverloadMatch, OverloadMatch> asGood) {
        return matches.stream()
                .filter(match ->
                        matches.stream().noneMatch(other -> asGood.test(other, match) && !asGood.test(match, other)))
                .toList();
    }

    private interface Test {
        boolean holds(int place, JavaType a, JavaType b);
    }
}
