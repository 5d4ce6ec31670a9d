package io.graflo.codegen.link;

import io.graflo.codegen.model.EdgeStep;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The slots that an edge step sees: those of its level and below, in the order in which their steps run. */
final class VisibleSlots {
    private final LevelNode level;
    private final Map<String, List<VertexSlot>> byType = new HashMap<>();
    private final Map<String, List<VertexSlot>> byRole = new HashMap<>();

    VisibleSlots(LevelNode level) {
        this.level = level;
        for (LevelNode inner : level.inRunOrder()) {
            for (VertexSlot slot : inner.slots()) {
                byType.computeIfAbsent(slot.type().name(), key -> new ArrayList<>())
                        .add(slot);
                if (slot.role() != null) {
                    byRole.computeIfAbsent(slot.role(), key -> new ArrayList<>())
                            .add(slot);
                }
            }
        }
    }

    LevelNode level() {
        return level;
    }

    boolean has(String type) {
        return byType.containsKey(type);
    }

    /** The slots of the end's type or role, whatever their labels. */
    List<VertexSlot> slots(EdgeStep.End end) {
        return (end.isRole() ? byRole : byType).getOrDefault(end.name().text(), List.of());
    }

    /** Those of them that the end's labels allow. */
    List<EdgeEndpoint> ends(EdgeStep.End end) {
        return slots(end).stream()
                .map(slot -> EdgeEndpoint.in(slot, end))
                .filter(Objects::nonNull)
                .toList();
    }
}
