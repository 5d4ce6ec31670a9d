package io.graflo.codegen.report;

import io.graflo.codegen.link.EdgeKind;
import io.graflo.codegen.link.LinkedManifest;
import io.graflo.runtime.schema.EdgeType;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The diagram of a manifest's vertex and edge types. */
final class SchemaDiagram {
    static final String LEGEND = "Point at a type to see its edges, and select a name to go to it."
            + " A dashed edge is one that a step makes and the schema does not declare.";

    /** With more types than this, boxes hold only names, so that the whole still fits a page. */
    private static final int DETAILED = 16;

    private static final int MAX_LINES = 8;
    private static final int MAX_LABELS = 4;

    private SchemaDiagram() {}

    static BoxDiagram of(LinkedManifest manifest) {
        boolean detailed = manifest.vertices().size() <= DETAILED;
        Map<Bundle, List<EdgeKind>> bundles = new LinkedHashMap<>();
        for (EdgeKind kind : manifest.edges()) {
            EdgeType edge = kind.declaration();
            if (edge.source() != null && edge.target() != null) {
                Bundle bundle = new Bundle(edge.source(), edge.target(), edge.undeclared(), edge.undirected());
                bundles.computeIfAbsent(bundle, key -> new ArrayList<>()).add(kind);
            }
        }
        return new BoxDiagram(
                manifest.vertices().stream()
                        .map(type -> new BoxDiagram.Box(
                                LinkTarget.VERTEX.id(type.name()),
                                "vertex",
                                type.name(),
                                detailed ? lines(type) : List.of()))
                        .toList(),
                bundles.entrySet().stream()
                        .map(entry -> entry.getKey().arrow(entry.getValue()))
                        .toList());
    }

    private static List<BoxDiagram.Line> lines(VertexType type) {
        Set<String> identity = Set.copyOf(type.identity().fields());
        List<BoxDiagram.Line> lines = type.properties().stream()
                .map(property -> new BoxDiagram.Line(
                        property.name(), ReportPhrases.typeName(property), identity.contains(property.name())))
                .sorted(Comparator.comparing(line -> !line.strong()))
                .toList();
        return first(MAX_LINES, lines, more -> new BoxDiagram.Line("", more, false));
    }

    /** At most that many items, the last of which then counts those left out. */
    private static <T> List<T> first(int limit, List<T> items, Function<String, T> rest) {
        if (items.size() <= limit) {
            return items;
        }
        List<T> shown = new ArrayList<>(items.subList(0, limit - 1));
        shown.add(rest.apply(items.size() - shown.size() + " more"));
        return shown;
    }

    /** The edge types that share one arrow. */
    private record Bundle(String source, String target, boolean undeclared, boolean undirected) {
        BoxDiagram.Arrow arrow(List<EdgeKind> kinds) {
            List<BoxDiagram.Label> labels = kinds.stream()
                    .filter(kind -> kinds.size() > 1
                            || kind.carriesRelation()
                            || kind.declaration().relation() != null)
                    .map(kind -> new BoxDiagram.Label(ReportPhrases.relation(kind), LinkTarget.id(kind)))
                    .toList();
            String from = LinkTarget.VERTEX.id(source);
            return new BoxDiagram.Arrow(
                    from,
                    LinkTarget.VERTEX.id(target),
                    first(MAX_LABELS, labels, more -> new BoxDiagram.Label(more, from)),
                    undeclared,
                    !undirected);
        }
    }
}
