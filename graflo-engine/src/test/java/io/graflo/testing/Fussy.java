package io.graflo.testing;

import java.util.List;
import java.util.Map;

/** A batch function of the test manifests. */
public final class Fussy {
    private Fussy() {}

    /** Gives the rows back, unless one is marked as bad. */
    public static List<Map<String, Object>> check(List<Map<String, Object>> rows) {
        if (rows.stream().anyMatch(row -> row.containsKey("bad"))) {
            throw new IllegalStateException("a bad row");
        }
        return rows;
    }
}
