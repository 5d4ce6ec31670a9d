package com.acme.graph.transforms;

import com.acme.graph.example.OrdersRow;
import java.util.List;
import java.util.Locale;

public final class Orders {
    private Orders() {}

    public static List<OrdersRow> transform(List<OrdersRow> rows) {
        return rows.stream()
                .filter(row -> row.id() > 0)
                .map(row -> new OrdersRow(row.id(), row.class_().toUpperCase(Locale.ROOT), row.total(), row.tags(), row.raw()))
                .toList();
    }
}
