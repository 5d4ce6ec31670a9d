package io.graflo.codegen.report;

import static io.graflo.codegen.report.HtmlElement.el;
import static io.graflo.codegen.report.SharedMarkup.code;
import static io.graflo.codegen.report.SharedMarkup.muted;

import io.graflo.codegen.link.VertexProducer;
import io.graflo.codegen.model.RouterStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.codegen.model.TransformStep;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.codegen.plan.PlanAction;
import io.graflo.codegen.plan.PlanInstruction;
import io.graflo.codegen.plan.PlannedValue;
import io.graflo.codegen.plan.VertexConstruction;
import io.graflo.codegen.report.PropertyLineage.Origin;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Describes each vertex step and route of a resource: where every property comes from. */
final class MadeVertices {
    private final PropertyLineage lineage;
    private final IdentityHashMap<VertexProducer, VertexConstruction> makings = new IdentityHashMap<>();
    private final IdentityHashMap<VertexProducer, PlannedValue> views = new IdentityHashMap<>();
    private final IdentityHashMap<RouterStep, PlannedValue> routed = new IdentityHashMap<>();

    private MadeVertices(PropertyLineage lineage) {
        this.lineage = lineage;
    }

    /** One block per maker, the outer levels first. */
    static List<HtmlElement> of(LevelPlan level, PropertyLineage lineage) {
        MadeVertices made = new MadeVertices(lineage);
        level.instructions().forEach(made::index);
        List<HtmlElement> blocks = new ArrayList<>();
        level.node().makers().forEach(maker -> blocks.add(made.block(maker)));
        level.children().forEach(child -> blocks.addAll(of(child, lineage)));
        return blocks;
    }

    /** The fields of a whole view, which a vertex without a schema takes as they are. */
    static @Nullable HtmlElement fields(PlannedValue view, PropertyLineage lineage) {
        List<HtmlElement> rows = new ArrayList<>();
        lineage.written(view)
                .forEach((name, origins) -> rows.add(SharedMarkup.row(
                        code(name), origins.isEmpty() ? muted("removed") : PropertyLineage.either(origins))));
        rows.add(SharedMarkup.row(muted(rows.isEmpty() ? "all" : "all others"), lineage.rest(view)));
        return SharedMarkup.table("lineage", rows, "Field", "Comes from");
    }

    /** Of a maker's several makings, the last is the one without a {@code dress} pair laid over it. */
    private void index(PlanInstruction instruction) {
        if (instruction instanceof PlanAction.Make make) {
            makings.put(make.making().maker(), make.making());
        } else if (instruction instanceof PlanAction.Fill fill) {
            makings.put(fill.making().maker(), fill.making());
        } else if (instruction instanceof PlanAction.FillOpen open) {
            views.put(open.maker(), open.view());
        } else if (instruction instanceof PlanAction.Route route) {
            routed.put(route.router(), route.field());
            route.makings().forEach(making -> makings.put(making.maker(), making));
            route.fills().forEach(this::index);
        }
    }

    private HtmlElement block(VertexProducer maker) {
        HtmlElement heading = el("p.lead", LinkedEdges.slot(maker.slot()), muted(" from each "));
        heading.add(
                maker.dresses().isEmpty() ? null : "dressed field of each ",
                ReportPhrases.visit(maker.slot().level()));
        PlannedValue typeField = routed.get(maker.router());
        if (typeField != null) {
            heading.add(ReportPhrases.guard("when", PropertyLineage.grouped(lineage.of(typeField)), maker.values()));
        }
        heading.add(maker.lookupOnly() ? SharedMarkup.badge("lookup only") : null, ReportPhrases.place(maker.place()));
        VertexConstruction making = makings.get(maker);
        return el(
                "div.block",
                heading,
                making != null
                        ? properties(making)
                        : List.of(fields(Objects.requireNonNull(views.get(maker)), lineage)));
    }

    private List<@Nullable HtmlElement> properties(VertexConstruction making) {
        VertexType type = making.type();
        Identity identity = type.identity();
        Set<String> keys = Set.copyOf(identity.fields());
        List<HtmlElement> rows = new ArrayList<>();
        List<HtmlElement> unread = new ArrayList<>();
        for (int i = 0; i < type.properties().size(); i++) {
            String name = type.properties().get(i).name();
            List<HtmlElement> pairs = pairs(making, i);
            List<Origin> origins = new ArrayList<>(origins(making, i));
            if (identity.mode() != Identity.Mode.NATURAL
                    && identity.fields().get(0).equals(name)) {
                boolean generated = making.maker().generates(name);
                origins.replaceAll(origin -> generated ? origin.with(muted(" (only if it is a digest)")) : origin);
                origins.add(generated ? 0 : origins.size(), Origin.of(ReportPhrases.generated(identity)));
            }
            if (origins.isEmpty() && pairs.isEmpty()) {
                unread.add(code(name));
            } else {
                rows.add(SharedMarkup.row(
                        SharedMarkup.name(name, keys),
                        pairs.isEmpty() ? PropertyLineage.either(origins) : el("ol", pairs)));
            }
        }
        return Arrays.asList(
                SharedMarkup.table("lineage", rows, "Property", "Comes from"),
                SharedMarkup.listed("Left empty", unread));
    }

    private List<Origin> origins(VertexConstruction making, int property) {
        String name = making.type().properties().get(property).name();
        List<Origin> origins = lineage.of(making.fields().getOrDefault(property, PlannedValue.MISSING));
        if (!making.maker().onlyIfComputed(name)) {
            return origins;
        }
        return origins.stream()
                .filter(origin -> !name.equals(origin.field()))
                .map(origin -> origin.with(muted(" (only if a step wrote it)")))
                .toList();
    }

    /** What each {@code dress} pair gives the property, numbered by the vertex that the pair makes. */
    private List<HtmlElement> pairs(VertexConstruction making, int property) {
        List<HtmlElement> items = new ArrayList<>();
        List<TransformStep.Call> dresses =
                making.fields().containsKey(property) ? making.maker().dresses() : List.of();
        for (int i = 0; i < dresses.size(); i++) {
            TransformStep.Call call = dresses.get(i);
            int side = SourceToken.texts(call.targets()).indexOf(making.fieldName(property));
            if (side >= 0) {
                HtmlElement value = side == 0
                        ? ReportPhrases.literal(call.inputs().get(0).text())
                        : PropertyLineage.either(lineage.of(call));
                items.add(el("li", value).with("value", i + 1));
            }
        }
        return items;
    }
}
