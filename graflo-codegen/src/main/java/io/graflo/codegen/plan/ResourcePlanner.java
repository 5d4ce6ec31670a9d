package io.graflo.codegen.plan;

import io.graflo.codegen.bind.InputType;
import io.graflo.codegen.link.LevelNode;
import io.graflo.codegen.link.LinkedResource;
import io.graflo.codegen.link.VertexSlot;
import io.graflo.codegen.model.DeclaredInput;
import io.graflo.codegen.model.FieldPath;
import io.graflo.codegen.model.ResourceModel;
import io.graflo.codegen.model.SourceToken;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The entry to the plan phase. */
public final class ResourcePlanner {
    private final LinkedResource resource;
    private final InputClassFields classFields;
    private final boolean makesVertices;
    private final Map<VertexSlot, Set<String>> lookups;
    private final Map<LevelNode, LevelInProgress> planned = new LinkedHashMap<>();

    private ResourcePlanner(LinkedResource resource, InputClassFields classFields, boolean makesVertices) {
        this.classFields = classFields;
        this.resource = resource;
        this.makesVertices = makesVertices;
        this.lookups =
                MissingFieldPlanner.lookupsOf(resource.links().stream().flatMap(link -> link.pairings().stream()));
    }

    /** Plans a resource that has no errors. With a shape, the cast reads objects of that shape, and gives no view. */
    public static ResourcePlan plan(
            LinkedResource resource, @Nullable InputType declared, @Nullable ObjectShape shape) {
        InputClassFields classFields = InputClassFields.of(declared);
        ResourceModel model = resource.model();
        List<DeclaredInput.Field> input =
                model.input() instanceof DeclaredInput.FieldList list ? list.fields() : List.of();

        ResourcePlanner casting = new ResourcePlanner(resource, classFields, true);
        LevelPlan graph =
                casting.level(resource.top(), input, null, shape, shape == null).plan();
        List<EdgeLoop> loops = new EdgePlanner(resource, casting.planned).plan();
        graph.finish();
        VisitRetention.choose(graph, loops);

        LevelInProgress transforms =
                new ResourcePlanner(resource, classFields, false).level(resource.top(), input, null, null, false);
        LevelPlan plan = transforms.plan();
        plan.add(new PlanAction.Remark("The view"));
        PlannedValue view = plan.keep(transforms.view().whole());
        VertexPlanner dresses = transforms.vertices();
        PlannedValue pairs = dresses.dressedValues().isEmpty() ? null : plan.keep(dresses.pairs());
        plan.finish();

        return new ResourcePlan(model, graph, loops, plan, view, pairs, InputPlan.of(graph, loops, plan, model.sync()));
    }

    /** With {@code viewed}, {@code transform} runs this level too, and must leave it before its vertex steps. */
    private LevelInProgress level(
            LevelNode node,
            List<DeclaredInput.Field> input,
            @Nullable PlannedView outer,
            @Nullable ObjectShape shape,
            boolean viewed) {
        boolean top = node.parent() == null;
        LevelPlan plan = new LevelPlan(node, shape, classFields);
        ItemFields item = new ItemFields(plan, top && resource.model().dropTrivial(), input);
        PlannedView view = new PlannedView(plan, item, outer, makesVertices && VertexPlanner.needsComputed(node));
        TransformPlanner transforms = new TransformPlanner(resource.model(), plan, view);
        if (top) {
            transforms.convertTypes(item);
        }
        // The levels below run after the transforms, since their paths read this level's final view.
        List<PlannedValue> keys = new ArrayList<>();
        node.steps().inWrittenOrder(transforms::plan, descend -> {
            SourceToken key = descend.key();
            keys.add(
                    key != null && runs(node.children().get(keys.size()))
                            ? view.fromBelow(key.text())
                            : PlannedValue.MISSING);
        });
        MissingFieldPlanner expectations = new MissingFieldPlanner(plan, resource.model(), lookups);
        boolean transformsBelow = node.children().stream().anyMatch(ResourcePlanner::hasTransforms);
        Runnable exit = () -> {
            if (viewed && top) {
                VertexPlanner dresses = new VertexPlanner(plan, view, transforms.dressed(), expectations);
                plan.giveView(view::wholeAside, () -> dresses.dressedValues().isEmpty() ? null : dresses.pairs());
            } else if (viewed) {
                plan.add(new PlanAction.LeaveForView());
            }
        };
        Runnable descends = () -> {
            for (int i = 0; i < keys.size(); i++) {
                LevelNode child = node.children().get(i);
                String key = child.key();
                if (runs(child)) {
                    plan.add(new PlanAction.Remark("Step " + stepOf(child) + ": descend into " + child.location()
                            + (viewed && transformsBelow ? ", early since transform() needs its steps too" : "")));
                    if (key != null && makesVertices && node.makers().isEmpty()) {
                        expectations.of(keys.get(i), key).forEach(plan::add);
                    }
                    PlannedValue from =
                            key != null ? keys.get(i) : child.anyKey() || top ? item.whole() : item.untyped();
                    descend(plan, view, child, from, input, viewed && transformsBelow);
                }
            }
        };
        VertexPlanner vertices = new VertexPlanner(plan, view, transforms.dressed(), expectations);
        Runnable makes = makesVertices ? vertices::planSteps : () -> {};
        // The steps run as they are written, except that all transforms come before the exit.
        boolean verticesFirst = node.children().stream()
                .allMatch(child ->
                        node.makers().stream().allMatch(maker -> maker.place().number() < stepOf(child)));
        List<Runnable> order = viewed && transformsBelow
                ? List.of(descends, exit, makes)
                : verticesFirst ? List.of(exit, makes, descends) : List.of(exit, descends, makes);
        order.forEach(Runnable::run);
        LevelInProgress level = new LevelInProgress(plan, view, vertices);
        planned.put(node, level);
        return level;
    }

    private static int stepOf(LevelNode level) {
        return Objects.requireNonNull(level.descend()).place().number();
    }

    private boolean runs(LevelNode level) {
        return makesVertices || hasTransforms(level);
    }

    private void descend(
            LevelPlan plan,
            PlannedView view,
            LevelNode node,
            PlannedValue from,
            List<DeclaredInput.Field> input,
            boolean viewed) {
        String key = node.key();
        List<DeclaredInput.Field> inner = key != null ? declaredUnder(key, input) : node.anyKey() ? List.of() : input;
        ObjectShape.Member member = from.member();
        ObjectShape shape = null;
        PlannedValue items = from;
        if (member != null && member.items() != null) {
            shape = member.items().get();
            items = plan.add(PlannedValue.member(from.hint(), from.texts().get(0), plan.item(), member.raw()));
        }
        LevelPlan child = level(node, inner, view, shape, viewed).plan();
        plan.addChild(child, member != null && shape != null && !member.list());
        plan.add(new PlanAction.Descend(child.visits(), child, items));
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
