package io.graflo.codegen.emit.input;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.bind.Zoo;
import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Data;
import io.graflo.codegen.testing.Output;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Failure;
import io.graflo.runtime.GraphSink;
import io.graflo.runtime.Resource;
import io.graflo.runtime.value.Values;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypedInputTest {
    private static final String MANIFEST = """
            schema:
              metadata: {name: shop}
              graph:
                vertex_config:
                  vertices:
                    - {name: basket, properties: [basket_id, day, tags], identity: [basket_id]}
                    - {name: article, properties: [sku, {name: unit_cost, type: DECIMAL}], identity: [sku]}
                edge_config:
                  edges: [{source: basket, target: article}]
            resources:
              - name: baskets
                input: shop.Basket
                pipeline: [{vertex: basket}, {key: entries, pipeline: [{vertex: article}]}]
              - name: history
                input: shop.Basket
                pipeline:
                  - call: {module: shop.Basket, foo: owner_name, input: owner, output: name}
                  - {key: earlier, pipeline: [{vertex: basket}]}
              - name: orders
                input:
                  - {name: basket_id, type: INT}
                  - {name: tags, type: LIST, item_type: STRING}
                  - {name: lines, type: LIST, fields: [sku, {name: unit_cost, type: DECIMAL}]}
                pipeline: [{vertex: basket}, {key: lines, pipeline: [{vertex: article}]}]
              - name: awkward
                input: [class, hashCode, 2nd, user_id, userId, '', '$L */ "', source, {name: string, fields: [wait]}]
                pipeline: [{rename: {class: kind}}]
            """;

    private static final int[] WIDTHS = {250, 251, 2_000};

    private static Built built;
    private static Object basket;

    @BeforeAll
    static void build(@TempDir Path root) throws ReflectiveOperationException {
        String wide = IntStream.of(WIDTHS)
                .mapToObj(width -> "  - {name: w" + width + ", pipeline: [{rename: {f0: first}}], input: "
                        + IntStream.range(0, width).mapToObj(i -> "f" + i).toList() + "}\n")
                .collect(Collectors.joining());
        built = Zoo.project(root, MANIFEST + wide).build();
        basket = built.loadClass("shop.Samples").getMethod("basket").invoke(null);
    }

    @Test
    void castsAUsersRecordThroughItsAccessors() throws ReflectiveOperationException {
        Output output = cast("baskets", basket);

        assertThat(output.vertexLines())
                .containsExactlyInAnyOrder(
                        "basket{basket_id=7, day=MONDAY, tags=[gift]}",
                        "article{sku=a, unit_cost=1.5}",
                        "article{sku=b, unit_cost=2.0}");
        assertThat(output.edgeLines()).containsExactly("basket[7] -> article[a]", "basket[7] -> article[b]");
    }

    @Test
    void descendsIntoARecordThatHoldsItsOwnClass() throws ReflectiveOperationException {
        assertThat(cast("history", basket).vertexLines()).containsExactly("basket{basket_id=6}");
    }

    @Test
    void showsNestedBeansAsMapsAndPassesThemToFunctionsAsTheyAre() throws ReflectiveOperationException {
        assertThat(transform("history", basket))
                .containsAllEntriesOf(Data.record("""
                        {name: Ada King, e-mail: ada@example.org, grade: A, note: ring,
                         entries: [{sku: a, unitCost: 1.5}, null, {sku: b, unitCost: 2.0}]}"""))
                .containsEntry(
                        "owner",
                        Values.normalize(
                                Data.record("{URL: null, active: true, age: 40, fullName: Ada King, site: example}")));
    }

    @Test
    void generatesTypedRecordsForAListOfFields() throws ReflectiveOperationException {
        Object line = create("OrdersInput$LinesInput", "a", new BigDecimal("1.50"));
        Object order = create("OrdersInput", 7L, List.of("gift"), List.of(line));

        assertThat(built.source("OrdersInput"))
                .containsIgnoringWhitespaces(
                        "record OrdersInput(Long basketId, List<String> tags, List<OrdersInput.LinesInput> lines)");
        assertThat(cast("orders", order).vertexLines())
                .containsExactlyInAnyOrder("basket{basket_id=7, tags=[gift]}", "article{sku=a, unit_cost=1.50}");
    }

    @Test
    void keepsNamesThatJavaCannotSpell() throws ReflectiveOperationException {
        Object record =
                create("AwkwardInput", "a", "b", "c", "d", "e", "f", "g", "h", create("AwkwardInput$StringInput", "i"));

        assertThat(transform("awkward", record))
                .isEqualTo(
                        Data.record(
                                "{kind: a, hashCode: b, 2nd: c, user_id: d, userId: e, '': f, '$L */ \"': g, source: h, string: {wait: i}}"));
    }

    @Test
    void generatesARecordFor250Fields() throws ReflectiveOperationException {
        Object record = create(
                "W250Input", IntStream.range(0, 250).mapToObj(i -> "v" + i).toArray());

        assertThat(transform("w250", record))
                .hasSize(250)
                .containsEntry("first", "v0")
                .containsEntry("f249", "v249");
    }

    @ParameterizedTest
    @ValueSource(ints = {251, 2_000})
    void generatesAClassWithSettersForMore(int width) throws ReflectiveOperationException {
        Object record = create("W" + width + "Input");
        String last = "f" + (width - 1);
        record.getClass().getMethod(last, Object.class).invoke(record, "v");

        assertThat(transform("w" + width, record)).hasSize(width).containsEntry(last, "v");
    }

    private static Object create(String simpleName, Object... components) throws ReflectiveOperationException {
        return built.loadClass(Project.PACKAGE + ".example." + simpleName)
                .getConstructors()[0]
                .newInstance(components);
    }

    private static Output cast(String name, Object record) throws ReflectiveOperationException {
        Output output = new Output();
        Resource resource = built.manifest().resource(name);
        resource.getClass()
                .getMethod("cast", record.getClass(), GraphSink.class)
                .invoke(resource, record, output);
        assertThat(output.failures()).isEmpty();
        return output;
    }

    private static Map<String, Object> transform(String name, Object record) throws ReflectiveOperationException {
        List<Failure> failures = new ArrayList<>();
        Consumer<Failure> consumer = failures::add;
        Resource resource = built.manifest().resource(name);
        Map<?, ?> view = (Map<?, ?>) resource.getClass()
                .getMethod("transform", Object.class, Consumer.class)
                .invoke(resource, record, consumer);
        assertThat(failures).isEmpty();
        Map<String, Object> fields = new HashMap<>();
        view.forEach((key, value) -> fields.put((String) key, value));
        return fields;
    }
}
