package io.graflo.build.spool;

import io.graflo.runtime.schema.Property;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import org.jspecify.annotations.Nullable;

/**
 * What a column asks of its values.
 *
 * @param column its name, which may differ from the field's in case
 * @param declared what a value is converted to; one that does not fit becomes null, and is reported
 * @param bound a type that cannot change; a value that does not fit it sets the row aside
 * @param scalar the type of a stored column that cannot become JSON, so that a list or map sets the row aside
 * @param key whether it is a part of a key or parent key, in which {@code 1.1} and {@code 1.10} may be two things
 * @param settled the stored column, if it has forgotten how its values were spelled, and so cannot become text
 * @param computed whether a call wrote the values, so that a float among them stands for no decimal
 */
public record ColumnRule(
        String column,
        @Nullable Property declared,
        @Nullable DataType bound,
        @Nullable DataType scalar,
        boolean key,
        @Nullable Column settled,
        boolean computed) {
    /** Takes any value. */
    public static ColumnRule open(String column) {
        return new ColumnRule(column, null, null, null, false, null, false);
    }
}
