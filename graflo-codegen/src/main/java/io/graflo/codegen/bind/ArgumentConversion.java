package io.graflo.codegen.bind;

import io.graflo.codegen.flow.ValueKind;
import io.graflo.codegen.symbol.JavaClass;
import io.graflo.codegen.symbol.JavaType;
import io.graflo.runtime.schema.PropertyType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a value becomes an argument of some Java type. Numbers are listed from the narrowest to the widest. */
public enum ArgumentConversion {
    BYTE(Byte.class, ValueKind.INTEGER, PropertyType.INT),
    SHORT(Short.class, ValueKind.INTEGER, PropertyType.INT),
    INT(Integer.class, ValueKind.INTEGER, PropertyType.INT),
    LONG(Long.class, ValueKind.INTEGER, PropertyType.INT),
    BIG_INTEGER(BigInteger.class, ValueKind.INTEGER, PropertyType.DECIMAL),
    FLOAT(Float.class, ValueKind.FLOAT, PropertyType.FLOAT),
    DOUBLE(Double.class, ValueKind.FLOAT, PropertyType.FLOAT),
    DECIMAL(BigDecimal.class, ValueKind.DECIMAL, PropertyType.DECIMAL),
    NUMBER(Number.class, ValueKind.DECIMAL, PropertyType.DECIMAL),
    BOOLEAN(Boolean.class, ValueKind.BOOLEAN, PropertyType.BOOL),
    CHAR(Character.class, ValueKind.TEXT, PropertyType.STRING),
    TEXT(String.class, ValueKind.TEXT, PropertyType.STRING),
    DATE(LocalDate.class, ValueKind.DATE, PropertyType.DATE),
    INSTANT(Instant.class, ValueKind.INSTANT, PropertyType.DATETIME),
    UUID(java.util.UUID.class, ValueKind.UUID, PropertyType.UUID),
    ENUM(Void.class, ValueKind.TEXT, PropertyType.STRING),
    LIST(List.class, ValueKind.LIST, PropertyType.LIST),
    SET(Set.class, ValueKind.LIST, PropertyType.LIST),
    ARRAY(Void.class, ValueKind.LIST, PropertyType.LIST),
    MAP(Map.class, ValueKind.MAP, PropertyType.ANY),
    ANY(Object.class, ValueKind.OTHER, PropertyType.ANY),
    /** Any other class. A value is not converted to it, but has to be an instance. */
    INSTANCE(Void.class, ValueKind.OTHER, PropertyType.ANY);

    private final Class<?> javaClass;
    private final ValueKind sort;
    private final PropertyType like;

    ArgumentConversion(Class<?> javaClass, ValueKind sort, PropertyType like) {
        this.javaClass = javaClass;
        this.sort = sort;
        this.like = like;
    }

    /** The form of a parameter of that type. */
    public static ArgumentConversion of(JavaType type) {
        if (type.isArray()) {
            return ARRAY;
        } else if (type.isOf(JavaClass.Category.ENUM)) {
            return ENUM;
        } else if (type.is(CharSequence.class)) {
            return TEXT;
        } else if (type.is(Collection.class) || type.is(Iterable.class)) {
            return LIST;
        }
        return Stream.of(values())
                .filter(form -> form.javaClass != Void.class && type.is(form.javaClass))
                .findFirst()
                .orElse(INSTANCE);
    }

    /** Why no value can be passed as that type, or null if one can. */
    static @Nullable String obstacle(JavaType type) {
        JavaClass declaration = type.declaration();
        if (type.missing() != null) {
            return type.notFound();
        } else if (declaration != null && declaration.barrier() != null) {
            return declaration.name() + " " + declaration.barrier();
        } else if (type.item() == null) {
            return null;
        } else if (type.is(Optional.class)) {
            return "a field holds a value or null, never an Optional";
        } else if (of(type) == INSTANCE || type.item().name().isPrimitive()) {
            return "a field holds a " + (type.isA(Map.class) ? "Map" : "List") + ", never " + type;
        } else if (type.key() != null && of(type.key()) != TEXT && of(type.key()) != ANY) {
            return "the keys of a map are text";
        }
        return obstacle(type.item());
    }

    /** The sort of value that needs no conversion. */
    ValueKind sort() {
        return sort;
    }

    /** The property type that accepts the same sorts. */
    PropertyType like() {
        return like;
    }

    boolean isNumber() {
        return compareTo(NUMBER) <= 0;
    }
}
