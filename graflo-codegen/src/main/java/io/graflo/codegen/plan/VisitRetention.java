package io.graflo.codegen.plan;

import io.graflo.codegen.link.EndpointPairing;
import io.graflo.codegen.link.LevelNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** How the visits of a nested level are kept until pairing. */
public enum VisitRetention {
    /** As objects, with a field for each kept value. */
    OBJECTS,
    /** As vertices, because a visit leaves one vertex and nothing else. */
    VERTICES,
    /** As that one vertex, because the level is one object of a typed input. */
    VERTEX,
    /** As vertices among their keys, because a visit leaves one vertex and its key. */
    VERTICES_BY_KEY,
    /** Not at all: a visit leaves only the array of an inner level, and those arrays are joined. */
    INNER;

    /** The lean forms are static methods, which cannot be cut into several. */
    private static final int MAX_INSTRUCTIONS = 100;

    /** Whether the level has a loop of its own where its vertices are sent and paired. */
    public boolean hasLoop() {
        return this != VERTEX && this != INNER;
    }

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
            level.keepAs(kept.size() > 1 ? VERTICES_BY_KEY : level.isOneObject() ? VERTEX : VERTICES);
        } else if (level.children().stream()
                .anyMatch(child -> child.keeping() != VERTEX && kept.equals(List.of(child.visits())))) {
            level.keepAs(INNER);
        }
    }
}
