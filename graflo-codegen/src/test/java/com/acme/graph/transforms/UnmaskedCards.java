package com.acme.graph.transforms;

import java.util.List;
import java.util.Map;

/** Misspells its method, for the invalid manifests. */
public final class UnmaskedCards {
    private UnmaskedCards() {}

    public static List<Map<String, Object>> transfrom(List<Map<String, Object>> rows) {
        return MaskedCards.transform(rows);
    }
}
