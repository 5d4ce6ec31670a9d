package io.graflo.spi;

import io.graflo.runtime.Invalid;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.io.Serializable;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The type of a column, whatever a store calls it.
 *
 * @param precision a decimal's digits or the most characters of a text; 0 for no limit
 * @param item the type of a list's items, and otherwise null
 */
public record DataType(
        Kind kind, int precision, int scale, @Nullable DataType item) implements Serializable {
    /** Text of any length. */
    public static final DataType TEXT = of(Kind.TEXT);

    /** The most digits that DuckDB and Spark read as a decimal. */
    public static final int MAX_DIGITS = 38;

    /** The most digits of a decimal that a {@code long} always holds. */
    public static final int LONG_DIGITS = 18;

    /** The kinds of value. A time of day and bytes are text in Java, the bytes in Base64. */
    public enum Kind {
        BOOLEAN,
        SMALLINT,
        INTEGER,
        BIGINT,
        REAL,
        DOUBLE,
        DECIMAL,
        TEXT,
        DATE,
        TIME,
        TIMESTAMP,
        LOCAL_TIMESTAMP,
        UUID,
        BINARY,
        JSON,
        LIST
    }

    /** The type of that kind, without limits. */
    public static DataType of(Kind kind) {
        return new DataType(kind, 0, 0, null);
    }

    /** Decimals of that many digits, {@code scale} of them after the point. */
    public static DataType decimal(int precision, int scale) {
        return new DataType(Kind.DECIMAL, precision, scale, null);
    }

    /** Lists of such items. Those of lists or of JSON are JSON. */
    public static DataType listOf(DataType item) {
        return item.isScalar() ? new DataType(Kind.LIST, 0, 0, item) : of(Kind.JSON);
    }

    /** The type for a declared column, or null if it is declared without one. */
    public static @Nullable DataType of(Property property) {
        return of(property.type(), property.itemType());
    }

    private static @Nullable DataType of(PropertyType type, @Nullable PropertyType itemType) {
        return switch (type) {
            case ANY -> null;
            case INT, UINT -> of(Kind.BIGINT);
            case FLOAT, DOUBLE -> of(Kind.DOUBLE);
            case DECIMAL -> of(Kind.DECIMAL);
            case BOOL -> of(Kind.BOOLEAN);
            case STRING -> TEXT;
            case DATE -> of(Kind.DATE);
            case DATETIME -> of(Kind.TIMESTAMP);
            case UUID -> of(Kind.UUID);
            case LIST ->
                listOf(Objects.requireNonNullElse(itemType == null ? null : of(itemType, null), of(Kind.JSON)));
        };
    }

    /** What a manifest calls this type; {@code ANY} for JSON. */
    public PropertyType declaredType() {
        return switch (kind) {
            case BOOLEAN -> PropertyType.BOOL;
            case SMALLINT, INTEGER, BIGINT -> PropertyType.INT;
            case REAL, DOUBLE -> PropertyType.FLOAT;
            case DECIMAL -> PropertyType.DECIMAL;
            case TEXT, TIME, BINARY -> PropertyType.STRING;
            case DATE -> PropertyType.DATE;
            case TIMESTAMP, LOCAL_TIMESTAMP -> PropertyType.DATETIME;
            case UUID -> PropertyType.UUID;
            case JSON -> PropertyType.ANY;
            case LIST -> PropertyType.LIST;
        };
    }

    /** A property of that name that holds such values. */
    public Property declared(String name) {
        return new Property(name, declaredType(), item == null ? null : item.declaredType(), null);
    }

    /** The type whose {@link #toString} this is. */
    public static DataType parse(String text) {
        if (text.endsWith("[]")) {
            return listOf(parse(text.substring(0, text.length() - 2)));
        }
        String[] parts = text.split("[(,)]", -1);
        return new DataType(
                Kind.valueOf(parts[0]),
                parts.length > 2 ? Integer.parseInt(parts[1]) : 0,
                parts.length > 3 ? Integer.parseInt(parts[2]) : 0,
                null);
    }

    /** Whether it holds neither lists nor maps. */
    public boolean isScalar() {
        return kind != Kind.JSON && kind != Kind.LIST;
    }

    /** Whether it holds numbers. */
    public boolean isNumber() {
        return switch (kind) {
            case SMALLINT, INTEGER, BIGINT, REAL, DOUBLE, DECIMAL -> true;
            default -> false;
        };
    }

    /** The type of a list's items, or else this one. */
    public DataType element() {
        return item == null ? this : item;
    }

    /** The value as such a column holds it: null, the converted value, or an {@link Invalid} that says why not. */
    public @Nullable Object convert(@Nullable Object value) {
        return value == null ? null : DataTypeConversion.to(this, value);
    }

    @Override
    public String toString() {
        if (item != null) {
            return item + "[]";
        }
        return kind + (precision == 0 ? "" : "(" + precision + (kind == Kind.DECIMAL ? "," + scale : "") + ")");
    }
}
