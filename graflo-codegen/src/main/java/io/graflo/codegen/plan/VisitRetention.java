package io.graflo.codegen.plan;

import io.graflo.codegen.link.EndpointPairing;
import io.graflo.codegen.link.LevelNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** How the visits of a nested level are kept until pairing. */
public enum VisitRetention {
    /** As a chain of objects, with a field for each kept value. */
    OBJECTS,
    /** As arrays of vertices, because a visit leaves one vertex and nothing else but its key. */
    VERTICES,
    /** Not at all: a visit leaves only the chain of an inner level, and those chains are joined. */
    INNER;

    /** The two lean forms are static methods, which cannot be cut into several. */
    private static final int MAX_INSTRUCTIONS = 100;

    /** Chooses the form of each level below the top. */
    static void choose(LevelPlan top, List<EdgeLoop> loops) {
        // Where both ends have loops of their own, pairing lists and compares the visits themselves.
        Set<LevelNode> needObjects = new HashSet<>();
        for (EdgeLoop loop : loops) {
            EndpointPairing pairing = loop.pairing();
            if (pairing.source().level() != pairing.common() && pairing.target().level() != pairing.common()) {
                needObjects.addAll(pairing.target().level().path());
            }
        }
        top.children().forEach(child -> choose(child, needObjects));
    }

    private static void choose(LevelPlan level, Set<LevelNode> needObjects) {
        level.children().forEach(child -> choose(child, needObjects));
        if (needObjects.contains(level.node()) || level.instructions().size() > MAX_INSTRUCTIONS) {
            return;
        }
        List<PlannedValue> kept = level.kept();
        List<PlannedValue> made = level.instructions().stream()
                .flatMap(instruction ->
                        instruction instanceof PlanAction.Make make ? Stream.of(make.result()) : Stream.empty())
                .toList();
        if (made.size() == 1
                && kept.stream().allMatch(value -> made.contains(value) || value.op() == PlannedValue.Op.KEY)) {
            level.keepAs(VERTICES);
        } else if (level.children().stream()
                .anyMatch(child -> kept.equals(List.of(child.visits())) && child.isChain())) {
            level.keepAs(INNER);
        }
    }
}
