package io.graflo.codegen.plan;

import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.LinkedResource;
import io.graflo.codegen.link.Slot;
import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.Token;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The entry to the plan phase. */
public final class Planner {
    private final LinkedResource resource;
    private final boolean makesVertices;
    private final Map<Slot, Set<String>> lookups;
    private final Map<LevelNode, Scene> scenes = new LinkedHashMap<>();

    private Planner(LinkedResource resource, boolean makesVertices) {
        this.resource = resource;
        this.makesVertices = makesVertices;
        this.lookups = Expectations.lookupsOf(resource.links().stream().flatMap(link -> link.pairings().stream()));
    }

    /** Plans a resource that has no errors. */
    public static ResourcePlan plan(LinkedResource resource) {
        ResourceModel model = resource.model();
        List<DeclaredInput.Field> input =
                model.input() instanceof DeclaredInput.FieldList list ? list.fields() : List.of();

        Planner casting = new Planner(resource, true);
        LevelPlan graph = casting.level(resource.top(), input, null).plan();
        List<EdgeLoop> loops = new EdgePlanner(resource, casting.scenes).plan();
        graph.finish();
        Keeping.choose(graph, loops);

        Scene transforms = new Planner(resource, false).level(resource.top(), input, null);
        LevelPlan plan = transforms.plan();
        plan.add(new Action.Remark("The view"));
        Value view = plan.keep(transforms.view().whole());
        VertexPlanner dresses = transforms.vertices();
        Value pairs = dresses.dressedValues().isEmpty() ? null : plan.keep(dresses.pairs());
        plan.finish();

        return new ResourcePlan(model, graph, loops, plan, view, pairs, InputPlan.of(graph, loops, plan));
    }

    private Scene level(LevelNode node, List<DeclaredInput.Field> input, @Nullable View outer) {
        boolean top = node.parent() == null;
        LevelPlan plan = new LevelPlan(node);
        ItemFields item = new ItemFields(plan, top && resource.model().dropTrivial(), input);
        View view = new View(plan, item, outer, makesVertices && VertexPlanner.needsComputed(node));
        TransformPlanner transforms = new TransformPlanner(resource.model(), plan, view);
        if (top) {
            transforms.convertTypes(item);
        }
        // The levels below run after the transforms, since their paths read this level's final view.
        List<Value> keys = new ArrayList<>();
        node.steps().inWrittenOrder(transforms::plan, descend -> {
            Token key = descend.key();
            keys.add(
                    key != null && runs(node.children().get(keys.size())) ? view.fromBelow(key.text()) : Value.MISSING);
        });
        Expectations expectations = new Expectations(plan, resource.model(), lookups);
        for (int i = 0; i < keys.size(); i++) {
            LevelNode child = node.children().get(i);
            String key = child.key();
            if (runs(child)) {
                plan.add(new Action.Remark("Descend into " + child.location()));
                if (key != null && makesVertices && node.makers().isEmpty()) {
                    expectations.of(keys.get(i), key).forEach(plan::add);
                }
                Value from = key != null ? keys.get(i) : child.anyKey() || top ? item.whole() : plan.item();
                descend(plan, view, child, from, input);
            }
        }
        VertexPlanner vertices = new VertexPlanner(plan, view, transforms.dressed(), expectations);
        if (makesVertices) {
            vertices.planSteps();
        }
        Scene scene = new Scene(plan, view, vertices);
        scenes.put(node, scene);
        return scene;
    }

    private boolean runs(LevelNode level) {
        return makesVertices || hasTransforms(level);
    }

    private void descend(LevelPlan plan, View view, LevelNode node, Value from, List<DeclaredInput.Field> input) {
        String key = node.key();
        List<DeclaredInput.Field> inner = key != null ? declaredUnder(key, input) : node.anyKey() ? List.of() : input;
        LevelPlan child = level(node, inner, view).plan();
        plan.addChild(child);
        plan.add(new Action.Descend(child.visits(), child, from));
        if (child.makesVertices()) {
            plan.keep(child.visits());
        }
    }

    /** The declared fields of the maps that a descend with that key visits. */
    private static List<DeclaredInput.Field> declaredUnder(String key, List<DeclaredInput.Field> input) {
        boolean literal =
                input.stream().anyMatch(field -> field.property().name().equals(key));
        List<String> names = !literal && FieldPath.of(key) instanceof FieldPath.Inner
                ? FieldPath.namesIn(key).skip(1).toList()
                : List.of(key);
        List<DeclaredInput.Field> fields = input;
        for (String name : names) {
            fields = fields.stream()
                    .filter(field -> field.property().name().equals(name) && field.fields() != null)
                    .flatMap(field -> Objects.requireNonNull(field.fields()).stream())
                    .toList();
        }
        return fields;
    }

    private static boolean hasTransforms(LevelNode level) {
        return level.inRunOrder().stream()
                .anyMatch(inner -> !inner.steps().transforms().isEmpty());
    }
}
