package io.graflo.codegen.report;

import static io.graflo.codegen.report.HtmlElement.el;
import static io.graflo.codegen.report.SharedMarkup.code;

import io.graflo.codegen.link.LinkedResource;
import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.plan.ResourcePlan;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Describes resources. */
final class ResourceCards {
    private ResourceCards() {}

    static HtmlElement card(LinkedResource resource, ResourcePlan plan, ConnectorCards connectors) {
        ResourceModel model = resource.model();
        String name = model.name().text();
        PropertyLineage lineage = new PropertyLineage(plan.graph());
        List<HtmlElement> vertices = MadeVertices.of(plan.graph(), lineage);
        List<HtmlElement> edges = LinkedEdges.of(resource, plan, lineage);
        HtmlElement card = LinkTarget.RESOURCE.card(
                name, SharedMarkup.muted("line ", model.name().span().line()));
        card.add(
                SharedMarkup.listed("Reads", connectors.feeding(name)),
                SharedMarkup.fact(
                        "Reads",
                        model.from() == null
                                ? null
                                : LinkTarget.DATASET.link(model.from().text())),
                SharedMarkup.fact("Input", input(model.input())),
                SharedMarkup.fact("Options", SharedMarkup.lines(options(model), option -> option)));
        if (vertices.isEmpty()) {
            card.add(el("h4", "Result"), MadeVertices.fields(plan.view(), new PropertyLineage(plan.transforms())));
        } else {
            card.add(el("h4", "Vertices"), vertices);
        }
        return card.add(edges.isEmpty() ? null : el("h4", "Edges"), edges, TransformTable.of(resource));
    }

    private static @Nullable HtmlElement input(@Nullable DeclaredInput input) {
        if (input instanceof DeclaredInput.JavaClass type) {
            return code(type.name().text());
        }
        return input instanceof DeclaredInput.FieldList list ? fields(list.fields()) : null;
    }

    private static HtmlElement fields(List<DeclaredInput.Field> fields) {
        return SharedMarkup.commas(fields, ResourceCards::field);
    }

    private static HtmlElement field(DeclaredInput.Field field) {
        String type = ReportPhrases.typeName(field.property());
        return el(
                "span",
                code(field.property().name()),
                type.isEmpty() ? null : el("span.type", " " + type),
                field.fields() == null ? null : List.of(" (", fields(field.fields()), ")"));
    }

    private static List<String> options(ResourceModel model) {
        List<String> options = new ArrayList<>();
        if (model.dropTrivial()) {
            options.add("drops null and empty fields first");
        }
        if (model.failFast()) {
            options.add("rejects a record that lacks a transform's input");
        }
        if (!model.tolerateErrors()) {
            options.add("rejects a record when a function fails");
        }
        if (!model.format().charset().equals(StandardCharsets.UTF_8)) {
            options.add("reads files as " + model.format().charset().name());
        }
        return options;
    }
}
