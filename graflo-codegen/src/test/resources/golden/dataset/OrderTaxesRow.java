// Generated from dataset.yaml. Edit the manifest, not this file.
package com.acme.graph.dataset;

import io.graflo.runtime.Generated;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.value.Values;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/**
 * A row of the dataset {@code order_taxes}. An absent value is null.
 *
 * @param orderId the property {@code order_id}
 * @param title the property {@code title}
 * @param rate the property {@code rate}
 */
@Generated
@NullMarked
public record OrderTaxesRow(@Nullable Long orderId, @Nullable String title,
        @Nullable BigDecimal rate) implements Serializable {
    /**
     * The row that a map's values convert to. Its other entries are left out.
     *
     * @throws RecordRejectedException if a value does not convert
     */
    public static OrderTaxesRow from(Map<String, ?> row) {
        return new OrderTaxesRow(
                (Long) Columns.value("order_taxes", row, "order_id", PropertyType.INT, null),
                (String) Columns.value("order_taxes", row, "title", PropertyType.STRING, null),
                (BigDecimal) Columns.value("order_taxes", row, "rate", PropertyType.DECIMAL, null));
    }

    /** {@return the values under their columns' names, null ones included} */
    public Map<String, @Nullable Object> toMap() {
        return Values.mapOf(
                "order_id", orderId,
                "title", title,
                "rate", rate);
    }
}
