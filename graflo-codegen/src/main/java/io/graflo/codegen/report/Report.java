package io.graflo.codegen.report;

import static io.graflo.codegen.report.Element.el;

import io.graflo.codegen.bind.BoundManifest;
import io.graflo.codegen.diagnostic.Diagnostic;
import io.graflo.codegen.diagnostic.DiagnosticRenderer;
import io.graflo.codegen.link.LinkedManifest;
import io.graflo.codegen.plan.ResourcePlan;
import io.graflo.runtime.schema.VertexType;
import java.util.List;

/** The entry to the report. */
public final class Report {
    private Report() {}

    /** The page of a manifest without errors, in plain ASCII. */
    public static String page(
            LinkedManifest linked, List<ResourcePlan> plans, BoundManifest bound, List<Diagnostic> warnings) {
        Element body = el("body", el("h1", linked.model().name()));
        for (VertexType type : linked.vertices()) {
            body.add(
                    el("h2", type.name()),
                    el(
                            "ul",
                            type.properties().stream()
                                    .map(p -> el("li", p.name()))
                                    .toList()));
        }
        linked.edges().forEach(edge -> body.add(el("p", edge.describe())));
        plans.forEach(plan -> body.add(el("h2", plan.model().name().text())));
        warnings.forEach(warning -> body.add(el("pre", DiagnosticRenderer.render(warning))));
        return "<!DOCTYPE html>\n"
                + el("html", el("head", el("title", linked.model().name())), body)
                        .markup();
    }
}
