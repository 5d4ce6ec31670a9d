package io.graflo.codegen.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.RecursiveGraphLayoutEngine;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.util.NullElkProgressMonitor;
import org.eclipse.elk.graph.ElkBendPoint;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/**
 * Where the parts of a diagram go, in whole pixels. This is the only class that uses the layout library.
 *
 * @param boxes the top left corner of each box
 * @param routes one per arrow
 */
record DiagramLayout(Point size, List<Point> boxes, List<Route> routes) {
    /** A drawing up to this wide is still legible when it is shrunk to the page. */
    private static final int PAGE_WIDTH = 1_300;

    /** Up to this many arrows, the strategy that gives the straightest lines is quick; at 100 it can take minutes. */
    private static final int FEW_ARROWS = 20;

    /** From left to right if that fits the page, and else in the direction that is narrower. */
    static DiagramLayout of(BoxDiagram diagram) {
        DiagramLayout across = of(diagram, Direction.RIGHT);
        if (across.fitsPage()) {
            return across;
        }
        DiagramLayout down = of(diagram, Direction.DOWN);
        return down.size.x < across.size.x ? down : across;
    }

    boolean fitsPage() {
        return size.x <= PAGE_WIDTH;
    }

    private static DiagramLayout of(BoxDiagram diagram, Direction direction) {
        ElkNode graph = graph(direction, diagram.arrows().size() <= FEW_ARROWS);
        Map<String, ElkNode> nodes = new LinkedHashMap<>();
        for (BoxDiagram.Box box : diagram.boxes()) {
            ElkNode node = ElkGraphUtil.createNode(graph);
            node.setDimensions(box.width(), box.height());
            nodes.put(box.anchor(), node);
        }
        List<ElkEdge> edges = new ArrayList<>();
        for (BoxDiagram.Arrow arrow : diagram.arrows()) {
            ElkEdge edge = ElkGraphUtil.createSimpleEdge(nodes.get(arrow.from()), nodes.get(arrow.to()));
            if (!arrow.labels().isEmpty()) {
                ElkLabel label = ElkGraphUtil.createLabel("label", edge);
                label.setDimensions(arrow.labelWidth(), arrow.labelHeight());
                label.setProperty(CoreOptions.EDGE_LABELS_INLINE, !edge.isSelfloop());
            }
            edges.add(edge);
        }
        new RecursiveGraphLayoutEngine().layout(graph, new NullElkProgressMonitor());
        return new DiagramLayout(
                Point.at(graph.getWidth(), graph.getHeight()),
                nodes.values().stream()
                        .map(node -> Point.at(node.getX(), node.getY()))
                        .toList(),
                edges.stream().map(DiagramLayout::route).toList());
    }

    private static ElkNode graph(Direction direction, boolean small) {
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(CoreOptions.ALGORITHM, LayeredOptions.ALGORITHM_ID);
        graph.setProperty(CoreOptions.DIRECTION, direction);
        graph.setProperty(CoreOptions.ASPECT_RATIO, 2.2);
        graph.setProperty(CoreOptions.SPACING_NODE_NODE, 24.0);
        graph.setProperty(CoreOptions.SPACING_NODE_SELF_LOOP, 18.0);
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 30.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 16.0);
        if (small) {
            graph.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.NETWORK_SIMPLEX);
        }
        return graph;
    }

    private static Route route(ElkEdge edge) {
        // The lists' own type is in a library that has no module name.
        List<ElkEdgeSection> sections = edge.getSections();
        ElkEdgeSection section = sections.get(0);
        List<ElkBendPoint> bends = section.getBendPoints();
        List<ElkLabel> labels = edge.getLabels();
        List<Point> points = new ArrayList<>();
        points.add(Point.at(section.getStartX(), section.getStartY()));
        bends.forEach(bend -> points.add(Point.at(bend.getX(), bend.getY())));
        points.add(Point.at(section.getEndX(), section.getEndY()));
        return new Route(
                points,
                labels.isEmpty()
                        ? points.get(0)
                        : Point.at(labels.get(0).getX(), labels.get(0).getY()));
    }

    record Point(long x, long y) {
        static Point at(double x, double y) {
            return new Point(Math.round(x), Math.round(y));
        }

        /** The point up to {@code distance} along a level or upright line, but not past its middle. */
        Point towards(Point other, long distance) {
            return new Point(x + step(other.x - x, distance), y + step(other.y - y, distance));
        }

        String coordinates() {
            return x + " " + y;
        }

        private static long step(long length, long distance) {
            return Long.signum(length) * Math.min(distance, Math.abs(length) / 2);
        }
    }

    /** The corners of an arrow, and the top left corner of its label. */
    record Route(List<Point> points, Point label) {}
}
