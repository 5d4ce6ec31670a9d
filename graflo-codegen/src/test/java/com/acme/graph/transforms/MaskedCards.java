package com.acme.graph.transforms;

import java.util.List;
import java.util.Map;

/** Found by convention, for the invalid manifests. */
public final class MaskedCards {
    private MaskedCards() {}

    public static List<Map<String, Object>> transform(List<Map<String, Object>> rows) {
        rows.forEach(row -> row.remove("number"));
        return rows;
    }
}
