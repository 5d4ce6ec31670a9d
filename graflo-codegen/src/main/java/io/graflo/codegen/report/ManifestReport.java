package io.graflo.codegen.report;

import static io.graflo.codegen.report.HtmlElement.el;

import io.graflo.codegen.bind.BoundDataset;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticRenderer;
import io.graflo.codegen.diagnostic.SourceFile;
import io.graflo.codegen.link.LinkedManifest;
import io.graflo.codegen.link.LinkedResource;
import io.graflo.codegen.model.ManifestModel;
import io.graflo.codegen.plan.ResourcePlan;
import io.graflo.runtime.schema.Schema;
import java.util.List;
import java.util.stream.IntStream;

/** The entry to the report. */
public final class ManifestReport {
    private final ReportPage page = new ReportPage();

    private ManifestReport() {}

    /** The page of a manifest without errors, in plain ASCII. */
    public static String page(
            LinkedManifest linked, List<ResourcePlan> plans, List<BoundDataset> datasets, List<Diagnostic> warnings) {
        ManifestModel model = linked.model();
        ConnectorCards connectors = new ConnectorCards(model);
        ManifestReport report = new ManifestReport();
        report.types(linked);
        report.resources(linked.resources(), plans, connectors);
        report.datasets(model, datasets, connectors);
        report.bindings(connectors);
        report.warnings(warnings, model.file());
        Schema schema = model.graph() == null ? null : model.graph().schema();
        return report.page.html(
                model.name(),
                el(
                        "p.muted",
                        SharedMarkup.code(model.file().name()),
                        schema == null || schema.version() == null ? null : ", version " + schema.version()),
                schema == null ? null : SharedMarkup.description(schema.description()));
    }

    private void types(LinkedManifest linked) {
        if (linked.vertices().isEmpty()) {
            return;
        }
        page.section("Schema", List.of(), SvgRenderer.of("schema", SchemaDiagram.of(linked), SchemaDiagram.LEGEND));
        TypeCards cards = new TypeCards(linked);
        cards(
                "Vertex types",
                "vertex type",
                linked.vertices().stream()
                        .map(type -> LinkTarget.VERTEX.link(type.name()))
                        .toList(),
                linked.vertices().stream().map(cards::card).toList());
        cards(
                "Edge types",
                "edge type",
                List.of(),
                linked.edges().stream().map(cards::card).toList());
    }

    private void resources(List<LinkedResource> resources, List<ResourcePlan> plans, ConnectorCards connectors) {
        cards(
                "Resources",
                "resource",
                plans.stream()
                        .map(plan ->
                                LinkTarget.RESOURCE.link(plan.model().name().text()))
                        .toList(),
                IntStream.range(0, plans.size())
                        .mapToObj(i -> ResourceCards.card(resources.get(i), plans.get(i), connectors))
                        .toList());
    }

    private void datasets(ManifestModel model, List<BoundDataset> datasets, ConnectorCards connectors) {
        if (!model.datasets().isEmpty()) {
            DatasetCards cards = new DatasetCards(model);
            BoxDiagram flow = FlowDiagram.of(model, connectors.named());
            page.section("Data flow", List.of(), SvgRenderer.of("flow", flow, FlowDiagram.LEGEND));
            cards(
                    "Datasets",
                    "dataset",
                    model.datasets().stream().map(DatasetCards::link).toList(),
                    datasets.stream().map(cards::card).toList());
        }
    }

    private void bindings(ConnectorCards connectors) {
        List<HtmlElement> cards = connectors.named().entrySet().stream()
                .map(entry -> connectors.card(entry.getKey(), entry.getValue()))
                .toList();
        cards("Bindings", "connector", List.of(), cards);
    }

    /** A warning starts with the file's path, whose folders depend on the machine. */
    private void warnings(List<Diagnostic> warnings, SourceFile file) {
        List<HtmlElement> texts = warnings.stream()
                .map(DiagnosticRenderer::render)
                .map(text -> el(
                        "pre.warning", file.name(), text.substring(file.path().length())))
                .toList();
        cards("Warnings", "warning", List.of(), texts);
    }

    private void cards(String title, String noun, List<HtmlElement> entries, List<HtmlElement> cards) {
        if (!cards.isEmpty()) {
            page.count(title, cards.size(), noun);
            page.section(title, entries, el("div.cards", cards));
        }
    }
}
