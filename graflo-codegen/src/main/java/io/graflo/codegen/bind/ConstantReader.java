package io.graflo.codegen.bind;

import io.graflo.codegen.symbol.JavaMethod;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.call.Arguments;
import io.graflo.runtime.function.Kind;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.YAMLException;

/**
 * Checks a value of {@code params} against its parameter. Unlike a field, a constant has to be written as the kind that
 * the parameter takes; only what YAML has no kind for, such as a date, is written as text.
 */
final class ConstantReader {
    private ConstantReader() {}

    /** The value as the parameter's type holds it, with an enum as its name; or an {@link Invalid}. */
    static @Nullable Object read(JavaMethod.Parameter parameter, @Nullable Object value) {
        if (isTooWide(value)) {
            return new Invalid("integers have to fit 64 bits");
        }
        if (!parameter.takes().isEmpty() && parameter.takes().stream().noneMatch(kind -> isOf(kind, value))) {
            return expected(describe(parameter.takes()));
        }
        return convert(parameter.type(), value);
    }

    /** The value of the parameter's {@code @Default}, as {@link #read} gives it. */
    static @Nullable Object fallback(JavaMethod.Parameter parameter, List<String> written) {
        if (written.size() != 1) {
            return written.isEmpty() ? convert(parameter.type(), null) : new Invalid("it takes one text");
        }
        JavaType type = parameter.type();
        boolean asText = switch (ArgumentConversion.of(type)) {
            case TEXT, CHAR, ENUM, DECIMAL, DATE, INSTANT, UUID, INSTANCE -> true;
            default -> false;
        };
        try {
            return convert(
                    type,
                    asText
                            ? written.get(0)
                            : Values.normalize(
                                    new Yaml(new SafeConstructor(new LoaderOptions())).load(written.get(0))));
        } catch (YAMLException e) {
            return new Invalid("it is not YAML");
        }
    }

    /** Whether text is a possible meaning of a constant for the parameter, or of an item in one. */
    static boolean takesText(JavaMethod.Parameter parameter) {
        if (!parameter.takes().isEmpty()) {
            return !Collections.disjoint(parameter.takes(), List.of(Kind.STRING, Kind.STRINGS, Kind.LIST, Kind.MAP));
        }
        ArgumentConversion form = ArgumentConversion.of(parameter.type().leaf());
        return form == ArgumentConversion.DECIMAL || !(form.isNumber() || form == ArgumentConversion.BOOLEAN);
    }

    static String describe(List<Kind> kinds) {
        return kinds.stream()
                .sorted(Comparator.comparing(kind -> kind == Kind.NULL))
                .map(kind -> switch (kind) {
                    case NULL -> "null";
                    case BOOLEAN -> "a boolean";
                    case INTEGER -> "an integer";
                    case FLOAT -> "a float";
                    case STRING -> "text";
                    case LIST -> "a list";
                    case INTEGERS -> "a list of integers";
                    case STRINGS -> "a list of texts";
                    case MAP -> "a map";
                })
                .collect(Collectors.joining(", "))
                .replaceFirst(", ([^,]*)$", " or $1");
    }

    static boolean isOf(Kind kind, @Nullable Object value) {
        return switch (kind) {
            case NULL -> value == null;
            case BOOLEAN -> value instanceof Boolean;
            case INTEGER -> value instanceof Long;
            case FLOAT -> value instanceof Double;
            case STRING -> value instanceof String;
            case LIST -> value instanceof List;
            case INTEGERS -> value instanceof List<?> list && list.stream().allMatch(Long.class::isInstance);
            case STRINGS -> value instanceof List<?> list && list.stream().allMatch(String.class::isInstance);
            case MAP -> value instanceof Map;
        };
    }

    private static boolean isTooWide(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            return isTooWide(map.values());
        }
        return value instanceof Collection<?> items
                ? items.stream().anyMatch(ConstantReader::isTooWide)
                : value instanceof BigInteger;
    }

    private static @Nullable Object convert(JavaType type, @Nullable Object value) {
        if (value == null) {
            return type.name().isPrimitive() ? new Invalid("a Java " + type + " cannot be null") : null;
        }
        return switch (ArgumentConversion.of(type)) {
            case BYTE -> integer(value, Byte.SIZE);
            case SHORT -> integer(value, Short.SIZE);
            case INT -> integer(value, Integer.SIZE);
            case LONG -> integer(value, Long.SIZE);
            case BIG_INTEGER -> value instanceof Long number ? BigInteger.valueOf(number) : expected("an integer");
            case FLOAT ->
                value instanceof Number
                        ? Arguments.toFloat(value) instanceof Invalid invalid ? invalid : Convert.toFloat(value)
                        : expected("a number");
            case DOUBLE -> value instanceof Number ? Convert.toFloat(value) : expected("a number");
            case NUMBER -> value instanceof Number ? value : expected("a number");
            case DECIMAL -> present(Convert.toDecimal(value));
            case BOOLEAN -> value instanceof Boolean ? value : expected("a boolean");
            case CHAR -> value instanceof String text && text.length() == 1 ? text : expected("one character");
            case TEXT -> value instanceof String ? value : expected("text");
            case DATE -> present(Convert.toDate(value));
            case INSTANT -> present(Convert.toDateTime(value));
            case UUID -> present(Convert.toUuid(value));
            case ENUM -> constant(type.requireClass().constants(), value);
            case LIST, SET, ARRAY ->
                value instanceof List
                        ? Arguments.toList(value, item -> convert(type.requireItem(), item))
                        : expected("a list");
            case MAP ->
                value instanceof Map
                        ? Arguments.toMap(value, item -> convert(type.requireItem(), item))
                        : expected("a map");
            case ANY -> value;
            case INSTANCE -> instance(type, value);
        };
    }

    private static Object integer(Object value, int bits) {
        if (!(value instanceof Long number)) {
            return expected("an integer");
        }
        return BigInteger.valueOf(number).bitLength() < bits ? number : new Invalid("it has to fit " + bits + " bits");
    }

    private static Object constant(List<String> names, Object value) {
        List<String> similar = names.stream()
                .filter(name -> value instanceof String text && name.equalsIgnoreCase(text))
                .toList();
        if (similar.size() == 1) {
            return similar.get(0);
        }
        return value instanceof String text && similar.contains(text)
                ? text
                : expected("one of " + String.join(", ", names));
    }

    private static Object instance(JavaType type, Object value) {
        if (ParsedConstant.supports(type)) {
            return value instanceof String text ? ParsedConstant.of(type, text) : expected("text");
        }
        boolean scalar = value instanceof Comparable && (type.is(Comparable.class) || type.is(Serializable.class));
        return scalar ? value : new Invalid("no constant has the type " + type);
    }

    private static Object present(@Nullable Object converted) {
        return converted == null ? new Invalid("it is blank") : converted;
    }

    private static Invalid expected(String kind) {
        return new Invalid("it takes " + kind);
    }
}
