package io.graflo.codegen.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.codegen.Compilation;
import io.graflo.codegen.ManifestCompiler;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.testing.Project;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** A report, parsed strictly. */
record Rendered(String html, Document document) {
    static Rendered of(String manifest) {
        return of(manifest, new Project());
    }

    static Rendered of(String manifest, Project project) {
        Compilation report = ManifestCompiler.report(
                List.of(new SourceFile("src/main/graflo/example.yaml", manifest)), project.options());
        assertThat(report.failed()).as(Project.render(report.diagnostics())).isFalse();
        return parse(report.sources().get(0).content());
    }

    static Rendered parse(String html) {
        try {
            InputSource source = new InputSource(new StringReader(html));
            return new Rendered(
                    html,
                    DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(source));
        } catch (IOException | SAXException | ParserConfigurationException e) {
            throw new AssertionError(e);
        }
    }

    static String fixture(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources/report", name));
    }

    /** A manifest of that many types, with an edge from each to the types that lie those distances further on. */
    static String schema(int types, int... distances) {
        StringJoiner vertices = new StringJoiner(",\n  ");
        StringJoiner edges = new StringJoiner(",\n  ");
        for (int i = 0; i < types; i++) {
            vertices.add("{name: t" + i + ", properties: [id]}");
            for (int distance : distances) {
                edges.add("{source: t" + i + ", target: t" + (i + distance) % types + ", relation: r}");
            }
        }
        return "schema: {metadata: {name: big}, graph: {vertex_config: {vertices: [" + vertices
                + "]}, edge_config: {edges: [" + edges + "]}}}";
    }

    List<Element> all(String tag) {
        return elements(document.getElementsByTagName(tag));
    }

    List<String> texts(String tag) {
        return all(tag).stream().map(Element::getTextContent).toList();
    }

    /** The headings, facts and table rows of the card with that id, with a bar between the cells. */
    List<String> lines(String id) {
        Element card = all("article").stream()
                .filter(each -> each.getAttribute("id").equals(id))
                .findFirst()
                .orElseThrow();
        List<String> lines = new ArrayList<>();
        for (Element element : elements(card.getElementsByTagName("*"))) {
            if (Set.of("tr", "dl").contains(element.getTagName())) {
                lines.add(elements(element.getChildNodes()).stream()
                        .map(Rendered::text)
                        .collect(Collectors.joining(" | "))
                        .strip());
            } else if (element.getTagName().equals("p")) {
                lines.add(text(element));
            }
        }
        return lines;
    }

    /** Checks that the page is ASCII, has only passive elements, and links to nothing but its own parts. */
    void assertSelfContained() {
        assertThat(html.chars().allMatch(c -> c == '\n' || c == '\t' || (c >= ' ' && c < 0x7f)))
                .isTrue();
        Set<String> ids = new HashSet<>();
        for (Element element : all("*")) {
            assertThat(element.getTagName()).isNotIn("script", "img", "iframe", "foreignObject");
            if (element.hasAttribute("id")) {
                assertThat(ids.add("#" + element.getAttribute("id")))
                        .as(element.getAttribute("id"))
                        .isTrue();
            }
        }
        assertThat(all("a").stream().map(link -> link.getAttribute("href"))).allMatch(ids::contains);
        assertThat(texts("style")).noneMatch(rules -> rules.contains("url(") || rules.contains("@import"));
    }

    /** The text with single spaces, which also part blocks and badges from their neighbours. */
    private static String text(org.w3c.dom.Node node) {
        return spaced(node)
                .replaceAll("\\s+", " ")
                .replace("\u2192", "->")
                .replace("\u2014", "-")
                .strip();
    }

    private static String spaced(org.w3c.dom.Node node) {
        if (!(node instanceof Element element)) {
            return node.getTextContent();
        }
        boolean apart = Set.of("div", "td", "th").contains(element.getTagName())
                || element.getAttribute("class").startsWith("badge")
                || element.getTextContent().matches("line \\d+|inferred|implied");
        NodeList children = element.getChildNodes();
        return IntStream.range(0, children.getLength())
                .mapToObj(i -> spaced(children.item(i)))
                .collect(Collectors.joining("", apart ? " " : "", ""));
    }

    private static List<Element> elements(NodeList nodes) {
        return IntStream.range(0, nodes.getLength())
                .mapToObj(nodes::item)
                .filter(Element.class::isInstance)
                .map(Element.class::cast)
                .toList();
    }
}
