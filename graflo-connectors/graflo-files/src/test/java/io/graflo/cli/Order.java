package io.graflo.cli;

import java.time.LocalDate;
import java.util.List;

/** The declared input of the manifest {@code sales}. */
public record Order(String email, String name, LocalDate day, List<Line> lines) {
    /** A line can refer back to its order, as entities do. */
    public static final class Line {
        public final long sku;
        public Order order;

        public Line(long sku) {
            this.sku = sku;
        }
    }
}
