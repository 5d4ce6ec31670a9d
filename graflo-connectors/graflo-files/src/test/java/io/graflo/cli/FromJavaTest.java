package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.graflo.fixtures.sales.Customer;
import io.graflo.fixtures.sales.CustomerBoughtProduct;
import io.graflo.fixtures.sales.OrdersResource;
import io.graflo.fixtures.sales.Product;
import io.graflo.fixtures.sales.SalesManifest;
import io.graflo.fixtures.shop.ShopManifest;
import io.graflo.graph.StoredGraph;
import io.graflo.ingest.Ingest;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.runtime.Failure;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** A program gives its own records, and reads the graph back. */
class FromJavaTest extends Workspace {
    private static final LocalDate DAY = LocalDate.of(2031, 5, 1);

    private RunOptions options() {
        return RunOptions.builder().directory(folder).build();
    }

    private String target() {
        return folder.resolve("graph").toString();
    }

    private Ingest ingest() {
        return new Ingest(SalesManifest.INSTANCE, target());
    }

    private static Order order(String name, long... skus) {
        Order order = new Order(
                name + "@example.org",
                name,
                DAY,
                LongStream.of(skus).mapToObj(Order.Line::new).toList());
        order.lines().forEach(line -> line.order = order);
        return order;
    }

    @Test
    void loadsMapsAndObjectsAndReadsThemBackWithoutAChange() throws IOException {
        String target = target();
        Stream<Order> orders = Stream.of(order("ada", 7, 8), order("bo", 7)).onClose(() -> {
            throw new AssertionError("the stream is the program's");
        });

        Summary summary = new Ingest(SalesManifest.INSTANCE, target)
                .records("products", List.of(Map.of("sku", 7, "price", "12.50"), Map.of("sku", 8)))
                .records(OrdersResource.INSTANCE, orders)
                .run();
        long customers = summary.stored("customer").orElseThrow().total();

        assertThat(customers).isEqualTo(2);
        Map<String, UUID> before = files();
        try (StoredGraph graph = StoredGraph.open(SalesManifest.INSTANCE, target)) {
            long products = graph.vertices(Product.class).count();
            Customer ada = graph.find(Customer.class, "ada@example.org").orElseThrow();
            List<Product> bought = graph.edgesFrom(ada, CustomerBoughtProduct.class)
                    .map(CustomerBoughtProduct::targetVertex)
                    .toList();

            Product pen = new Product(7L, new BigDecimal("12.50"), null, null);
            assertThat(products).isEqualTo(2);
            assertThat(bought).containsExactlyInAnyOrder(pen, new Product(8L, null, null, null));
            assertThat(graph.edgesTo(pen, CustomerBoughtProduct.class))
                    .hasSize(2)
                    .contains(new CustomerBoughtProduct(ada, pen, DAY));
            assertThat(graph.find(Product.class, "9")).isEmpty();
            assertThatIllegalArgumentException().isThrownBy(() -> graph.find(Product.class, "seven"));
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> graph.vertices(io.graflo.fixtures.shop.Customer.class));
            assertThat(files()).isEqualTo(before);
        }
    }

    @Test
    void failedObjectsAndMapsAreReplayed() throws IOException {
        Summary summary = ingest().records(OrdersResource.INSTANCE, Arrays.asList(order("ada", 7), null))
                .records("products", Stream.of(Map.of("sku", "x7", "price", 0.99f)))
                .run(options());

        assertThat(summary.failures())
                .extracting(Summary.Failures::kind)
                .containsExactlyInAnyOrder(Failure.Kind.CONVERSION, Failure.Kind.DOCUMENT, Failure.Kind.LOOKUP);
        save("mended.jsonl.gz", gzip(text(ERRORS).replace("x7", "7")));
        assertThat(ingest().replay(Path.of("mended.jsonl.gz")).run(options()).failureCount())
                .isEqualTo(1);
        try (StoredGraph graph = StoredGraph.open(SalesManifest.INSTANCE, target())) {
            assertThat(graph.edges())
                    .containsExactly(new CustomerBoughtProduct(
                            new Customer("ada@example.org", "ada"),
                            new Product(7L, new BigDecimal("0.99"), null, null),
                            DAY));
        }
    }

    @Test
    void oneMapCanBeFilledAgainForEachRecord() {
        Map<String, Object> reused = new HashMap<>();
        Stream<Map<String, Object>> records = IntStream.range(0, 5000).mapToObj(sku -> {
            reused.put("sku", sku);
            return reused;
        });

        assertThat(ingest().records("products", records)
                        .run(options())
                        .stored("product")
                        .orElseThrow()
                        .total())
                .isEqualTo(5000);
    }

    @Test
    void repeatsInADirectoryAreReadAsOne() throws IOException {
        ingest().merge(false)
                .records("products", List.of(Map.of("sku", 7, "price", 1), Map.of("sku", 7, "size", "XL")))
                .run(options());
        Map<String, UUID> before = files();

        try (StoredGraph graph = StoredGraph.open(SalesManifest.INSTANCE, target())) {
            assertThat(graph.vertices()).containsExactly(new Product(7L, BigDecimal.ONE, "XL", null));
            assertThat(graph.find(Product.class, 7)).isPresent();
        }
        assertThat(files()).isEqualTo(before);
    }

    @Test
    void exportsGraphMlInWhichTextStaysText() throws Exception {
        ingest().records(
                        "products",
                        List.of(
                                Map.of("sku", 7, "price", "1.50", "size", "XL", "label", List.of(1, "a")),
                                Map.of("sku", 8, "size", 4)))
                .records(OrdersResource.INSTANCE, List.of(order("<a&\"]]>\r\né😀\0", 7)))
                .run(options());

        Result result =
                run(SalesManifest.INSTANCE, "export sales.graphml --from graph").is(Cli.OK);

        assertThat(result.out()).contains("Wrote 3 vertices and 1 edges", "'size' is named 'size_'");
        Element root = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("sales.graphml").toFile())
                .getDocumentElement();
        Map<String, String> keys = elements(root, "key")
                .collect(Collectors.toMap(
                        key -> key.getAttribute("id"),
                        key -> key.getAttribute("attr.name") + " " + key.getAttribute("attr.type")));
        Function<Element, List<String>> data = element -> elements(element, "data")
                .map(value -> keys.get(value.getAttribute("key")) + " " + value.getTextContent())
                .toList();
        Map<String, List<String>> nodes =
                elements(root, "node").collect(Collectors.toMap(node -> node.getAttribute("id"), data));
        Element edge = elements(root, "edge").findFirst().orElseThrow();
        assertThat(data.apply(edge)).contains("label string bought", "day string 2031-05-01");
        assertThat(nodes.get(edge.getAttribute("source"))).contains("name string <a&\"]]>\r\né😀\\u0000");
        assertThat(nodes.get(edge.getAttribute("target")))
                .containsExactlyInAnyOrder(
                        "_type string product",
                        "label string 7",
                        "sku long 7",
                        "price double 1.50",
                        "size_ string XL",
                        "label_ string [1,\"a\"]");
    }

    private static Stream<Element> elements(Element parent, String name) {
        NodeList found = parent.getElementsByTagName(name);
        return IntStream.range(0, found.getLength()).mapToObj(i -> (Element) found.item(i));
    }

    @Test
    void readingCreatesNoGraphAndRefusesAnother() {
        assertThat(run(SalesManifest.INSTANCE, "export a.graphml --from graph")
                        .is(Cli.STOPPED)
                        .err())
                .contains("there is no graph in");
        assertThat(folder).isEmptyDirectory();

        ingest().records(OrdersResource.INSTANCE, List.of(order("ada"))).run(options());
        assertThat(run(ShopManifest.INSTANCE, "export a.graphml --from graph")
                        .is(Cli.STOPPED)
                        .err())
                .contains("vertex customer is stored with the identity [email STRING]");
        assertThat(folder.resolve("a.graphml")).doesNotExist();
    }
}
