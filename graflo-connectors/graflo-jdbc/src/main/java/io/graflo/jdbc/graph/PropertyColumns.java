package io.graflo.jdbc.graph;

import io.graflo.jdbc.SqlDialect;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.spi.DataType;
import io.graflo.spi.DataType.Kind;
import io.graflo.spi.Json;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a property is stored: in a column of its type, and as JSON in a second one whenever the first cannot hold the
 * value exactly. The second is added when it is first needed.
 *
 * @param column as SQL
 * @param json as SQL, or null while there is none
 */
record PropertyColumns(
        String column, DataType type, @Nullable String json) {
    /** For each kind of column, the type by whose name the catalog records it, and whose values it takes. */
    private static final Map<Kind, PropertyType> HELD = Map.of(
            Kind.BIGINT, PropertyType.INT,
            Kind.DOUBLE, PropertyType.FLOAT,
            Kind.DECIMAL, PropertyType.DECIMAL,
            Kind.BOOLEAN, PropertyType.BOOL,
            Kind.TEXT, PropertyType.STRING,
            Kind.DATE, PropertyType.DATE,
            Kind.TIMESTAMP, PropertyType.DATETIME,
            Kind.UUID, PropertyType.UUID);

    /** What the two columns get for a value. */
    record Cell(@Nullable Object typed, @Nullable String json) {
        static final Cell ABSENT = new Cell(null, null);
    }

    /** The type of a property's column. What has no type is text. */
    static DataType typeOf(Property property) {
        PropertyType item = property.itemType();
        return item == null ? scalar(property.type()) : DataType.listOf(scalar(item));
    }

    private static DataType scalar(PropertyType declared) {
        DataType type = DataType.of(new Property("", declared));
        return type != null && type.isScalar() ? type : DataType.TEXT;
    }

    /** A column's type as the catalog and messages name it, such as {@code INT[]}. */
    static String nameOf(DataType type) {
        return held(type) + (type.isScalar() ? "" : "[]");
    }

    /** The type whose {@link #nameOf} this is. */
    static DataType typeNamed(String name) {
        DataType scalar = scalar(PropertyType.valueOf(name.replace("[]", "")));
        return name.endsWith("[]") ? DataType.listOf(scalar) : scalar;
    }

    private static PropertyType held(DataType type) {
        return Objects.requireNonNull(HELD.get(type.element().kind()));
    }

    boolean isText() {
        return type.kind() == Kind.TEXT;
    }

    Cell cell(SqlDialect dialect, @Nullable Object value) {
        if (value == null) {
            return Cell.ABSENT;
        }
        Object nearest = type.isScalar() ? nearestScalar(dialect, value) : nearestList(dialect, value);
        if (value.equals(nearest)) {
            return new Cell(value, null);
        }
        String exact = Json.text(value);
        return new Cell(isText() ? exact : nearest, exact);
    }

    private @Nullable Object nearestScalar(SqlDialect dialect, @Nullable Object value) {
        return value != null && held(type).javaType().isInstance(value) ? dialect.nearest(value) : null;
    }

    private @Nullable Object nearestList(SqlDialect dialect, Object value) {
        return value instanceof List<?> items && items.size() <= dialect.longestList()
                ? items.stream()
                        .<@Nullable Object>map(item -> nearestScalar(dialect, item))
                        .toList()
                : null;
    }

    /** All that the column can hold for a value that a key takes for this one, or nothing if that is not known. */
    List<Object> spellings(SqlDialect dialect, Property property, @Nullable Object value) {
        // A column that an earlier manifest left as text can spell a value of its present type in any way.
        if (value == null || !type.isScalar() || !type.equals(typeOf(property))) {
            return List.of();
        }
        if (!isText()) {
            return Stream.<Object>ofNullable(nearestScalar(dialect, value)).toList();
        }
        if (value instanceof List
                || value instanceof Map
                || value instanceof BigDecimal
                || value.equals(0.0)
                || value.equals(-0.0)) {
            return List.of();
        }
        String exact = Json.text(value);
        Object plain = nearestScalar(dialect, value instanceof String ? value : Json.parse(exact));
        return plain == null ? List.of(exact) : json == null ? List.of(plain) : List.of(plain, exact);
    }

    /** Adds the assignments by which an arriving value replaces the stored one, unless it is empty. */
    void update(Map<String, String> updates) {
        String arriving = SqlDialect.ARRIVING + ".";
        String stored = SqlDialect.STORED + ".";
        String keep = arriving + column + " IS NULL";
        if (isText()) {
            keep += " OR (" + arriving + column + " = '' AND " + stored + column + " IS NOT NULL)";
        } else if (json != null) {
            keep += " AND " + arriving + json + " IS NULL";
        }
        for (String name : json == null ? List.of(column) : List.of(column, json)) {
            updates.put(name, "CASE WHEN " + keep + " THEN " + stored + name + " ELSE " + arriving + name + " END");
        }
    }
}
