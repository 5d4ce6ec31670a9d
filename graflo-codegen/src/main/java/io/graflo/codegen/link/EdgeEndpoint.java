package io.graflo.codegen.link;

import io.graflo.codegen.model.EdgeStep;
import io.graflo.codegen.model.SourceToken;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The vertices that can be one end of some edges.
 *
 * @param slots one slot; or all those of a router, when the edges do not depend on the type
 * @param tests what remains to be checked at run time about the labels of {@code any_key} visits
 * @param lookups the secondary identity by which an edge refers to each type that does not use its identity
 */
public record EdgeEndpoint(
        List<VertexSlot> slots, boolean anyType, List<LabelTest> tests, Map<String, Lookup> lookups) {
    /** The first slot. All have its level and role. */
    public VertexSlot slot() {
        return slots.get(0);
    }

    /** The level where the vertices are made. */
    public LevelNode level() {
        return slot().level();
    }

    /** The type of the vertices, or null if it is known only at run time. */
    public @Nullable VertexType type() {
        return anyType ? null : slot().type();
    }

    /** Whether some step fills that property of these vertices with something other than the field of its name. */
    public boolean replaces(String property) {
        return slots.stream().flatMap(slot -> slot.makers().stream()).anyMatch(maker -> maker.replaces(property));
    }

    /** The levels whose visits give the vertices a label, outermost first. */
    List<LevelNode> labelledLevels() {
        return level().path().stream()
                .filter(level -> level.key() != null || level.anyKey())
                .toList();
    }

    int labelCount() {
        return labelledLevels().size() + (slot().role() == null ? 0 : 1);
    }

    /** The end that a step finds in a slot, or null if its labels rule the slot out. */
    static @Nullable EdgeEndpoint in(VertexSlot slot, EdgeStep.End written) {
        List<LabelTest> tests = new ArrayList<>();
        boolean possible = test(slot, written.match(), true, tests)
                && test(slot, written.matchBoth(), true, tests)
                && test(slot, written.exclude(), false, tests);
        return possible ? new EdgeEndpoint(List.of(slot), false, tests, written.lookups()) : null;
    }

    /** Whether a vertex of the slot has the label, or can have it. */
    static boolean mayHave(VertexSlot slot, String label) {
        return has(slot, label) || slot.level().path().stream().anyMatch(LevelNode::anyKey);
    }

    private static boolean has(VertexSlot slot, String label) {
        return label.equals(slot.role()) || slot.level().path().stream().anyMatch(level -> label.equals(level.key()));
    }

    private static boolean test(VertexSlot slot, @Nullable SourceToken label, boolean wanted, List<LabelTest> tests) {
        if (label == null) {
            return true;
        } else if (has(slot, label.text())) {
            return wanted;
        }
        List<LevelNode> open =
                slot.level().path().stream().filter(LevelNode::anyKey).toList();
        if (open.isEmpty()) {
            return !wanted;
        }
        return tests.add(new LabelTest(label.text(), wanted, open));
    }

    /** One of the visits of these levels has the label, or, if it is not {@code wanted}, none has. */
    public record LabelTest(String label, boolean wanted, List<LevelNode> levels) {}
}
