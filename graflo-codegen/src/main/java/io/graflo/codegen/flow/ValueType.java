package io.graflo.codegen.flow;

import io.graflo.codegen.model.RowPath;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.function.Kind;
import io.graflo.runtime.schema.PropertyType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is known at build time of a value that is not null.
 *
 * @param item what is known of a list's items, or null if nothing
 * @param javaClass the class of the value, or of the object behind a map, or null if that is unknown
 * @param fields all the fields of a map, or null if they are unknown; lazy, since a class may hold itself
 */
public record ValueType(
        Set<ValueKind> sorts,
        @Nullable ValueType item,
        @Nullable JavaClass javaClass,
        @Nullable Supplier<Map<String, ValueType>> fields) {
    /** Nothing is known. */
    public static final ValueType ANY = of(EnumSet.allOf(ValueKind.class));

    /** There is no value. */
    static final ValueType NONE = of(EnumSet.noneOf(ValueKind.class));

    /** A value of that sort. */
    public static ValueType of(ValueKind sort) {
        return of(EnumSet.of(sort));
    }

    private static ValueType of(Set<ValueKind> sorts) {
        return new ValueType(sorts, null, null, null);
    }

    /** A list of such items. */
    public static ValueType listOf(ValueType item) {
        return new ValueType(EnumSet.of(ValueKind.LIST), item, null, null);
    }

    /** A map with exactly those fields. */
    public static ValueType mapOf(@Nullable JavaClass source, Supplier<Map<String, ValueType>> fields) {
        return new ValueType(EnumSet.of(ValueKind.MAP), null, source, fields);
    }

    /** A constant of the manifest. */
    static ValueType ofConstant(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return listOf(items.stream().map(ValueType::ofConstant).reduce(NONE, ValueType::or));
        } else if (value instanceof Number) {
            return of(value instanceof Double ? ValueKind.FLOAT : ValueKind.INTEGER);
        }
        return value == null
                ? NONE
                : of(
                        value instanceof Map
                                ? ValueKind.MAP
                                : value instanceof Boolean ? ValueKind.BOOLEAN : ValueKind.TEXT);
    }

    /** A value of any of the kinds. */
    public static ValueType ofKinds(List<Kind> kinds) {
        return kinds.stream().map(ValueType::of).reduce(NONE, ValueType::or);
    }

    private static ValueType of(Kind kind) {
        return switch (kind) {
            case NULL -> NONE;
            case BOOLEAN -> of(ValueKind.BOOLEAN);
            case INTEGER -> of(ValueKind.INTEGER);
            case FLOAT -> of(ValueKind.FLOAT);
            case STRING -> of(ValueKind.TEXT);
            case LIST -> of(ValueKind.LIST);
            case INTEGERS -> listOf(of(ValueKind.INTEGER));
            case STRINGS -> listOf(of(ValueKind.TEXT));
            case MAP -> of(ValueKind.MAP);
        };
    }

    /** A value that was converted to that type. */
    public static ValueType of(PropertyType type, @Nullable PropertyType itemType) {
        return switch (type) {
            case ANY -> ANY;
            case INT, UINT -> of(ValueKind.INTEGER);
            case FLOAT, DOUBLE -> of(ValueKind.FLOAT);
            case DECIMAL -> of(ValueKind.DECIMAL);
            case BOOL -> of(ValueKind.BOOLEAN);
            case STRING -> of(ValueKind.TEXT);
            case DATE -> of(ValueKind.DATE);
            case DATETIME -> of(ValueKind.INSTANT);
            case UUID -> of(ValueKind.UUID);
            case LIST -> listOf(itemType == null ? ANY : of(itemType, null));
        };
    }

    /** What the view holds when Java gives a value of that type. */
    public static ValueType of(JavaType type) {
        return of(type, ValueType::ofLeaf);
    }

    /** As {@link #of(JavaType)}, where {@code leaf} decides for what is neither an optional, a list nor a map. */
    public static ValueType of(JavaType type, Function<JavaType, ValueType> leaf) {
        if (type.item() == null) {
            return leaf.apply(type);
        } else if (type.is(Iterable.class)) {
            return ANY;
        } else if (type.isA(Map.class)) {
            return of(ValueKind.MAP);
        }
        ValueType item = of(type.item(), leaf);
        return type.is(Optional.class) ? item : listOf(item);
    }

    private static ValueType ofLeaf(JavaType type) {
        Set<ValueKind> sorts = sortsOf(type);
        return new ValueType(sorts, null, sorts.size() == 1 ? type.declaration() : null, null);
    }

    private static Set<ValueKind> sortsOf(JavaType type) {
        if (type.is(Boolean.class)) {
            return EnumSet.of(ValueKind.BOOLEAN);
        } else if (isAny(
                type,
                Long.class,
                Integer.class,
                Short.class,
                Byte.class,
                BigInteger.class,
                OptionalInt.class,
                OptionalLong.class)) {
            return EnumSet.of(ValueKind.INTEGER);
        } else if (isAny(type, Double.class, Float.class, OptionalDouble.class)) {
            return EnumSet.of(ValueKind.FLOAT);
        } else if (type.isA(Number.class)) {
            return type.is(BigDecimal.class)
                    ? EnumSet.of(ValueKind.DECIMAL)
                    : EnumSet.of(ValueKind.INTEGER, ValueKind.FLOAT, ValueKind.DECIMAL);
        } else if (type.is(Character.class) || type.isA(CharSequence.class) || type.isA(Enum.class)) {
            return EnumSet.of(ValueKind.TEXT);
        } else if (isAny(type, Instant.class, LocalDateTime.class, OffsetDateTime.class, ZonedDateTime.class)) {
            return EnumSet.of(ValueKind.INSTANT);
        } else if (isAny(type, LocalDate.class, UUID.class)) {
            return EnumSet.of(type.is(UUID.class) ? ValueKind.UUID : ValueKind.DATE);
        }
        boolean open = type.is(Object.class) || type.isOf(JavaClass.Category.INTERFACE);
        return open ? EnumSet.allOf(ValueKind.class) : EnumSet.of(ValueKind.OTHER);
    }

    private static boolean isAny(JavaType type, Class<?>... classes) {
        return Stream.of(classes).anyMatch(type::is);
    }

    /** A value of this type or the other. */
    public ValueType or(ValueType other) {
        if (sorts.isEmpty() || other.sorts.isEmpty() || equals(other)) {
            return sorts.isEmpty() ? other : this;
        }
        Set<ValueKind> both = EnumSet.copyOf(sorts);
        both.addAll(other.sorts);
        ValueType items = !other.mayBe(ValueKind.LIST)
                ? item
                : !mayBe(ValueKind.LIST) ? other.item : item == null || other.item == null ? null : item.or(other.item);
        return new ValueType(both, items, null, null);
    }

    /** The value itself if it is no list, and else any of its items. */
    public ValueType unpacked() {
        if (!mayBe(ValueKind.LIST)) {
            return this;
        }
        Set<ValueKind> others = EnumSet.copyOf(sorts);
        others.remove(ValueKind.LIST);
        return items().or(of(others));
    }

    /** What one step of a path leads to, or null if certainly to nothing. */
    @Nullable
    ValueType at(RowPath.Segment segment) {
        if (!(segment instanceof RowPath.Name name)) {
            return mayBe(ValueKind.LIST) ? items() : null;
        }
        return !mayBe(ValueKind.MAP)
                ? null
                : fields == null ? ANY : fields.get().get(name.text());
    }

    /** What is known of its items, if it is a list. */
    public ValueType items() {
        return item == null ? ANY : item;
    }

    /** Whether it can be of that sort. */
    public boolean mayBe(ValueKind sort) {
        return sorts.contains(sort);
    }

    /** Whether it can be of one of the sorts. A value that is always null fits anything. */
    public boolean mayBeAnyOf(Set<ValueKind> wanted) {
        return sorts.isEmpty() || !Collections.disjoint(sorts, wanted);
    }

    /** Whether some such value converts to that type. */
    public boolean convertsTo(PropertyType type, @Nullable PropertyType itemType) {
        if (type == PropertyType.STRING && mayBe(ValueKind.OTHER)) {
            return javaClass == null || javaClass.isA(LocalTime.class);
        }
        return mayBeAnyOf(ValueKind.convertibleTo(type)) && (itemType == null || items().convertsTo(itemType, null));
    }

    /** In words, such as "a list" or "an integer or a float". */
    public String describe() {
        if (javaClass != null && mayBe(ValueKind.OTHER)) {
            return "an object of class " + javaClass.name().simpleName();
        } else if (item != null && sorts.size() == 1 && item.sorts.size() == 1) {
            return "a list whose items are each " + item.describe();
        }
        return sorts.stream()
                .map(ValueKind::phrase)
                .collect(Collectors.joining(", "))
                .replaceFirst(", ([^,]*)$", " or $1");
    }
}
