package io.graflo.codegen.emit.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.testing.Built;
import io.graflo.codegen.testing.Project;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Derived;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.dataset.Upstream;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableMethodsTest {
    private static final Path FOLDER = Path.of("src/test/resources/datasets");

    @TempDir
    static Path root;

    private static String manifest;
    private static Built built;

    @BeforeAll
    static void build() throws IOException {
        manifest = Files.readString(FOLDER.resolve("methods.yaml"));
        built = project(manifest).build();
    }

    private static Project project(String text) throws IOException {
        Project project = Project.of(text);
        Path sources = FOLDER.resolve("src");
        try (Stream<Path> files = Files.walk(sources)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name =
                        sources.relativize(file).toString().replace(".java", "").replaceAll("[/\\\\]", ".");
                project.source(root, name, Files.readString(file));
            }
        }
        return project;
    }

    private static Pipeline pipeline(String name) {
        return (Pipeline) Ran.dataset(built, name);
    }

    private static Map<String, Object> derive(String name, Map<String, List<Map<String, ?>>> inputs) throws Exception {
        Map<String, Object> written = new LinkedHashMap<>();
        ((Derived) Ran.dataset(built, name)).run(new Derived.Tables() {
            @Override
            public Stream<Map<String, ?>> read(String table) {
                return inputs.get(table).stream();
            }

            @Override
            public void write(String table, Stream<Map<String, ?>> rows) {
                written.put(table, Ran.normal(rows.toList()));
            }

            @Override
            public Object readFrame(String table) {
                return create("org.apache.spark.sql.Dataset", table);
            }

            @Override
            public void writeFrame(String table, Object frame) {
                written.put(table, frame.toString());
            }

            @Override
            public Object session() {
                return create("org.apache.spark.sql.SparkSession", "session");
            }
        });
        return written;
    }

    private static Object create(String className, String name) {
        try {
            return built.loadClass(className).getConstructor(String.class).newInstance(name);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(className, e);
        }
    }

    @Test
    void theConventionalMethodIsTheLastStepAndIsAnnounced() throws Exception {
        assertThat(pipeline("orders").stages()).last().isInstanceOfSatisfying(Stage.Batch.class, batch -> {
            assertThat(batch.label()).isEqualTo("com.acme.graph.transforms.Orders.transform");
            assertThat(batch.size()).isEqualTo(10_000);
            assertThat(batch.onError()).isEqualTo(Stage.OnError.QUARANTINE);
        });
        assertThat(built.generated().diagnostics()).singleElement().satisfies(note -> {
            assertThat(note.code().severity()).isEqualTo(DiagnosticCode.Severity.INFO);
            assertThat(note.message()).contains("'orders' ends with com.acme.graph.transforms.Orders.transform");
        });
        assertThat(pipeline("regions").stages()).isEmpty();
    }

    @Test
    void aBatchWithoutAMethodConfiguresTheConventionalOne() throws IOException {
        String text =
                manifest.replace("name: orders\n", "name: orders\n    pipeline: [batch: {size: 7, on_error: fail}]\n");
        assertThat(project(text).generate().sources())
                .filteredOn(file -> file.path().endsWith("/OrdersDataset.java"))
                .singleElement()
                .satisfies(file -> assertThat(file.content())
                        .containsOnlyOnce("new Stage.Batch(")
                        .contains(" 7,", "OnError.FAIL"));
    }

    @Test
    void aRowThatCannotBecomeTheRecordIsRejectedAlone() throws Exception {
        Ran ran = Ran.of(
                pipeline("orders"), Ran.records("{id: '1', class: eu, extra: x, tags: [a]}", "{id: one}", "{id: 0}"));
        ran.hasRows("{id: 1, class: EU, total: null, tags: [a], raw: null}");
        assertThat(ran.failures()).singleElement().asString().contains("field 'id' = \"one\"");
        assertThat(ran.trace().leftOut()).containsExactly("extra");
    }

    @Test
    void aBatchMethodChangesOnlyCopies() throws Exception {
        Stage.Batch batch = (Stage.Batch) pipeline("events").stages().get(0);
        String record = "{id: 1, user: {mail: m}, tags: [a]}";
        List<Map<String, ?>> rows = Ran.records(record);
        assertThat(Ran.normal(batch.function().apply(rows)))
                .isEqualTo(Ran.normal(Ran.records("{id: 1, user: {}, tags: [], size: LARGE}", "{added: true}")));
        assertThat(rows).isEqualTo(Ran.records(record));
        assertThatThrownBy(() -> batch.function().apply(List.of())).hasMessage("shop.Sales.scrub returned null");
        assertThatThrownBy(() -> batch.function().apply(Ran.records("{id: 2}"))).isInstanceOf(IOException.class);
        assertThat(batch.onError()).isEqualTo(Stage.OnError.PASSTHROUGH);
        assertThat(pipeline("events").redact(0, rows.get(0))).doesNotContainKey("id");
    }

    @Test
    void aReturnedRecordsComponentsAreTheColumns() throws Exception {
        Dataset totals = Ran.dataset(built, "totals");
        assertThat(totals.outputs().get(0).columns().declared())
                .containsExactly(
                        new Property("region", PropertyType.STRING),
                        new Property("order_count", PropertyType.INT),
                        new Property("size", PropertyType.STRING),
                        new Property("ids", PropertyType.LIST, PropertyType.INT, null));
        assertThat(totals.inputs())
                .containsExactly(
                        new Upstream("orders", true, Duration.ofMinutes(30)),
                        new Upstream("regions", false, Duration.ZERO));
        assertThat(derive(
                        "totals",
                        Map.of(
                                "orders", Ran.records("{id: 1, class: EU}", "{id: 2, class: EU}"),
                                "regions", Ran.records("{code: EU, full_name: Europe, rank: 1}"))))
                .isEqualTo(Map.of(
                        "totals",
                        Ran.normal(Ran.records("{region: Europe, order_count: 2, size: LARGE, ids: [1, 2]}"))));
    }

    @Test
    void aLearnedTableThatDoesNotFitTheUsersRecordSaysWhy() {
        assertThatThrownBy(() ->
                        derive("totals", Map.of("orders", List.of(), "regions", Ran.records("{code: EU, name: x}"))))
                .hasMessage("'regions' has no column 'fullName'; it has [code, name]");
        assertThatThrownBy(() -> derive(
                        "totals",
                        Map.of("orders", List.of(), "regions", Ran.records("{code: EU, fullName: x, rank: top}"))))
                .hasMessageStartingWith("column 'rank' of 'regions' holds \"top\"");
    }

    @Test
    void aRecordOfTablesFillsTheOutputsByNameAndThenInOrder() throws Exception {
        assertThat(derive("split", Map.of("totals", Ran.records("{region: x, order_count: 2, size: LARGE, ids: [5]}"))))
                .isEqualTo(Map.of(
                        "sizes", Ran.normal(Ran.records("{size: LARGE}")),
                        "first_orders",
                                Ran.normal(Ran.records("{id: 5, class: x, total: null, tags: null, raw: null}"))));
        List<Output> outputs = Ran.dataset(built, "split").outputs();
        assertThat(outputs).extracting(Output::tags).containsExactly(List.of("own"), List.of("shared"));
        assertThat(outputs.get(1).columns())
                .isEqualTo(pipeline("orders").outputs().get(0).columns());
    }

    @Test
    void sparksObjectsPassThrough() throws Exception {
        assertThat(((Derived) Ran.dataset(built, "joined")).usesSpark()).isTrue();
        assertThat(((Derived) Ran.dataset(built, "totals")).usesSpark()).isFalse();
        assertThat(derive("joined", Map.of("regions", Ran.records("{code: EU}"))))
                .isEqualTo(Map.of("joined", "session sizes EU"));
    }

    @Test
    void aGeneratedRecordFitsOnlyItsOwnTable() throws IOException {
        assertThat(project(manifest.replace("{dataset: orders,", "{dataset: events,"))
                        .diagnostics())
                .contains(
                        "[row-type-mismatch] parameter 'orders' takes rows of OrdersRow, but the rows of 'events' are Map<String, Object>");
        assertThat(project(manifest.replace("name: orders\n", "name: order\n")).diagnostics())
                .contains(
                        "byRegion(Stream<OrdersRow> orders",
                        "class OrdersRow cannot be found; did you mean 'OrderRow'?");
    }

    @Test
    void aTableTooWideForARecordHasMaps() {
        String columns = IntStream.range(0, 254)
                .mapToObj(i -> "{name: c" + i + ", type: INT}")
                .collect(Collectors.joining(", "));
        Built wide = Project.of("""
                bindings: {connectors: [{name: files}]}
                datasets:
                  - {name: widest, from: files, columns: [%1$s]}
                  - {name: wider, from: files, columns: [%1$s, toMap]}
                  - {name: odd, from: files, columns: [toMap, row, java, hashCode, 2nd, a b, aB]}
                """.formatted(columns)).build();
        assertThat(wide.classes().keySet())
                .filteredOn(name -> name.endsWith("Row"))
                .containsExactly("com.acme.graph.example.OddRow", "com.acme.graph.example.WidestRow");
    }
}
