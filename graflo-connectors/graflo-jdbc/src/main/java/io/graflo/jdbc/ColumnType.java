package io.graflo.jdbc;

import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;

/**
 * The type of a column, whatever a database calls it.
 *
 * @param scalar the type of the values, or of a list's items; never {@code ANY} or {@code LIST}
 */
public record ColumnType(PropertyType scalar, boolean list) {
    /** Text of any length. */
    public static final ColumnType TEXT = new ColumnType(PropertyType.STRING, false);

    /** The column for a property. An untyped one gets text. */
    public static ColumnType of(Property property) {
        PropertyType item = property.itemType();
        return new ColumnType(scalar(item == null ? property.type() : item), item != null);
    }

    private static PropertyType scalar(PropertyType type) {
        return switch (type) {
            case ANY, LIST -> PropertyType.STRING;
            case UINT -> PropertyType.INT;
            case DOUBLE -> PropertyType.FLOAT;
            default -> type;
        };
    }

    /** The type whose {@link #toString} this is. */
    public static ColumnType parse(String text) {
        return new ColumnType(PropertyType.valueOf(text.replace("[]", "")), text.endsWith("[]"));
    }

    @Override
    public String toString() {
        return scalar + (list ? "[]" : "");
    }
}
