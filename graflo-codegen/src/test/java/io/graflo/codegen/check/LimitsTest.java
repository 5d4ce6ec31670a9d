package io.graflo.codegen.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.ManifestLimits;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
    static Stream<Arguments> limits() {
        return Stream.of(
                limit(
                        "vertex types",
                        ManifestLimits.VERTEX_TYPES,
                        n -> schema(items(n, i -> "{name: v" + i + ", identity: [id]}"), "")),
                limit(
                        "properties",
                        ManifestLimits.PROPERTIES,
                        n -> schema("{name: v, properties: [" + items(n, i -> "p" + i) + "]}", "")),
                limit(
                        "properties that an identity adds",
                        ManifestLimits.PROPERTIES,
                        n -> schema("{name: v, identity: [" + items(n, i -> "p" + i) + "]}", "")),
                limit(
                        "edge types",
                        ManifestLimits.ENTRIES,
                        n -> schema(
                                "{name: v, identity: [id]}",
                                items(n, i -> "{source: v, target: v, relation: r" + i + "}"))),
                limit(
                        "resources",
                        ManifestLimits.ENTRIES,
                        n -> "resources: [" + items(n, i -> "{name: r" + i + ", pipeline: []}") + "]"),
                limit(
                        "steps at all levels",
                        ManifestLimits.STEPS,
                        n -> pipeline("{key: k, pipeline: [" + items(n - 1, i -> "{vertex: v}") + "]}")),
                limit(
                        "descends",
                        ManifestLimits.DESCENDS,
                        n -> pipeline("{descend: {key: k, pipeline: [".repeat(n) + "{vertex: v}" + "]}}".repeat(n))),
                limit(
                        "constants",
                        ManifestLimits.CONSTANTS,
                        n -> pipeline("{call: {module: m, foo: f, input: a, params: {p: ["
                                + items(n - 2, Integer::toString) + "]}}}")),
                limit(
                        "guard values",
                        ManifestLimits.ENTRIES,
                        n -> pipeline("{rename: {a: b}, when: {field: f, in: [" + items(n, i -> "t" + i) + "]}}")),
                limit("depth", ManifestLimits.DEPTH, n -> metadata("a: " + "[".repeat(n - 2) + "]".repeat(n - 2))),
                limit(
                        "depth through an alias",
                        ManifestLimits.DEPTH,
                        n -> metadata("a: &a " + "[".repeat(50) + "]".repeat(50) + ", b: " + "[".repeat(n - 52) + "*a"
                                + "]".repeat(n - 52))),
                limit(
                        "aliased values",
                        ManifestLimits.ALIASED_VALUES / 1_000,
                        n -> metadata("a: &a [" + items(999, i -> "x") + "], b: [" + items(n, i -> "*a") + "]")),
                limit(
                        "aliased text",
                        ManifestLimits.ALIASED_TEXT / 10_000,
                        n -> metadata("a: &a " + "x".repeat(10_000) + ", b: [" + items(n, i -> "*a") + "]")),
                limit("line", ManifestLimits.LINE, n -> "resources: []\n#" + "x".repeat(n - 1)),
                limit(
                        "file",
                        ManifestLimits.FILE,
                        n -> ("resources: []\n" + ("#" + "x".repeat(998) + "\n").repeat(8_001)).substring(0, n)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("limits")
    void aManifestAtALimitPassesAndOneAboveItIsRefused(String name, int limit, IntFunction<String> manifest) {
        assertThat(Checked.of(manifest.apply(limit)).codes()).as(name).isSubsetOf(DiagnosticCode.ANNOTATION);
        assertThat(Checked.of(manifest.apply(limit + 1)).codes()).as(name).containsExactly(DiagnosticCode.TOO_LARGE);
    }

    private static Arguments limit(String name, int limit, IntFunction<String> manifest) {
        return Arguments.of(name, limit, manifest);
    }

    private static String items(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(",\n "));
    }

    private static String schema(String vertices, String edges) {
        return "schema: {metadata: {name: s}, graph: {vertex_config: {vertices: [" + vertices
                + "]}, edge_config: {edges: [" + edges + "]}}}";
    }

    private static String pipeline(String steps) {
        return "resources: [{name: r, pipeline: [" + steps + "]}]";
    }

    private static String metadata(String entries) {
        return "resources: []\nmetadata: {" + entries + "}";
    }
}
