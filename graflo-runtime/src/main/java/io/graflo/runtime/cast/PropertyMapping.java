package io.graflo.runtime.cast;

import io.graflo.runtime.Drop;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.input.Fields;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Converts the fields that one step reads to the types of the properties that they fill. Each method takes a property's
 * name and its field, and gives null for a value that does not convert, after recording the failure.
 */
public final class PropertyMapping {
    private final String resource;
    private final String place;
    private final String type;
    private final List<String> properties;
    private final List<String> fields;

    /** Spares most drops their allocation. Threads race on it without harm, since a drop is immutable. */
    private @Nullable Drop latest;

    /** A step that makes that vertex or edge type, and whose properties read the fields of their own names. */
    public PropertyMapping(String resource, String place, String type) {
        this(resource, place, type, List.of(), List.of());
    }

    /** The same, where these properties read those other fields. */
    public PropertyMapping(String resource, String place, String type, List<String> properties, List<String> fields) {
        this.resource = resource;
        this.place = place;
        this.type = type;
        this.properties = properties;
        this.fields = fields;
    }

    /** Notes that the vertex or edge is left out. */
    public void drop(Drop.Cause cause, Cast cast) {
        cast.drop(dropFor(cause));
    }

    private Drop dropFor(Drop.Cause cause) {
        Drop drop = latest;
        if (drop == null || drop.cause() != cause) {
            drop = new Drop(cause, type);
            latest = drop;
        }
        return drop;
    }

    /** The value of an untyped property. */
    public static @Nullable Object untyped(@Nullable Object field) {
        return field instanceof String ? field : Values.normalize(Fields.valueOf(field));
    }

    /** The value, unless it is null. */
    public static @Nullable Object either(@Nullable Object value, @Nullable Object other) {
        return value != null ? value : other;
    }

    /** The value of a {@code STRING} property. */
    public @Nullable String toText(String property, @Nullable Object field, Cast cast) {
        if (field instanceof String text) {
            return text;
        }
        return Fields.valueOf(field) == null ? null : (String) to(PropertyType.STRING, null, property, field, cast);
    }

    /** The value of an {@code INT} property. */
    public @Nullable Long toInt(String property, @Nullable Object field, Cast cast) {
        return field instanceof Long number
                ? number
                : (Long) checked(Convert.toInt(Fields.valueOf(field)), property, field, cast);
    }

    /** The value of a {@code FLOAT} or {@code DOUBLE} property. */
    public @Nullable Double toFloat(String property, @Nullable Object field, Cast cast) {
        return field instanceof Double number
                ? number
                : (Double) checked(Convert.toFloat(Fields.valueOf(field)), property, field, cast);
    }

    /** The value of a {@code UINT} property. */
    public @Nullable Long toUint(String property, @Nullable Object field, Cast cast) {
        return (Long) checked(Convert.toUint(Fields.valueOf(field)), property, field, cast);
    }

    /** The value of a {@code DECIMAL} property. */
    public @Nullable BigDecimal toDecimal(String property, @Nullable Object field, Cast cast) {
        return (BigDecimal) checked(Convert.toDecimal(Fields.valueOf(field)), property, field, cast);
    }

    /** The value of a {@code BOOL} property. */
    public @Nullable Boolean toBool(String property, @Nullable Object field, Cast cast) {
        return (Boolean) checked(Convert.toBool(Fields.valueOf(field)), property, field, cast);
    }

    /** The value of a {@code DATE} property. */
    public @Nullable LocalDate toDate(String property, @Nullable Object field, Cast cast) {
        return (LocalDate) checked(Convert.toDate(Fields.valueOf(field)), property, field, cast);
    }

    /** The value of a {@code DATETIME} property. */
    public @Nullable Instant toDateTime(String property, @Nullable Object field, Cast cast) {
        return (Instant) checked(Convert.toDateTime(Fields.valueOf(field)), property, field, cast);
    }

    /** The value of a {@code UUID} property. */
    public @Nullable UUID toUuid(String property, @Nullable Object field, Cast cast) {
        return (UUID) checked(Convert.toUuid(Fields.valueOf(field)), property, field, cast);
    }

    /** The value of a {@code LIST} property, whose items are of the Java type of {@code itemType}. */
    @SuppressWarnings("unchecked") // The compiler picks T to go with itemType.
    public <T> @Nullable List<T> toList(String property, PropertyType itemType, @Nullable Object field, Cast cast) {
        return (List<T>) to(PropertyType.LIST, itemType, property, field, cast);
    }

    /** The values of a type with too many properties to have a variable for each. */
    public @Nullable Object[] convertAll(List<Property> types, @Nullable Object[] read, Cast cast) {
        @Nullable Object[] values = new Object[read.length];
        for (int i = 0; i < read.length; i++) {
            if (Fields.valueOf(read[i]) != null) {
                values[i] = to(
                        types.get(i).type(),
                        types.get(i).itemType(),
                        types.get(i).name(),
                        read[i],
                        cast);
            }
        }
        return values;
    }

    /** Rejects the record if the value of an untyped identity property is a list, a map or an unknown object. */
    public void requireScalar(String property, @Nullable Object value) {
        if (!isScalar(value)) {
            String what = value instanceof List || value instanceof Map
                    ? "a list or a map"
                    : "an object of " + Objects.requireNonNull(value).getClass();
            throw step(Failure.Kind.DOCUMENT, property).reject(what + " cannot be part of an identity", value);
        }
    }

    /** As {@link #requireScalar}, for a property that is hashed, and so can hold lists and maps of scalars. */
    public void requireHashable(String property, @Nullable Object value) {
        if (isScalar(value)) {
            return;
        } else if (value instanceof List<?> items) {
            items.forEach(item -> requireHashable(property, item));
        } else if (value instanceof Map<?, ?> entries) {
            entries.values().forEach(item -> requireHashable(property, item));
        } else {
            requireScalar(property, value);
        }
    }

    private static boolean isScalar(@Nullable Object value) {
        return value == null
                || value instanceof String
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof UUID
                || value instanceof Temporal
                || value instanceof Enum
                || value instanceof Character;
    }

    /** Rejects the record if it supplies an assigned vertex with an id that is no UUID. */
    public void requireUuid(String property, @Nullable Object field) {
        if (Convert.toUuid(Fields.valueOf(field)) instanceof Invalid problem) {
            throw step(Failure.Kind.DOCUMENT, property).reject(problem.cause(), field);
        }
    }

    private @Nullable Object to(
            PropertyType target, @Nullable PropertyType itemType, String property, @Nullable Object field, Cast cast) {
        return checked(Convert.to(target, itemType, Fields.valueOf(field)), property, field, cast);
    }

    private @Nullable Object checked(@Nullable Object converted, String property, @Nullable Object field, Cast cast) {
        if (converted instanceof Invalid problem) {
            step(Failure.Kind.CONVERSION, property).fail(cast, problem, field);
            return null;
        }
        return converted;
    }

    private Step step(Failure.Kind kind, String property) {
        int index = properties.indexOf(property);
        String field = index < 0 ? property : fields.get(index);
        return new Step(kind, resource, place, type + "." + property, List.of(field), List.of(property));
    }
}
