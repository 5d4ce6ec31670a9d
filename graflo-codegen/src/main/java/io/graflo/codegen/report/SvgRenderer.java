package io.graflo.codegen.report;

import static io.graflo.codegen.report.HtmlElement.el;

import io.graflo.codegen.report.DiagramLayout.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws a diagram as inline SVG. */
final class SvgRenderer {
    private static final int CORNER = 7;

    private final String id;
    private final BoxDiagram diagram;
    private final DiagramLayout placement;
    private final Map<String, Integer> numbers = new HashMap<>();

    private SvgRenderer(String id, BoxDiagram diagram) {
        this.id = id;
        this.diagram = diagram;
        this.placement = DiagramLayout.of(diagram);
        diagram.boxes().forEach(box -> numbers.put(box.anchor(), numbers.size()));
    }

    /** The figure; {@code id} is a plain word that no other figure of the page has. */
    static HtmlElement of(String id, BoxDiagram whole, String legend) {
        BoxDiagram drawn = whole.trimmed();
        SvgRenderer figure = new SvgRenderer(id, drawn);
        HtmlElement caption = el("figcaption", legend);
        if (!drawn.equals(whole)) {
            caption.add(el(
                    "strong",
                    " Too large to draw whole: this shows the best connected ",
                    drawn.boxes().size() + " of " + whole.boxes().size() + " boxes and ",
                    drawn.arrows().size() + " of " + whole.arrows().size() + " arrows. All are listed below."));
        }
        HtmlElement zoom = figure.placement.fitsPage()
                ? null
                : el("label.zoom", el("input").with("type", "checkbox"), " Fit to the page");
        return el("figure", zoom, el("div.canvas", figure.svg()), caption);
    }

    private HtmlElement svg() {
        HtmlElement svg = el("svg")
                .with("id", id + "-diagram")
                .with("viewBox", "0 0 " + placement.size().coordinates())
                .with("width", placement.size().x())
                .with("height", placement.size().y())
                .with("aria-label", "Diagram of the " + id);
        if (!placement.fitsPage()) {
            svg.with("style", "min-width:" + placement.size().x() * 3 / 4 + "px");
        }
        svg.add(el("style", highlights()), el("defs", arrowhead()));
        for (int i = 0; i < diagram.arrows().size(); i++) {
            svg.add(arrow(diagram.arrows().get(i), placement.routes().get(i)));
        }
        for (int i = 0; i < diagram.boxes().size(); i++) {
            svg.add(box(diagram.boxes().get(i), placement.boxes().get(i)));
        }
        return svg;
    }

    /** Pointing at a box brings out its arrows. Only a rule per box can say that without a script. */
    private List<String> highlights() {
        return IntStream.range(0, numbers.size())
                .mapToObj(i -> "#" + id + "-diagram:has(.b" + i + ":is(:hover,:focus)) .a" + i
                        + "{opacity:1;color:var(--accent)}\n")
                .toList();
    }

    private HtmlElement arrowhead() {
        return el("marker", el("path.tip").with("d", "M0 0L9 4L0 8z"))
                .with("id", id + "-tip")
                .with("markerUnits", "userSpaceOnUse")
                .with("markerWidth", 9)
                .with("markerHeight", 8)
                .with("refX", 9)
                .with("refY", 4)
                .with("orient", "auto");
    }

    private HtmlElement arrow(BoxDiagram.Arrow arrow, DiagramLayout.Route route) {
        HtmlElement line = el(arrow.dashed() ? "path.dashed" : "path").with("d", rounded(route.points()));
        if (arrow.directed()) {
            line.with("marker-end", "url(#" + id + "-tip)");
        }
        HtmlElement group = el("g.arrow.a" + numbers.get(arrow.from()) + ".a" + numbers.get(arrow.to()), line);
        if (!arrow.labels().isEmpty()) {
            HtmlElement backing = rectangle("rect", arrow.labelWidth(), arrow.labelHeight());
            group.add(
                    backing.with("x", route.label().x()).with("y", route.label().y()));
        }
        long x = route.label().x() + arrow.labelWidth() / 2;
        long y = route.label().y() - 5;
        for (BoxDiagram.Label label : arrow.labels()) {
            y += BoxDiagram.LINE;
            group.add(el("a", text("text", label.text(), x, y)).with("href", "#" + label.anchor()));
        }
        return group;
    }

    private static String rounded(List<Point> points) {
        StringBuilder path = new StringBuilder("M").append(points.get(0).coordinates());
        for (int i = 1; i < points.size() - 1; i++) {
            Point corner = points.get(i);
            path.append('L').append(corner.towards(points.get(i - 1), CORNER).coordinates());
            path.append('Q').append(corner.coordinates());
            path.append(' ').append(corner.towards(points.get(i + 1), CORNER).coordinates());
        }
        return path.append('L')
                .append(points.get(points.size() - 1).coordinates())
                .toString();
    }

    private HtmlElement box(BoxDiagram.Box box, Point corner) {
        int width = box.width();
        HtmlElement link = el("a.box." + box.style() + ".b" + numbers.get(box.anchor()), el("title", box.title()))
                .with("href", "#" + box.anchor());
        link.add(rectangle("rect.body", width, box.height()), rectangle("rect.head", width, BoxDiagram.HEAD));
        if (!box.lines().isEmpty()) {
            link.add(
                    el("path.seam").with("d", "M0 " + (BoxDiagram.HEAD - CORNER) + "h" + width + "v" + CORNER + "H0z"));
        }
        link.add(rectangle("rect.frame", width, box.height()), text("text.title", box.title(), BoxDiagram.PADDING, 21));
        int y = BoxDiagram.HEAD + 1;
        for (BoxDiagram.Line line : box.lines()) {
            y += BoxDiagram.LINE;
            link.add(text(line.strong() ? "text.strong" : "text", line.text(), BoxDiagram.PADDING, y));
            if (!line.aside().isEmpty()) {
                link.add(text("text.aside", line.aside(), width - BoxDiagram.PADDING, y));
            }
        }
        return el("g", link).with("transform", "translate(" + corner.coordinates() + ")");
    }

    private static HtmlElement rectangle(String selector, int width, int height) {
        return el(selector).with("width", width).with("height", height).with("rx", CORNER);
    }

    private static HtmlElement text(String selector, String text, long x, long y) {
        return el(selector, BoxDiagram.cut(text)).with("x", x).with("y", y);
    }
}
