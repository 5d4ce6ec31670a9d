package io.graflo.parquet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The functions of the test manifests. */
public final class Methods {
    private Methods() {}

    public record Country(String code, long people) {}

    public record Capital(String country, String city, long people) {}

    public record Report(List<Capital> large, Stream<Capital> small) {}

    /** Drops the rows that ask for it and marks the others; or throws, or gives null, if a row asks for that. */
    public static List<Map<String, Object>> clean(List<Map<String, Object>> rows) {
        rows.forEach(row -> row.put("clean", true));
        if (rows.stream().anyMatch(row -> "throw".equals(row.get("do")))) {
            throw new IllegalStateException("asked to");
        }
        return rows.stream().anyMatch(row -> "null".equals(row.get("do")))
                ? null
                : rows.stream().filter(row -> !"drop".equals(row.get("do"))).toList();
    }

    public static Stream<Capital> capitals(Stream<Country> countries, List<Map<String, Object>> cities) {
        Map<Object, Object> names = new HashMap<>();
        cities.forEach(city -> names.put(city.get("code"), city.get("name")));
        return countries.map(
                country -> new Capital(country.code(), (String) names.get(country.code()), country.people()));
    }

    public static Report report(List<Capital> capitals) {
        return new Report(
                capitals.stream().filter(capital -> capital.people() >= 10).toList(),
                capitals.stream().filter(capital -> 10 / capital.people() > 1));
    }
}
