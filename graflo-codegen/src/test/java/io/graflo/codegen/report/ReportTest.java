package io.graflo.codegen.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.Compilation;
import io.graflo.codegen.GeneratedFile;
import io.graflo.codegen.ManifestCompiler;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.testing.Data;
import io.graflo.codegen.testing.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page as a whole. */
class ReportTest {
    @Test
    void everyValidConformanceManifestGivesASelfContainedPage() {
        List<SourceFile> files = new ArrayList<>();
        Stream.of("transforms", "functions", "graph-flat", "graph-nested")
                .flatMap(file -> Data.cases(file).stream())
                .forEach(each ->
                        files.add(new SourceFile("in/c" + files.size() + ".yaml", (String) each.get("manifest"))));
        List<GeneratedFile> pages =
                ManifestCompiler.report(files, new Project().options()).sources();
        assertThat(pages.stream().map(GeneratedFile::path))
                .containsExactlyInAnyOrderElementsOf(
                        files.stream().map(file -> file.stem() + ".html").toList());
        pages.forEach(page -> Rendered.parse(page.content()).assertSelfContained());
    }

    @Test
    void anInvalidManifestGivesItsErrorsAndNoPage() {
        Compilation report =
                ManifestCompiler.report(List.of(new SourceFile("a.yaml", "resources: 3")), new Project().options());
        assertThat(report.failed()).isTrue();
        assertThat(report.sources()).isEmpty();
    }

    @Test
    void describesTypesAndBindings() throws IOException {
        Rendered page = Rendered.of(Rendered.fixture("shop.yaml"));
        page.assertSelfContained();
        assertThat(page.lines("vertex-order"))
                .contains("total | DECIMAL | With tax.", "Identity | number", "Kept only if | total > 0");
        assertThat(page.lines("vertex-address")).contains("Identity | id, else the hash of street, postcode");
        assertThat(page.lines("vertex-product"))
                .contains("Also found by | barcode (by_barcode)", "Filled by | catalogue", "Looked up by | orders");
        assertThat(page.lines("edge.order.contains.product")).contains("Filled by | orders");
        assertThat(page.lines("connector-product_table")).contains("Table | products", "Feeds | catalogue");
        assertThat(page.texts("text")).contains("customer", "placed_at", "DATETIME", "ships_to", "replaces");
    }

    @Test
    void describesDatasetsAndDrawsTheirFlow(@TempDir Path sources) throws IOException {
        Project project = new Project().source(sources, "com.acme.Taxes", Rendered.fixture("Taxes.java.txt"));
        Rendered page = Rendered.of(Rendered.fixture("taxes.yaml"), project);
        page.assertSelfContained();
        assertThat(page.lines("dataset-order_taxes"))
                .contains(
                        "Reads | shop_orders",
                        "Columns | learned from the rows",
                        "Write mode | upsert by order_id, title; parent key order_id; cursor updated_at",
                        "Read by | taxes_by_region, audit");
        assertThat(page.texts("li").stream().map(String::strip))
                .containsSubsequence(
                        "keep rows [1:] of each file",
                        "keep rows where type in [\"order\"]",
                        "exclude notes, $.customer.phone",
                        "flatten maps, joining names with \"__\"",
                        "rate \u2192 float of builtins \u2192 rate",
                        "pass up to 500 rows at a time to com.acme.Taxes.clean; on error: quarantine");
        assertThat(page.lines("dataset-regions")).contains("code | STRING |", "Write mode | replace");
        assertThat(page.lines("dataset-taxes_by_region"))
                .contains("Calls | com.acme.Taxes.byRegion", "cents | INT |", "Read by | region_graph");
        assertThat(page.lines("dataset-flagged")).contains("Rates that look wrong.");
        assertThat(page.lines("resource-region_graph")).contains("Reads | taxes_by_region");
        assertThat(page.texts("text")).contains("shop_orders", "Singer tap", "byRegion()", "flagged", "region_graph");
        assertThat(page.all("g").stream()
                        .filter(group -> group.getAttribute("class").startsWith("arrow")))
                .hasSize(8);
        assertThat(page.html()).as("a tap's arguments").doesNotContain("hunter2");
    }

    @Test
    void showsWarningsWithoutTheFoldersOfTheFile() {
        Rendered page = Rendered.of("""
                schema:
                  metadata: {name: s}
                  graph: {vertex_config: {vertices: [{name: a, properties: [x]}, {name: b, properties: [y]}]}}
                resources: [{name: r, pipeline: [{vertex: a}, {vertex: b}, {from: a, to: b}]}]
                """);
        assertThat(page.texts("pre"))
                .singleElement()
                .asString()
                .startsWith("example.yaml:4:")
                .contains("warning");
        assertThat(page.html()).doesNotContain("src/main");
    }

    @Test
    void namesAndDescriptionsStayText() {
        String name = "</style><script>\"'&]]>\u00e9";
        Rendered page = Rendered.of("""
                schema:
                  metadata: {name: s, description: "\\0\\u202e<img src=x>"}
                  graph:
                    vertex_config:
                      vertices:
                        - {name: NAME, description: NAME, properties: [NAME], filters: [["==", NAME, NAME]]}
                    edge_config: {edges: [{source: NAME, target: NAME, relation: NAME}]}
                resources:
                  - name: NAME
                    pipeline:
                      - call: {module: graflo.text, foo: strip, input: NAME, params: {chars: NAME}}
                      - {key: NAME, pipeline: [{vertex: NAME, role: NAME}]}
                      - vertex: NAME
                bindings: {connectors: [{name: NAME, regex: NAME, sub_path: NAME, resource_name: NAME}]}
                """.replace("NAME", "'" + name.replace("'", "''") + "'"));
        page.assertSelfContained();
        assertThat(page.texts("text")).containsExactly(name, name, name);
        assertThat(page.texts("h3")).contains(name);
        assertThat(page.texts("p")).contains("\\u0000\\u202e<img src=x>");
    }

    @Test
    void aSchemaAtTheLimitIsDrawnWhole() {
        Rendered page = Rendered.of(Rendered.schema(BoxDiagram.MAX_BOXES, 0, 50));
        assertThat(page.texts("text")).hasSize(BoxDiagram.MAX_BOXES + BoxDiagram.MAX_ARROWS);
        assertThat(page.html()).doesNotContain("Too large");
    }

    @Test
    void aLargerSchemaIsDrawnInPartAndListedWhole() {
        Rendered page = Rendered.of(Rendered.schema(500, 1));
        assertThat(page.texts("figcaption")).singleElement().asString().contains("100 of 500 boxes");
        assertThat(page.all("article")).hasSize(1_000);
    }
}
