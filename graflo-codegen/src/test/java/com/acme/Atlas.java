package com.acme;

import java.util.List;
import java.util.stream.Stream;

/** Methods over tables, for the invalid manifests. */
public final class Atlas {
    private Atlas() {}

    public record Country(String code, long people) {}

    public record Capital(String code, String city) {}

    public record Halves(List<Country> north, List<Country> south) {}

    public static List<Capital> capitals() {
        return List.of(new Capital("PE", "Lima"));
    }

    public static Stream<Capital> join(Stream<Country> countries, List<Capital> capitals) {
        return countries.flatMap(
                country -> capitals.stream().filter(capital -> capital.code().equals(country.code())));
    }

    public static List<Country> largest(List<Country> countries) {
        return countries.stream()
                .filter(country -> country.people() > 100_000_000)
                .toList();
    }

    public static Halves split() {
        return new Halves(List.of(), List.of());
    }

    public static long count() {
        return capitals().size();
    }
}
