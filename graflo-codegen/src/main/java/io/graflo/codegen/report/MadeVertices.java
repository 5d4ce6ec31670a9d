package io.graflo.codegen.report;

import static io.graflo.codegen.report.Element.el;
import static io.graflo.codegen.report.Parts.code;
import static io.graflo.codegen.report.Parts.muted;

import io.graflo.codegen.link.Maker;
import io.graflo.codegen.model.Router;
import io.graflo.codegen.model.Token;
import io.graflo.codegen.model.Transform;
import io.graflo.codegen.plan.Action;
import io.graflo.codegen.plan.Instruction;
import io.graflo.codegen.plan.LevelPlan;
import io.graflo.codegen.plan.Making;
import io.graflo.codegen.plan.Value;
import io.graflo.codegen.report.Lineage.Origin;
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
    private final Lineage lineage;
    private final IdentityHashMap<Maker, Making> makings = new IdentityHashMap<>();
    private final IdentityHashMap<Maker, Value> views = new IdentityHashMap<>();
    private final IdentityHashMap<Router, Value> routed = new IdentityHashMap<>();

    private MadeVertices(Lineage lineage) {
        this.lineage = lineage;
    }

    /** One block per maker, the outer levels first. */
    static List<Element> of(LevelPlan level, Lineage lineage) {
        MadeVertices made = new MadeVertices(lineage);
        level.instructions().forEach(made::index);
        List<Element> blocks = new ArrayList<>();
        level.node().makers().forEach(maker -> blocks.add(made.block(maker)));
        level.children().forEach(child -> blocks.addAll(of(child, lineage)));
        return blocks;
    }

    /** The fields of a whole view, which a vertex without a schema takes as they are. */
    static @Nullable Element fields(Value view, Lineage lineage) {
        List<Element> rows = new ArrayList<>();
        lineage.written(view)
                .forEach((name, origins) -> rows.add(
                        Parts.row(code(name), origins.isEmpty() ? muted("removed") : Lineage.either(origins))));
        rows.add(Parts.row(muted(rows.isEmpty() ? "all" : "all others"), lineage.rest(view)));
        return Parts.table("lineage", rows, "Field", "Comes from");
    }

    /** Of a maker's several makings, the last is the one without a {@code dress} pair laid over it. */
    private void index(Instruction instruction) {
        if (instruction instanceof Action.Make make) {
            makings.put(make.making().maker(), make.making());
        } else if (instruction instanceof Action.Fill fill) {
            makings.put(fill.making().maker(), fill.making());
        } else if (instruction instanceof Action.FillOpen open) {
            views.put(open.maker(), open.view());
        } else if (instruction instanceof Action.Route route) {
            routed.put(route.router(), route.field());
            route.makings().forEach(making -> makings.put(making.maker(), making));
            route.fills().forEach(this::index);
        }
    }

    private Element block(Maker maker) {
        Element heading = el("p.lead", LinkedEdges.slot(maker.slot()), muted(" from each "));
        heading.add(
                maker.dresses().isEmpty() ? null : "dressed field of each ",
                Phrases.visit(maker.slot().level()));
        Value typeField = routed.get(maker.router());
        if (typeField != null) {
            heading.add(Phrases.guard("when", Lineage.grouped(lineage.of(typeField)), maker.values()));
        }
        heading.add(maker.lookupOnly() ? Parts.badge("lookup only") : null, Phrases.place(maker.place()));
        Making making = makings.get(maker);
        return el(
                "div.block",
                heading,
                making != null
                        ? properties(making)
                        : List.of(fields(Objects.requireNonNull(views.get(maker)), lineage)));
    }

    private List<@Nullable Element> properties(Making making) {
        VertexType type = making.type();
        Identity identity = type.identity();
        Set<String> keys = Set.copyOf(identity.fields());
        List<Element> rows = new ArrayList<>();
        List<Element> unread = new ArrayList<>();
        for (int i = 0; i < type.properties().size(); i++) {
            String name = type.properties().get(i).name();
            List<Element> pairs = pairs(making, i);
            List<Origin> origins = new ArrayList<>(origins(making, i));
            if (identity.mode() != Identity.Mode.NATURAL
                    && identity.fields().get(0).equals(name)) {
                boolean generated = making.maker().generates(name);
                origins.replaceAll(origin -> generated ? origin.with(muted(" (only if it is a digest)")) : origin);
                origins.add(generated ? 0 : origins.size(), Origin.of(Phrases.generated(identity)));
            }
            if (origins.isEmpty() && pairs.isEmpty()) {
                unread.add(code(name));
            } else {
                rows.add(
                        Parts.row(Parts.name(name, keys), pairs.isEmpty() ? Lineage.either(origins) : el("ol", pairs)));
            }
        }
        return Arrays.asList(
                Parts.table("lineage", rows, "Property", "Comes from"), Parts.listed("Left empty", unread));
    }

    private List<Origin> origins(Making making, int property) {
        String name = making.type().properties().get(property).name();
        List<Origin> origins = lineage.of(making.fields().getOrDefault(property, Value.MISSING));
        if (!making.maker().onlyIfComputed(name)) {
            return origins;
        }
        return origins.stream()
                .filter(origin -> !name.equals(origin.field()))
                .map(origin -> origin.with(muted(" (only if a step wrote it)")))
                .toList();
    }

    /** What each {@code dress} pair gives the property, numbered by the vertex that the pair makes. */
    private List<Element> pairs(Making making, int property) {
        List<Element> items = new ArrayList<>();
        List<Transform.Call> dresses =
                making.fields().containsKey(property) ? making.maker().dresses() : List.of();
        for (int i = 0; i < dresses.size(); i++) {
            Transform.Call call = dresses.get(i);
            int side = call.targets().stream().map(Token::text).toList().indexOf(making.fieldName(property));
            if (side >= 0) {
                Element value =
                        side == 0 ? Phrases.literal(call.inputs().get(0).text()) : Lineage.either(lineage.of(call));
                items.add(el("li", value).with("value", i + 1));
            }
        }
        return items;
    }
}
