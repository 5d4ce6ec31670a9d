package io.graflo.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Data;
import io.graflo.codegen.testing.Output;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.Resource;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs every conformance case as generated, compiled and executed Java. */
class ConformanceTest {
    private static final Pattern RANDOM_UUID =
            Pattern.compile("[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}");

    @TestFactory
    Stream<DynamicTest> validManifestsGiveTheExpectedResults() {
        Map<String, Map<String, Object>> cases =
                load("transforms", "functions", "graph-flat", "graph-nested", "corners", "paths", "identities");
        Project project = new Project();
        cases.forEach((name, each) -> project.manifest(name, (String) each.get("manifest")));
        Built built = project.build();
        return cases.entrySet().stream()
                .map(each -> dynamicTest(each.getKey(), () -> {
                    Resource resource = built.manifest(each.getKey())
                            .resource((String) each.getValue().get("resource"));
                    maps(each.getValue().get("records")).forEach(record -> check(each.getKey(), resource, record));
                }));
    }

    @TestFactory
    Stream<DynamicTest> invalidManifestsGiveOneErrorAtTheRightLine() {
        Map<String, Map<String, Object>> cases = load("invalid-transforms", "invalid-graph", "invalid-corners");
        Project project = new Project();
        cases.forEach((name, each) -> project.manifest(name, (String) each.get("manifest")));
        List<Diagnostic> all = project.generate().diagnostics();
        return cases.entrySet().stream()
                .map(each -> dynamicTest(each.getKey(), () -> {
                    Map<String, Object> expected = map(each.getValue().get("error"));
                    List<Diagnostic> errors = all.stream()
                            .filter(found -> found.isError()
                                    && found.span().file().stem().equals(each.getKey()))
                            .toList();
                    List<?> lines = expected.get("line") instanceof List<?> any ? any : List.of(expected.get("line"));
                    assertThat(errors)
                            .as("%s%n%s", each.getKey(), Project.render(errors))
                            .singleElement()
                            .satisfies(error -> {
                                assertThat(error.span().line()).isIn(lines);
                                ((List<?>) expected.get("mentions"))
                                        .forEach(word ->
                                                assertThat(error.message()).contains((String) word));
                            });
                }));
    }

    private static void check(String name, Resource resource, Map<String, Object> expected) {
        Map<String, Object> record = map(expected.get("in"));
        String before = record.toString();
        String where = name + " on " + before;
        Output output = new Output();
        if (expected.containsKey("rejected")) {
            assertThatThrownBy(() -> resource.cast(record, output), where).isInstanceOf(RecordRejectedException.class);
            assertThat(output).as(where).isEqualTo(new Output());
            return;
        }
        resource.cast(record, output);
        int failures = (Integer) expected.getOrDefault("failures", 0);
        assertThat(output.failures()).as(where).hasSize(failures);
        if (expected.containsKey("view")) {
            List<Failure> seen = new ArrayList<>();
            assertThat(resource.transform(record, seen::add))
                    .as(where)
                    .isEqualTo(Values.normalize(expected.get("view")));
            assertThat(seen).as(where).hasSize(failures);
        }
        if (expected.containsKey("vertices")) {
            same(where, output.vertices().stream().map(ConformanceTest::describe), expected.get("vertices"));
        }
        if (expected.containsKey("edges")) {
            same(where, output.edges().stream().map(ConformanceTest::describe), expected.get("edges"));
        }
        assertThat(record).as(where).hasToString(before);
    }

    private static void same(String where, Stream<Map<String, Object>> actual, Object expected) {
        boolean random = expected.toString().contains("<uuid>");
        Set<Object> wanted = maps(expected).stream()
                .map(each -> plain(Values.normalize(each), 2, false, ""))
                .collect(Collectors.toSet());
        assertThat(actual.map(each -> plain(each, 2, random, expected.toString()))
                        .collect(Collectors.toSet()))
                .as(where)
                .isEqualTo(wanted);
    }

    private static Map<String, Object> describe(Vertex vertex) {
        return Map.of("type", vertex.vertexType(), "properties", vertex.propertyMap());
    }

    private static Map<String, Object> describe(Edge edge) {
        return Values.mapOf(
                "relation", edge.relationName(),
                "source", Map.of("type", edge.sourceVertex().vertexType(), "key", edge.sourceKeyMap()),
                "target", Map.of("type", edge.targetVertex().vertexType(), "key", edge.targetKeyMap()),
                "properties", edge.propertyMap());
    }

    /** The value as the cases write it: typed values as text, and no null property down to that depth. */
    private static Object plain(Object value, int depth, boolean random, String expected) {
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new HashMap<>();
            map.forEach((key, inner) -> {
                if (inner != null || depth <= 0) {
                    copy.put(key, plain(inner, key.equals("key") ? depth : depth - 1, random, expected));
                }
            });
            return copy;
        } else if (value instanceof List<?> list) {
            return list.stream().map(item -> plain(item, 0, random, expected)).toList();
        }
        Object text = value == null
                        || value instanceof Boolean
                        || value instanceof Long
                        || value instanceof Double
                        || value instanceof BigInteger
                ? value
                : Convert.toText(value);
        return random && text instanceof String id && RANDOM_UUID.matcher(id).matches() && !expected.contains(id)
                ? "<uuid>"
                : text;
    }

    private static Map<String, Map<String, Object>> load(String... files) {
        Map<String, Map<String, Object>> cases = new LinkedHashMap<>();
        for (String file : files) {
            Data.cases(file).forEach(each -> cases.put("c" + cases.size() + "-" + each.get("name"), each));
        }
        return cases;
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Object> map(Object value) {
        return (Map<String, Object>) value;
    }

    private static List<Map<String, Object>> maps(Object value) {
        return ((List<?>) value).stream().map(ConformanceTest::map).toList();
    }
}
