package com.acme.graph.transforms;

import java.util.List;
import java.util.Map;

/** The build finds this class by the dataset's name, and makes it the last step. */
public final class Contacts {
    private Contacts() {}

    public static List<Map<String, Object>> transform(List<Map<String, Object>> rows) {
        rows.forEach(row -> row.put("domain", row.remove("email").toString().replaceFirst(".*@", "")));
        return rows.stream().filter(row -> !row.get("domain").equals("test.invalid")).toList();
    }
}
