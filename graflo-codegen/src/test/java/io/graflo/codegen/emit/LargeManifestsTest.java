package io.graflo.codegen.emit;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Data;
import io.graflo.codegen.testing.MethodSizes;
import io.graflo.codegen.testing.Output;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Drop;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.value.Digest;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Large manifests compile, give the right results, and have no method that HotSpot would leave interpreted. */
class LargeManifestsTest {
    private static final int[] WIDTHS = {100, 101, 254, 255, 2_000};
    private static final int STEPS = 2_000;
    private static final int TYPES = 300;
    private static Built built;

    @BeforeAll
    static void build() {
        Project project = new Project();
        for (int width : WIDTHS) {
            project.manifest(
                    "wide" + width,
                    manifest(
                            "{name: w, identity: [p0], properties: ["
                                    + join(width, "{name: p#, type: INT, description: Number #.}") + "]},"
                                    + "{name: all, properties: [" + join(width, "p#") + "]},"
                                    + "{name: hashed, hash_identity_properties: [" + join(width, "p#") + "]}",
                            "",
                            "{vertex: w}, {vertex: all}, {vertex: hashed}"));
        }
        String chain = IntStream.range(0, STEPS)
                .mapToObj(i -> "{call: {module: builtins, foo: sum, params: {start: " + i + "}, input: xs, output: f"
                        + i + "}}")
                .collect(Collectors.joining(", "));
        String last = "{name: v, identity: [f" + (STEPS - 1) + "]}";
        project.manifest("long", manifest(last, "", chain + ", {vertex: v}"));
        String again = join(STEPS, "{call: {module: operator, foo: add, input: [n, one], output: n}}");
        project.manifest(
                "nested",
                manifest("{name: v, identity: [n]}", "", "{key: items, pipeline: [" + again + ", {vertex: v}]}"));
        project.manifest(
                "dressed",
                manifest(
                        "{name: v, identity: [k], properties: [k, x]}",
                        "",
                        join(500, "{call: {input: c#, dress: {key: k, value: x}}}") + ", {vertex: v}"));
        project.manifest(
                "routed",
                manifest(
                        join(TYPES, "{name: t#, identity: [id]}"),
                        join(TYPES, "{source: t#, target: t0, relation: r}") + ", "
                                + join(TYPES, "{source: t1, target: t2, relation: r#}"),
                        "{type_field: a, from: {id: i}}, {type_field: b, from: {id: j}}, {source_role: a, target_role: b, relation_field: rel}"));
        project.manifest(
                "edge",
                manifest(
                        "{name: v, identity: [id]}",
                        "{source: v, target: v, properties: [" + join(200, "{name: p#, type: INT}") + "]}",
                        "{vertex: v}, {key: k, pipeline: [{vertex: v}]}"));
        project.manifest(
                "text",
                manifest(
                        "{name: v, identity: [id]}",
                        "",
                        "{call: {module: graflo.util.transform, foo: remove_prefix, input: id, params: {prefix: "
                                + "é".repeat(70_000) + "}}}, {vertex: v}"));
        built = project.build();
    }

    @AfterAll
    static void close() throws IOException {
        built.close();
    }

    @Test
    void everyMethodIsSmallEnoughToBeCompiled() {
        Map<String, Integer> sizes = MethodSizes.of(built);
        assertThat(Collections.max(sizes.values())).isGreaterThan(2_000);
        sizes.values().removeIf(size -> size < 8_000);
        assertThat(sizes).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 101, 254, 255, 2_000})
    void aWideVertexHasTypedAccessors(int width) throws ReflectiveOperationException {
        Map<String, Object> record = new HashMap<>();
        IntStream.range(0, width).forEach(i -> record.put("p" + i, i == 7 ? "seven" : String.valueOf(i)));
        Output output = cast("wide" + width, record);
        Vertex typed = output.vertices().get(0);
        assertThat(typed.getClass().getMethod("p" + (width - 1)).invoke(typed)).isEqualTo(width - 1L);
        assertThat(typed.propertyMap()).hasSize(width - 1);
        assertThat(output.failures()).singleElement().extracting(Failure::label).isEqualTo("w.p7");
        assertThat(output.vertices().get(1).keyMap()).isEqualTo(record);
        List<String> names = record.keySet().stream().sorted().toList();
        assertThat(output.vertices().get(2).keyMap())
                .containsEntry(
                        "id", Digest.of(names, names.stream().map(record::get).toArray()));
        assertThat(cast("wide" + width, record).vertices()).isEqualTo(output.vertices());
        assertThat(cast("wide" + width, Map.of("p0", "")).vertices()).isEmpty();
    }

    @Test
    void aLongPipelineRunsEveryStep() {
        Map<String, Object> record = Map.of("xs", List.of(1));
        assertThat(cast("long", record).vertexLines()).containsExactly("v{f1999=2000}");
        assertThat(built.manifest("long").resource("r").transform(record, failure -> {}))
                .hasSize(STEPS + 1)
                .containsEntry("f1000", 1001L);
    }

    @Test
    void aLongNestedPipelineChainsItsSteps() {
        assertThat(cast("nested", Data.record("{items: [{n: 0, one: 1}, {n: 1, one: 2}]}"))
                        .vertexLines())
                .containsExactly("v{n=2000}", "v{n=4001}");
    }

    @Test
    void manyDressPairsEachGiveAVertex() {
        assertThat(cast("dressed", Map.of("c0", 1, "c499", 2)).vertexLines())
                .containsExactly("v{k=c0, x=1}", "v{k=c499, x=2}");
    }

    @Test
    void twoRoutersOverManyTypesLinkDeclaredAndUndeclaredPairs() {
        for (String types : List.of("t299 t0 r false", "t1 t2 r299 false", "t1 t2 other true", "t5 t6 r true")) {
            String[] parts = types.split(" ", -1);
            Output output = cast("routed", Map.of("a", parts[0], "b", parts[1], "rel", parts[2], "i", 1, "j", 2));
            assertThat(output.edgeLines()).containsExactly(parts[0] + "[1] -" + parts[2] + "-> " + parts[1] + "[2]");
            assertThat(output.edges().get(0).edgeSchema().undeclared()).hasToString(parts[3]);
        }
        assertThat(cast("routed", Map.of("a", "none", "b", "t0", "j", 2)).drops())
                .containsExactly(new Drop(Drop.Cause.UNKNOWN_TYPE, "a", "\"none\""));
    }

    @Test
    void anEdgeHasUpTo200Properties() {
        assertThat(cast("edge", Data.record("{id: a, p0: '1', k: {id: b, p199: 2}}"))
                        .edgeLines())
                .containsExactly("v[a] -> v[b] {p0=1, p199=2}");
        String wider = manifest(
                "{name: v, identity: [id]}",
                "{source: v, target: v, properties: [" + join(201, "p#") + "]}",
                "{vertex: v}, {vertex: v}");
        assertThat(Project.of(wider).diagnostics()).contains("[too-large] edge v -> v has 201 properties");
    }

    @Test
    void aConstantCanBeLongerThanAClassFileAllows() {
        assertThat(cast("text", Map.of("id", "é".repeat(70_000) + "x")).vertexLines())
                .containsExactly("v{id=x}");
    }

    private static Output cast(String manifest, Map<String, ?> record) {
        return Output.of(built.manifest(manifest).resource("r"), record);
    }

    private static String join(int count, String pattern) {
        return IntStream.range(0, count)
                .mapToObj(i -> pattern.replace("#", String.valueOf(i)))
                .collect(Collectors.joining(", "));
    }

    private static String manifest(String vertices, String edges, String pipeline) {
        return "schema: {metadata: {name: m}, graph: {vertex_config: {vertices: [" + vertices
                + "]}, edge_config: {edges: [" + edges + "]}}}\nresources: [{name: r, pipeline: [" + pipeline + "]}]\n";
    }
}
