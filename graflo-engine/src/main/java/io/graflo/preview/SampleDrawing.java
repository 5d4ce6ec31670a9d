package io.graflo.preview;

import static io.graflo.preview.SamplePage.escaped;

import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.store.StoredKeys;
import io.graflo.runtime.value.Key;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Draws the vertices and edges of samples as SVG. Edges pull their ends together, and all vertices push each other apart. */
final class SampleDrawing {
    private static final int MAX_NODES = 200;
    private static final int MAX_ARROWS = 500;
    private static final int STEPS = 400;
    private static final double SPACING = 105;
    private static final double RADIUS = 11;
    private static final int MARGIN = 90;
    private static final int MAX_CAPTION = 22;

    private final Map<List<Object>, Node> nodes = new LinkedHashMap<>();
    private final Set<Arrow> arrows = new LinkedHashSet<>();
    private final List<String> types = new ArrayList<>();
    private boolean cut;

    private record Arrow(Node from, Node to, String relation) {}

    private static final class Node {
        final String type;
        final String caption;

        /** Null for one that edges only refer to. */
        @Nullable
        Vertex made;

        double x;
        double y;

        Node(String type, String caption) {
            this.type = type;
            this.caption = caption;
        }
    }

    /** The figure; or empty text if the samples have no vertex and no edge. */
    static String of(List<Sample> samples) {
        SampleDrawing drawing = new SampleDrawing();
        List<SampledRecord> records =
                samples.stream().flatMap(sample -> sample.records().stream()).toList();
        for (SampledRecord record : records) {
            record.vertices.forEach(
                    vertex -> drawing.node(vertex, vertex.keyMap()).ifPresent(node -> node.made = vertex));
        }
        records.forEach(record -> record.edges.forEach(drawing::add));
        return drawing.nodes.isEmpty() ? "" : drawing.figure();
    }

    private void add(Edge edge) {
        Optional<Node> from = node(edge.sourceVertex(), edge.sourceKeyMap());
        Optional<Node> to = node(edge.targetVertex(), edge.targetKeyMap());
        cut |= arrows.size() == MAX_ARROWS;
        if (from.isPresent() && to.isPresent() && arrows.size() < MAX_ARROWS) {
            arrows.add(new Arrow(from.get(), to.get(), Objects.toString(edge.relationName(), "")));
        }
    }

    /** The key may be a secondary identity. */
    private Optional<Node> node(Vertex vertex, Map<String, @Nullable Object> key) {
        List<String> fields = List.copyOf(key.keySet());
        Key sought = StoredKeys.of(vertex, fields);
        List<Object> name = List.of(vertex.vertexType(), fields, sought);
        Optional<Node> known = Optional.ofNullable(nodes.get(name))
                .or(() -> nodes.values().stream()
                        .filter(node -> node.made != null
                                && node.type.equals(vertex.vertexType())
                                && StoredKeys.of(node.made, fields).equals(sought))
                        .findFirst());
        if (known.isPresent() || nodes.size() == MAX_NODES) {
            cut |= known.isEmpty();
            return known;
        }
        String caption = key.values().stream().map(String::valueOf).collect(Collectors.joining(", "));
        Node node = new Node(
                vertex.vertexType(),
                caption.length() > MAX_CAPTION ? caption.substring(0, MAX_CAPTION - 3) + "..." : caption);
        nodes.put(name, node);
        if (!types.contains(node.type)) {
            types.add(node.type);
        }
        return Optional.of(node);
    }

    /** Starts from a spiral, so that one sample always gives one picture. */
    private void layOut(List<Node> all) {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).x = SPACING * Math.sqrt(i) * Math.cos(2.4 * i);
            all.get(i).y = SPACING * Math.sqrt(i) * Math.sin(2.4 * i);
        }
        Map<Node, Set<Node>> neighbours = new HashMap<>();
        for (Arrow arrow : arrows) {
            neighbours.computeIfAbsent(arrow.from(), unused -> new HashSet<>()).add(arrow.to());
            neighbours.computeIfAbsent(arrow.to(), unused -> new HashSet<>()).add(arrow.from());
        }
        for (int step = STEPS; step > 0; step--) {
            for (Node node : all) {
                Set<Node> near = neighbours.getOrDefault(node, Set.of());
                // The pull to the middle keeps separate parts on a page that is wider than high.
                double dx = -0.25 * node.x;
                double dy = -0.45 * node.y;
                for (Node other : all) {
                    double distance =
                            Math.max(1, Math.sqrt(Math.pow(node.x - other.x, 2) + Math.pow(node.y - other.y, 2)));
                    double push = Math.pow(SPACING / distance, 3)
                            - (near.contains(other) ? 0.6 * (distance - SPACING) / SPACING : 0);
                    dx += push * (node.x - other.x);
                    dy += push * (node.y - other.y);
                }
                double share = Math.min(0.3, SPACING * step / STEPS / Math.max(1, Math.hypot(dx, dy)));
                node.x += share * dx;
                node.y += share * dy;
            }
        }
    }

    private String figure() {
        List<Node> all = List.copyOf(nodes.values());
        layOut(all);
        DoubleSummaryStatistics xs = all.stream().mapToDouble(node -> node.x).summaryStatistics();
        DoubleSummaryStatistics ys = all.stream().mapToDouble(node -> node.y).summaryStatistics();
        long width = Math.round(xs.getMax() - xs.getMin()) + 2 * MARGIN;
        long height = Math.round(ys.getMax() - ys.getMin()) + 2 * MARGIN;
        StringBuilder svg = new StringBuilder(
                "<figure><div class=\"canvas\"><svg role=\"img\" aria-label=\"The sample as a graph\" width=\""
                        + width + "\" style=\"min-width:" + width * 2 / 3 + "px\" viewBox=\""
                        + point(xs.getMin() - MARGIN, ys.getMin() - MARGIN) + " " + width
                        + " " + height + "\">"
                        + "<marker id=\"sample-tip\" viewBox=\"0 0 8 8\" refX=\"8\" refY=\"4\" markerWidth=\"7\" markerHeight=\"7\""
                        + " orient=\"auto\"><path class=\"tip\" d=\"M0 0L8 4L0 8z\"/></marker>\n");
        Map<Set<Node>, Integer> parallel = new HashMap<>();
        for (Arrow arrow : arrows) {
            int earlier = parallel.merge(new HashSet<>(List.of(arrow.from(), arrow.to())), 1, Integer::sum) - 1;
            svg.append(arrow(arrow, earlier, all.indexOf(arrow.from()) < all.indexOf(arrow.to())));
        }
        for (Node node : all) {
            svg.append("<g class=\"node" + (node.made == null ? " sought" : "") + "\" " + tone(node.type)
                    + " transform=\"translate("
                    + point(node.x, node.y) + ")\"><title>"
                    + escaped(node.type + " "
                            + (node.made == null ? "is looked up" : SampledRecord.json(node.made.propertyMap())))
                    + "</title><circle r=\"" + Math.round(RADIUS) + "\"/><text y=\"26\">" + escaped(node.caption)
                    + "</text></g>\n");
        }
        svg.append("</svg></div><figcaption>");
        types.forEach(type -> svg.append("<span class=\"swatch\" " + tone(type) + ">" + escaped(type) + "</span> "));
        return svg + "Pointing at a vertex shows its properties. A hollow one is looked up, and is not in the sample."
                + (cut ? " Only the first " + MAX_NODES + " vertices and " + MAX_ARROWS + " edges are drawn." : "")
                + "</figcaption></figure>\n";
    }

    /** Edges between the same two vertices bend to either side in turn. */
    private static String arrow(Arrow arrow, int earlier, boolean forward) {
        Node from = arrow.from();
        Node to = arrow.to();
        String path;
        String label;
        if (from.equals(to)) {
            double reach = 55 + 22 * earlier;
            path = point(from.x - 7, from.y - 9) + "C" + point(from.x - 35, from.y - reach) + " "
                    + point(from.x + 35, from.y - reach) + " " + point(from.x + 7, from.y - 9);
            label = point(from.x, from.y - 0.8 * reach - 4);
        } else {
            double bend = Math.ceil(earlier / 2.0)
                    * ((earlier % 2 == 0) == forward ? 44 : -44)
                    / Math.max(1, Math.hypot(to.x - from.x, to.y - from.y));
            double x = (from.x + to.x) / 2 + bend * (from.y - to.y);
            double y = (from.y + to.y) / 2 + bend * (to.x - from.x);
            path = rim(from, x, y) + "Q" + point(x, y) + " " + rim(to, x, y);
            label = point((from.x + to.x + 2 * x) / 4, (from.y + to.y + 2 * y) / 4 + 3);
        }
        return "<g class=\"arrow\"><path marker-end=\"url(#sample-tip)\" d=\"M" + path
                + "\"/><text transform=\"translate(" + label + ")\">" + escaped(arrow.relation()) + "</text></g>\n";
    }

    private static String rim(Node node, double towardX, double towardY) {
        double angle = Math.atan2(towardY - node.y, towardX - node.x);
        return point(node.x + (RADIUS + 1) * Math.cos(angle), node.y + (RADIUS + 1) * Math.sin(angle));
    }

    private static String point(double x, double y) {
        return Math.round(x) + " " + Math.round(y);
    }

    /** Hues that are the golden angle apart stay distinct for many types. */
    private String tone(String type) {
        return "style=\"--tone:hsl(" + (220 + 137 * types.indexOf(type)) % 360 + " 62% 52%)\"";
    }
}
