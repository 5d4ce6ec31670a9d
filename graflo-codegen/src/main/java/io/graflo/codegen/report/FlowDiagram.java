package io.graflo.codegen.report;

import io.graflo.codegen.model.DatasetModel;
import io.graflo.codegen.model.ManifestModel;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.dataset.Output;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The diagram of how rows get from connectors through datasets to resources. */
final class FlowDiagram {
    static final String LEGEND = "Rows flow along the arrows. A label is the parameter that receives them.";

    private final List<BoxDiagram.Box> boxes = new ArrayList<>();
    private final List<BoxDiagram.Arrow> arrows = new ArrayList<>();

    private FlowDiagram() {}

    static BoxDiagram of(ManifestModel manifest, Map<String, Connector> connectors) {
        FlowDiagram flow = new FlowDiagram();
        connectors.forEach((name, connector) -> {
            String id = flow.box(LinkTarget.CONNECTOR, name, List.of(ConnectorCards.kind(connector.origin())));
            connector.resources().forEach(resource -> flow.arrow(id, LinkTarget.RESOURCE.id(resource), List.of()));
        });
        manifest.datasets().forEach(flow::add);
        for (ResourceModel resource : manifest.resources()) {
            String id = flow.box(LinkTarget.RESOURCE, resource.name().text(), List.of("resource"));
            if (resource.from() != null) {
                flow.arrow(LinkTarget.DATASET.id(resource.from().text()), id, List.of());
            }
        }
        return new BoxDiagram(flow.boxes, flow.arrows);
    }

    private void add(DatasetModel dataset) {
        List<String> lines = dataset instanceof DatasetModel.Computed computed
                ? List.of(Objects.requireNonNull(computed.function()).foo().text() + "()")
                : List.of();
        String id;
        if (DatasetCards.anchor(dataset) == LinkTarget.METHOD) {
            id = box(LinkTarget.METHOD, dataset.name().text(), lines);
            dataset.tables().forEach(table -> arrow(id, table(table.output(), List.of()), List.of()));
        } else {
            id = table(dataset.tables().get(0).output(), lines);
        }
        String connector = DatasetCards.connector(dataset);
        if (connector != null) {
            arrow(LinkTarget.CONNECTOR.id(connector), id, List.of());
        }
        for (DatasetModel.Source source : dataset.sources()) {
            String table = source.table().text();
            String parameter = source.parameter().text();
            List<BoxDiagram.Label> labels =
                    parameter.equals(table) ? List.of() : List.of(new BoxDiagram.Label(parameter, id));
            arrow(LinkTarget.DATASET.id(table), id, labels);
        }
    }

    private String table(Output table, List<String> lines) {
        String mode = "dataset, " + ReportPhrases.words(table.write().mode());
        return box(
                LinkTarget.DATASET,
                table.name(),
                Stream.concat(Stream.of(mode), lines.stream()).toList());
    }

    private String box(LinkTarget anchor, String name, List<String> lines) {
        List<BoxDiagram.Line> plain =
                lines.stream().map(line -> new BoxDiagram.Line(line, "", false)).toList();
        boxes.add(new BoxDiagram.Box(anchor.id(name), anchor.style(), name, plain));
        return anchor.id(name);
    }

    private void arrow(String from, String to, List<BoxDiagram.Label> labels) {
        arrows.add(new BoxDiagram.Arrow(from, to, labels, false, true));
    }
}
