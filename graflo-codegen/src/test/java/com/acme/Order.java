package com.acme;

import io.graflo.runtime.Name;
import java.math.BigDecimal;
import java.util.List;

/** The input class that docs/declared-input.md shows. */
public record Order(long orderId, @Name("e-mail") String email, List<Line> lines) {
    public record Line(String sku, BigDecimal unitCost) {}
}
