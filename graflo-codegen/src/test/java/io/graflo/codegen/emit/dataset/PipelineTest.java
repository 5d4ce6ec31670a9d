package io.graflo.codegen.emit.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.codegen.diagnostic.ManifestLimits;
import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Data;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.Failure;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.NameClashException;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.dataset.Upstream;
import io.graflo.runtime.dataset.Write;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.NeededField;
import io.graflo.runtime.input.Projection;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class PipelineTest {
    private static String manifest;
    private static Built built;

    @BeforeAll
    static void build() throws IOException {
        manifest = Files.readString(Path.of("src/test/resources/datasets/pipelines.yaml"));
        built = Project.of(manifest).build();
    }

    private static Pipeline pipeline(String name) {
        return (Pipeline) Ran.dataset(built, name);
    }

    private static Ran run(String name, String... records) throws Exception {
        return Ran.of(pipeline(name), Ran.records(records));
    }

    @Test
    void stepsRunInWrittenOrder() throws Exception {
        Ran ran = run(
                "order_taxes",
                "{type: order, id: 1, updated_at: t1, notes: n, tax_lines: [{title: VAT, rate: '0.2', by: {city: Lima}, codes: [1]}, null]}",
                "{type: refund, id: 2, tax_lines: [{title: VAT}]}",
                "{type: order, id: 3, tax_lines: [{title: GST, rate: high}]}");
        ran.hasRows(
                "{title: VAT, rate: 0.2, by__city: Lima, codes: [1], order_id: 1, updated_at: t1}",
                "{title: GST, rate: null, order_id: 3, updated_at: null}");
        assertThat(ran.failures()).singleElement().satisfies(failure -> {
            assertThat(failure.step()).isEqualTo("step 5");
            assertThat(failure.values()).containsExactly("high");
        });
        assertThat(ran.trace().unmatched(pipeline("order_taxes"))).containsExactly("$.customer.phone");
        assertThat(ran.trace().sources()).containsEntry("by__city", "$.by.city");
    }

    @Test
    void aDatasetDescribesItself() {
        Pipeline taxes = pipeline("order_taxes");
        assertThat(taxes.connector()).isEqualTo("shop");
        assertThat(taxes.outputs())
                .containsExactly(new Output(
                        "order_taxes",
                        "taxes",
                        "Tax lines */ of <orders>.",
                        List.of("finance"),
                        Columns.LEARNED,
                        new Write(
                                Write.Mode.UPSERT,
                                List.of("order_id", "title"),
                                List.of("order_id"),
                                "updated_at",
                                false)));
        assertThat(pipeline("sliced").connector()).isNull();
        assertThat(pipeline("sliced").inputs()).containsExactly(new Upstream("order_taxes", false, Duration.ZERO));
        assertThat(built.manifest().datasets()).extracting(Dataset::name).startsWith("order_taxes", "sliced");
        assertThat(built.manifest().resource("taxes").from()).isEqualTo("order_taxes");
        assertThat(built.manifest().bindings().connectors().get(1).origin())
                .isEqualTo(new Origin.Singer(List.of("tap-shop", "-v", "-v"), "shop.json", null, "orders"));
        assertThat(pipeline("plain").stages()).isEmpty();
        assertThat(pipeline("plain").format().charset()).isEqualTo(StandardCharsets.ISO_8859_1);
    }

    @Test
    void aSliceIsAStageBetweenRunsOfSteps() {
        List<Stage> stages = pipeline("sliced").stages();
        assertThat(stages).hasSize(3).first().isEqualTo(new Stage.Slice(1, -1));
        assertThat(stages.get(2)).isEqualTo(new Stage.Slice(-2, Long.MAX_VALUE));
    }

    @Test
    void aPluckLeavesTheRestOfARecordUnread() {
        Input input = pipeline("order_taxes").input();
        assertThat(input.read("shipping")).isNull();
        assertThat(input.read("tax_lines")).isEqualTo(Projection.WHOLE);
        assertThat(input.read("customer")).isEqualTo(Projection.of(List.of("phone")));
        assertThat(input.needs())
                .flatExtracting(NeededField::anyOf)
                .containsExactly("type", "tax_lines", "id", "updated_at");
        assertThat(pipeline("flat").input().read("anything")).isEqualTo(Projection.WHOLE);
    }

    @Test
    void plucksChainAndGiveTheParentKeyWithoutARow() throws Exception {
        Ran ran = run(
                "line_taxes",
                "{id: '7', lines: [{id: a, taxes: [{rate: 1}, {rate: 2}]}, {id: b, taxes: {rate: 3}}]}",
                "{id: '8', lines: []}",
                "{id: '9', lines: [{id: c, taxes: [{rate: 0}]}]}",
                "{lines: []}");
        ran.hasRows(
                "{rate: 1, line: a, Order_ID: 7}",
                "{rate: 2, line: a, Order_ID: 7}",
                "{rate: 3, line: b, Order_ID: 7}");
        assertThat(ran.parents().stream().distinct().toList())
                .containsExactly(Map.of("order_id", 7L), Map.of("order_id", 8L), Map.of("order_id", 9L));
    }

    @Test
    void everyFormOfPathIsFollowed() throws Exception {
        run(
                        "paths",
                        "{'a b': {x: {tags: [p, [q]]}, y: {tags: [{first: own}]}, z: 5}, list: [{n: 1}, {}, {n: null}, {n: 4}], \"it's\": 6}")
                .hasRows(
                        "{value: p, first: 1, all: [1, null, 4], quoted: 6, absent: null}",
                        "{value: [q], first: 1, all: [1, null, 4], quoted: 6, absent: null}",
                        "{first: 1, all: [1, null, 4], quoted: 6, absent: null}");
    }

    @Test
    void excludeDropsFieldsAndPathsAndLeavesTheRecordAlone() throws Exception {
        String text =
                "{a.b: 1, keep: 2, list: [0, 1, 2], lines: [{cost: 1, n: 2}, 3], user: {pin: 1, name: x}, old: {pin: 2}, gone: {in: 1}}";
        List<Map<String, ?>> records = Ran.records(text);
        Ran ran = Ran.of(pipeline("excluded"), records);
        ran.hasRows("{keep: 2, list: [2], lines: [{n: 2}, 3], user: {name: x}, old: {}}");
        assertThat(ran.trace().unmatched(pipeline("excluded"))).containsExactly("never");
        assertThat(records).isEqualTo(Ran.records(text));
    }

    @Test
    void whatALateStepExcludesIsTracedBackIntoTheRecord() throws Exception {
        String record =
                "{id: 1, buyer: {mail: m, name: n}, cards: [{holder: {ssn: x1, age: old}, holder__ssn: x2, kind: k}]}";
        assertThat(pipeline("late").redact(0, Data.record(record)))
                .isEqualTo(Ran.normal(Ran.records("{id: 1, buyer: {name: n}, cards: [{holder: {age: old}, kind: k}]}"))
                        .get(0));
        Ran ran = run("late", "{cards: [{holder: {ssn: x1, age: old}}]}");
        assertThat(ran.failures()).hasSize(2);
        assertThat(ran.failures().toString()).contains("\"old\"").doesNotContain("x1");
        assertThat(run("strict", "{pin: x1}").failures()).singleElement().satisfies(failure -> {
            assertThat(failure.kind()).isEqualTo(Failure.Kind.DOCUMENT);
            assertThat(failure.toString()).contains("'pin'").doesNotContain("x1");
        });
    }

    @Test
    void namesThatFlattenIntoOneStopTheRunEvenFromTwoRows() throws Exception {
        run("flat", "{a: {b: {c: 1}, l: [{d: 2}]}, e: {}, f: null}", "{f: {g: 1}}")
                .hasRows("{a.b.c: 1, a.l: [{d: 2}], f: null}", "{f.g: 1}");
        assertThatThrownBy(() -> run("flat", "{a: {b: 1}}", "{a.b: 2}"))
                .isInstanceOf(NameClashException.class)
                .hasMessageStartingWith("$.a.b and $['a.b'] both become the column 'a.b'");
        run("flat", "{a.b: 2}").hasRows("{a.b: 2}");
    }

    @Test
    void flattenRefusesAMapWhoseKeysAreData() {
        Map<String, Object> byId = new HashMap<>();
        IntStream.range(0, 100_000).forEach(id -> byId.put("k" + id, id));
        assertThatThrownBy(() -> Ran.of(pipeline("flat"), List.of(Map.of("ids", byId))))
                .isInstanceOf(NameClashException.class)
                .hasMessageContaining("more than 100,000 names");
    }

    @Test
    void eachDressPairIsARow() throws Exception {
        run("dressed", "{out: 1, low: 2, pair: 3}", "{out: 4}")
                .hasRows(
                        "{row: 1, low: 2, pair: 3, metric: low, amount: 2}",
                        "{row: 1, low: 2, pair: 3, metric: pair, amount: 3}",
                        "{row: 4}");
    }

    @Test
    void aFilterComparesTextWithTextAndWithTimes() throws Exception {
        List<Map<String, ?>> records = List.of(
                Map.of("id", 1, "day", "2031-05-02", "total", "12.5"),
                Map.of("id", 2, "day", LocalDate.of(2031, 5, 1), "total", 11),
                Map.of("id", 3, "day", LocalDateTime.of(2031, 4, 30, 23, 0), "total", 11),
                Map.of("id", 4, "day", Instant.parse("2031-06-01T00:00:00Z"), "total", 10),
                Map.of("id", 5, "total", 11));
        assertThat(Ran.of(pipeline("filtered"), records).rows())
                .extracting(row -> (Object) row.get("id"))
                .containsExactly(1L, 2L);
    }

    @Test
    void ignoreNamesAPathOrWhatItWasFlattenedInto() throws Exception {
        run("ignoring", "{id: 1, Debug: 2, user: {geo: {lat: 1}, name: x, geography: y, cards: [{pin: 1, kind: k}]}}")
                .hasRows("{id: 1, user__name: x, user__geography: y, user__cards: [{kind: k}]}");
    }

    @Test
    void aDatasetStaysOneInstanceThroughSerialization() throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(pipeline("order_taxes"));
        }
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())) {
            @Override
            protected Class<?> resolveClass(ObjectStreamClass type) throws ClassNotFoundException {
                return built.loadClass(type.getName());
            }
        }) {
            assertThat(in.readObject()).isSameAs(pipeline("order_taxes"));
        }
    }

    @Test
    void theDigestFollowsTheDefinitionAndItsConnectorButNotTheLayout() {
        String digest = pipeline("order_taxes").digest();
        assertThat(sourceOf("# A comment.\n" + manifest.replace("flatten: {}", "flatten:   {sep: __}")))
                .contains(digest);
        assertThat(sourceOf(manifest.replace("in: [order]", "in: [sale]"))).doesNotContain(digest);
        assertThat(sourceOf(manifest.replace("sub_path: data", "sub_path: other")))
                .doesNotContain(digest);
    }

    @Test
    void aPipelineAtEveryLimitCompilesAndOnePastItIsRefused() throws Exception {
        String paths = IntStream.range(1, ManifestLimits.ROW_PATHS)
                .mapToObj(i -> "$.a.k" + i)
                .collect(Collectors.joining(", "));
        String steps = "      - filter: {field: b, cmp_operator: IS_NULL}\n".repeat(ManifestLimits.ROW_STEPS - 3);
        String largest = """
                bindings: {connectors: [{name: files}]}
                datasets:
                  - name: large
                    from: files
                    pipeline:
                      - exclude: [%s, $%s]
                      - flatten: {}
                      - exclude: %s
                """.formatted(paths, ".d".repeat(ManifestLimits.DESCENDS), "x__".repeat(100)) + steps;
        Ran.of((Pipeline) Ran.dataset(Project.of(largest).build(), "large"), Ran.records("{a: {k0: 0, k199: 1}}"))
                .hasRows("{a__k0: 0}");
        assertThat(Project.of(largest + "      - flatten: {}\n").diagnostics()).contains("more than 500 entries");
        assertThat(Project.of(largest.replace("[$.a", "[z, $.a")).diagnostics()).contains("more than 200 entries");
        assertThat(Project.of(largest.replace("$.d", "$.d.d")).diagnostics()).contains("more than 20 parts");
    }

    private static String sourceOf(String text) {
        return Project.of(text).generate().sources().stream()
                .filter(file -> file.path().endsWith("/OrderTaxesDataset.java"))
                .findFirst()
                .orElseThrow()
                .content();
    }
}
