package io.graflo.testing;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The two outputs of a derived dataset. The second fails during an {@link Outage}. */
public record Halves(Stream<Map<String, Object>> even, Stream<Map<String, Object>> odd) {
    public static Halves of(List<Map<String, Object>> rows) {
        return new Halves(
                half(rows, 0),
                half(rows, 1).map(row -> Outage.pass(List.of(row)).get(0)));
    }

    private static Stream<Map<String, Object>> half(List<Map<String, Object>> rows, int rest) {
        return rows.stream().filter(row -> row.get("id") instanceof Long id && id % 2 == rest);
    }
}
