package io.graflo.runtime.dataset;

import io.graflo.runtime.Failure;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.cast.Step;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.Convert;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a table's columns come from. Rows leave a dataset with the values that its steps gave them, and whoever stores
 * them converts them to the columns' types. What {@code learn.ignore} names is already gone from them.
 *
 * @param declared the columns of {@link Kind#DECLARED}; or those of {@link Kind#LEARNED} whose type is given
 * @param lowercase whether learned names are put in lower case
 */
public record Columns(Kind kind, List<Property> declared, boolean lowercase) {
    /** Columns that are learned, under their own names. */
    public static final Columns LEARNED = new Columns(Kind.LEARNED, List.of(), false);

    /** The source of the columns. */
    public enum Kind {
        /** The manifest, or the components of the record that a method returns. */
        DECLARED,
        /** Every row; or the schema of a Spark result. */
        LEARNED,
        /** The metadata of the source table. */
        REFLECTED
    }

    /**
     * The value of a table's declared column in a row.
     *
     * @throws io.graflo.runtime.RecordRejectedException if it does not convert to the column's type
     */
    public static @Nullable Object value(
            String table, Map<String, ?> row, String column, PropertyType type, @Nullable PropertyType itemType) {
        Object value = Convert.to(type, itemType, row.get(column));
        if (value instanceof Invalid invalid) {
            throw new Step(Failure.Kind.DOCUMENT, table, "columns", type.name(), List.of(column), List.of())
                    .reject(invalid.cause(), row.get(column));
        }
        return value;
    }
}
