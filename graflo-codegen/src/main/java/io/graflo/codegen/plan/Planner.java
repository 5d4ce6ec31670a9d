package io.graflo.codegen.plan;

import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.LinkedResource;
import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.model.ResourceModel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The entry to the plan phase. */
public final class Planner {
    private final LinkedResource resource;
    private final boolean makesVertices;
    private final Map<LevelNode, Scene> scenes = new LinkedHashMap<>();

    private Planner(LinkedResource resource, boolean makesVertices) {
        this.resource = resource;
        this.makesVertices = makesVertices;
    }

    /** Plans a resource that has no errors. */
    public static ResourcePlan plan(LinkedResource resource) {
        ResourceModel model = resource.model();
        List<DeclaredInput.Field> input =
                model.input() instanceof DeclaredInput.FieldList list ? list.fields() : List.of();

        Planner casting = new Planner(resource, true);
        LevelPlan graph = casting.level(resource.top(), input).plan();
        List<EdgeLoop> loops = new EdgePlanner(resource, casting.scenes).plan();
        graph.finish();
        Keeping.choose(graph, loops);

        Scene transforms = new Planner(resource, false).level(resource.top(), input);
        LevelPlan plan = transforms.plan();
        plan.add(new Action.Remark("The view"));
        Value view = plan.keep(transforms.view().whole());
        VertexPlanner dresses = transforms.vertices();
        Value pairs = dresses.dressedValues().isEmpty() ? null : plan.keep(dresses.pairs());
        plan.finish();

        return new ResourcePlan(model, graph, loops, plan, view, pairs, InputPlan.of(graph, loops, plan));
    }

    private Scene level(LevelNode node, List<DeclaredInput.Field> input) {
        boolean top = node.parent() == null;
        LevelPlan plan = new LevelPlan(node);
        ItemFields item = new ItemFields(plan, top && resource.model().dropTrivial(), input);
        View view = new View(new Formulas(plan), item, makesVertices && VertexPlanner.needsComputed(node));
        TransformPlanner transforms = new TransformPlanner(resource.model(), plan, view);
        if (top) {
            transforms.convertTypes(item);
        }
        for (LevelNode child : node.children()) {
            if (makesVertices || hasTransforms(child)) {
                descend(plan, item, child, input);
            }
        }
        VertexPlanner vertices = new VertexPlanner(plan, view, transforms.planSteps());
        if (makesVertices) {
            vertices.planSteps();
        }
        Scene scene = new Scene(plan, item, view, vertices);
        scenes.put(node, scene);
        return scene;
    }

    private void descend(LevelPlan plan, ItemFields item, LevelNode node, List<DeclaredInput.Field> input) {
        String key = node.key();
        List<DeclaredInput.Field> inner = key == null && !node.anyKey()
                ? input
                : input.stream()
                        .filter(field -> field.property().name().equals(key) && field.fields() != null)
                        .flatMap(field -> Objects.requireNonNull(field.fields()).stream())
                        .toList();
        LevelPlan child = level(node, inner).plan();
        plan.addChild(child);
        plan.add(new Action.Remark("Descend into " + node.location()));
        Value from = key != null
                ? item.field(key)
                : node.anyKey() || plan.node().parent() == null ? item.whole() : plan.item();
        plan.add(new Action.Descend(child.visits(), child, from));
        if (child.makesVertices()) {
            plan.keep(child.visits());
        }
    }

    private static boolean hasTransforms(LevelNode level) {
        return level.inRunOrder().stream()
                .anyMatch(inner -> !inner.steps().transforms().isEmpty());
    }
}
