package io.graflo.codegen.emit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Data;
import io.graflo.codegen.testing.Output;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Drop;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Graph;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.Resource;
import io.graflo.runtime.input.NeededField;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What generated resources promise beyond the vertices and edges themselves. */
class CastTest {
    private static final String MANIFEST = """
            schema:
              metadata: {name: shop}
              graph:
                vertex_config:
                  vertices:
                    - {name: order, identity: [ref], properties: [ref, note]}
                    - {name: part, identity: [sku], properties: [sku, {name: grams, type: INT}], secondary_identities: [ean]}
                    - {name: tag, identity: [word]}
                edge_config:
                  edges:
                    - {source: order, target: part, properties: [{name: count, type: INT}], identities: [[source, target, kind]]}
                    - {source: part, target: tag}
            ingestion_model:
              edges_on_duplicate: upsert
              resources:
                - name: orders
                  pipeline:
                    - vertex: order
                    - key: lines
                      pipeline:
                        - call: {module: builtins, foo: float, input: price}
                        - {vertex: part, from: {grams: weight}}
                    - {source: order, target: part, relation_field: kind}
                - name: tagged
                  pipeline:
                    - {key: parts, pipeline: [{vertex: part}]}
                    - {key: tags, pipeline: [{vertex: tag}]}
                    - {source: part, target: tag}
                - name: scans
                  pipeline:
                    - vertex: order
                    - {vertex: part, lookup_only: true}
                    - {source: order, target: part, target_match: secondary, on_ambiguous: first}
                - {name: parts, pipeline: [{vertex: part}]}
                - name: declared
                  input: [ref, {name: a, type: INT}, {name: b, type: INT}]
                  pipeline:
                    - call: {module: operator, foo: add, input: [a, b], output: note}
                    - vertex: order
                - name: keyed
                  pipeline:
                    - call: {module: graflo.util.transform, foo: camel_to_snake, target: keys}
                    - {vertex: order, from: {ref: order_ref}}
            """;
    private static Built built;
    private static Resource orders;

    @BeforeAll
    static void build() {
        built = Project.of(MANIFEST).build();
        orders = built.resource();
    }

    @Test
    void aFailureNamesResourceStepPlaceFieldValueAndCause() {
        Output output = Output.of(orders, "{ref: O1, lines: [{sku: a}, {sku: b, price: x, weight: 2.5, count: many}]}");
        assertThat(output.failures())
                .extracting(Failure::toString)
                .satisfiesExactly(
                        call -> assertThat(call)
                                .startsWith(
                                        "resource 'orders', step 1 in lines (builtins.float), at $.lines[1]: field 'price' = \"x\": "),
                        vertex -> assertThat(vertex)
                                .startsWith(
                                        "resource 'orders', step 2 in lines (part.grams), at $.lines[1]: field 'weight' = 2.5: "),
                        edge -> assertThat(edge)
                                .startsWith(
                                        "resource 'orders', step 3 (order -> part.count), at $.lines[1]: field 'count' = \"many\": "));
        assertThat(output.failures()).allSatisfy(failure -> {
            assertThat(failure.path()).containsExactly("lines", 1);
            assertThat(failure.cause()).isNotBlank();
        });
    }

    @Test
    void aRecordThatIsRejectedLateReachesNoSink() {
        for (String line : List.of("{sku: b, kind: 5}", "{sku: [b]}")) {
            Output output = new Output();
            assertThatThrownBy(() ->
                            orders.cast(Data.record("{ref: O1, lines: [{sku: a, price: x}, " + line + "]}"), output))
                    .isInstanceOfSatisfying(
                            RecordRejectedException.class,
                            rejection -> assertThat(rejection.getStackTrace()).isEmpty());
            assertThat(output).isEqualTo(new Output());
        }
    }

    @Test
    void aListOf100000ItemsIsOrdinary() {
        Output output = Output.of(orders, Map.of("ref", "O1", "lines", items("sku", 100_000)));
        assertThat(output.vertices()).hasSize(100_001);
        assertThat(output.edges()).hasSize(100_000);
        Resource tagged = built.manifest().resource("tagged");
        assertThat(Output.of(tagged, Map.of("parts", items("sku", 100_000), "tags", items("other", 100_000)))
                        .edges())
                .isEmpty();
    }

    @Test
    void aStepGivesAtMostAMillionEdges() {
        Resource tagged = built.manifest().resource("tagged");
        assertThat(Output.of(tagged, Map.of("parts", items("sku", 1_000), "tags", items("word", 1_000)))
                        .edges())
                .hasSize(1_000_000);
        Output output = new Output();
        assertThatThrownBy(() ->
                        tagged.cast(Map.of("parts", items("sku", 100_000), "tags", items("word", 100_000)), output))
                .hasMessageContaining("step 3 (part -> tag): the record gives more than 1000000 edges");
        assertThat(output).isEqualTo(new Output());
    }

    @Test
    void aDeclaredTypeConvertsAFieldBeforeAnyStep() {
        Resource declared = built.manifest().resource("declared");
        assertThat(Output.of(declared, "{ref: O1, a: '1', b: '2'}").vertexLines())
                .containsExactly("order{ref=O1, note=3}");
        assertThat(Output.of(declared, "{ref: O1, a: one, b: '2'}").failures())
                .first()
                .extracting(Failure::kind, Failure::fields)
                .containsExactly(Failure.Kind.CONVERSION, List.of("a"));
    }

    @Test
    void aKeyTransformFollowsChangingShapesOnManyThreads() {
        Resource keyed = built.manifest().resource("keyed");
        IntStream.range(0, 20_000).parallel().forEach(i -> {
            Map<String, Object> record = new LinkedHashMap<>();
            record.put("extra" + i % 3_000, "x");
            record.put(i % 2 == 0 ? "orderRef" : "OrderRef", i);
            assertThat(Output.of(keyed, record).vertexLines()).containsExactly("order{ref=" + i + "}");
        });
        assertThat(keyed.input().nameOf("orderRef")).isEqualTo("order_ref");
        assertThat(keyed.input().read("otherColumn")).isNull();
        assertThat(keyed.input().needs()).contains(new NeededField(List.of("order_ref"), "order.ref"));
    }

    @Test
    void aFileNeedsTheIdentityThatFindsItsVertex() {
        assertThat(built.manifest().resource("parts").input().needs())
                .contains(new NeededField(List.of("sku"), "part.sku"));
        assertThat(built.manifest().resource("scans").input().needs())
                .contains(new NeededField(List.of("ean"), "part.ean"))
                .noneMatch(need -> need.anyOf().contains("sku"));
    }

    @Test
    void theGraphMergesByIdentityAndNeverForgetsAValue() {
        Graph graph = new Graph(built.manifest())
                .load(
                        orders,
                        records(
                                "{ref: O1, note: rush, kind: null, lines: [{sku: a, weight: 5, count: 1}]}",
                                "{ref: [broken]}",
                                "{ref: O1, note: '', lines: [{sku: a, ean: 42, count: 2}, {}]}"));
        Output merged = new Output(graph.vertices(), graph.edges(), graph.failures(), List.of());
        assertThat(merged.vertexLines()).containsExactly("part{sku=a, grams=5, ean=42}", "order{ref=O1, note=rush}");
        assertThat(merged.edgeLines()).containsExactly("order[O1] -> part[a] {count=2}");
        assertThat(graph.edges().get(0).targetVertex())
                .isEqualTo(graph.vertices().get(0));
        assertThat(graph.vertices(graph.vertices().get(1).getClass())).hasSize(1);
        assertThat(graph.failures()).singleElement().extracting(Failure::kind).isEqualTo(Failure.Kind.DOCUMENT);
        assertThat(graph.drops()).isEqualTo(Map.of(new Drop(Drop.Cause.EMPTY_IDENTITY, "part"), 1L));
    }

    @Test
    void theGraphKeepsWhatAListHeldWhenItArrived() {
        List<String> notes = new ArrayList<>(List.of("rush"));
        Graph graph = new Graph(built.manifest()).load(orders, List.of(Map.of("ref", "O1", "note", notes)));

        notes.add("later");

        assertThat(graph.vertices().get(0).propertyMap()).containsEntry("note", List.of("rush"));
    }

    @Test
    void theGraphFindsAnEndByItsSecondaryIdentity() {
        Graph graph = new Graph(built.manifest())
                .load(built.manifest().resource("scans"), records("{ref: O2, ean: 42}", "{ref: O3, ean: 7}"))
                .load(orders, records("{lines: [{sku: b, ean: 42}, {sku: a, ean: 42}]}"));
        assertThat(graph.edges()).singleElement().satisfies(edge -> {
            assertThat(edge.sourceKeyMap()).isEqualTo(Map.of("ref", "O2"));
            assertThat(edge.targetVertex().keyMap()).isEqualTo(Map.of("sku", "a"));
        });
    }

    @Test
    void resourcesAndTheirResultsAreSerializable() throws IOException, ClassNotFoundException {
        List<Object> objects = List.of(
                built.manifest(),
                orders,
                Output.of(orders, "{ref: O1, lines: {sku: a}}").edges());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(objects);
        }
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())) {
            @Override
            protected Class<?> resolveClass(ObjectStreamClass type) throws ClassNotFoundException {
                return Class.forName(type.getName(), false, built);
            }
        }) {
            assertThat(in.readObject()).isEqualTo(objects);
        }
    }

    private static List<Map<String, Object>> records(String... texts) {
        return Stream.of(texts).map(Data::record).toList();
    }

    private static List<Map<String, Integer>> items(String field, int count) {
        return IntStream.range(0, count).mapToObj(i -> Map.of(field, i)).toList();
    }
}
