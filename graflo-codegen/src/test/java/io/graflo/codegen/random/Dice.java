package io.graflo.codegen.random;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;

/** Seeded choices, and the plain maps and lists that manifests and records are made of. */
final class Dice {
    private final Random random;

    Dice(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    /** One seed by default; {@code -Dgraflo.seeds=500} makes a long run. */
    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("graflo.seeds", 1));
    }

    static Map<String, Object> map(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }

    @SuppressWarnings("unchecked")
    static Map<String, Object> asMap(Object value) {
        return value instanceof Map<?, ?> map ? (Map<String, Object>) map : Map.of();
    }

    @SuppressWarnings("unchecked")
    static List<String> names(Object value) {
        return value == null ? List.of() : (List<String>) value;
    }

    static List<Map<String, Object>> maps(Object value) {
        return value == null
                ? List.of()
                : ((List<?>) value).stream().map(Dice::asMap).toList();
    }

    static String yaml(Object manifest) {
        DumperOptions options = new DumperOptions();
        options.setDereferenceAliases(true);
        options.setNonPrintableStyle(DumperOptions.NonPrintableStyle.ESCAPE);
        options.setWidth(200);
        return new Yaml(options).dump(manifest);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int odds) {
        return below(odds) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    String word(String choices) {
        return pick(List.of(choices.split(" ")));
    }

    /** That many different choices. */
    <T> List<T> some(int count, List<T> choices) {
        List<T> shuffled = new ArrayList<>(choices);
        Collections.shuffle(shuffled, random);
        return new ArrayList<>(shuffled.subList(0, Math.min(count, shuffled.size())));
    }

    <T> List<T> times(int count, Supplier<T> each) {
        return IntStream.range(0, count).mapToObj(i -> each.get()).collect(Collectors.toCollection(ArrayList::new));
    }

    /** Puts the entry into the map, once in so many times. */
    void maybe(int odds, Map<String, Object> map, String key, Supplier<Object> value) {
        if (oneIn(odds)) {
            map.put(key, value.get());
        }
    }
}
