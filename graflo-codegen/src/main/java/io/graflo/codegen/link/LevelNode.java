package io.graflo.codegen.link;

import io.graflo.codegen.model.DescendStep;
import io.graflo.codegen.model.PipelineLevel;
import io.graflo.codegen.model.StepLocation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A level in its resource's tree of descends, with the slots that its steps fill. */
public final class LevelNode {
    private final @Nullable LevelNode parent;
    private final @Nullable DescendStep descend;
    private final PipelineLevel steps;
    private final List<LevelNode> children = new ArrayList<>();
    private final List<VertexSlot> slots = new ArrayList<>();
    private final List<VertexProducer> makers = new ArrayList<>();

    LevelNode(@Nullable LevelNode parent, @Nullable DescendStep descend, PipelineLevel steps) {
        this.parent = parent;
        this.descend = descend;
        this.steps = steps;
        for (DescendStep inner : steps.descends()) {
            children.add(new LevelNode(this, inner, inner.level()));
        }
    }

    /** The tree of a pipeline, without slots. */
    public static LevelNode of(PipelineLevel pipeline) {
        return new LevelNode(null, null, pipeline);
    }

    /** The enclosing level, or null at the top. */
    public @Nullable LevelNode parent() {
        return parent;
    }

    /** The level's steps. */
    public PipelineLevel steps() {
        return steps;
    }

    /** The levels of its descends, in order. */
    public List<LevelNode> children() {
        return Collections.unmodifiableList(children);
    }

    /** Its slots, in the order of the first step that fills each. */
    public List<VertexSlot> slots() {
        return Collections.unmodifiableList(slots);
    }

    /** Its routes and vertex steps, in the order in which they run. */
    public List<VertexProducer> makers() {
        return Collections.unmodifiableList(makers);
    }

    /** The step that leads here, or null at the top. */
    public @Nullable DescendStep descend() {
        return descend;
    }

    /** The key that its descend follows, if there is one. */
    public @Nullable String key() {
        return descend == null || descend.key() == null ? null : descend.key().text();
    }

    /** Whether its descend follows every key, so that the label of a visit is known only at run time. */
    public boolean anyKey() {
        return descend != null && descend.key() == null && descend.anyKey();
    }

    /** The levels from the top down to this one, both included. */
    public List<LevelNode> path() {
        List<LevelNode> path = parent == null ? new ArrayList<>() : parent.path();
        path.add(this);
        return path;
    }

    /** The levels below {@code ancestor}, down to this one. */
    public List<LevelNode> pathBelow(LevelNode ancestor) {
        List<LevelNode> path = path();
        return path.subList(path.indexOf(ancestor) + 1, path.size());
    }

    /** Whether the other level is this one or lies below it. */
    public boolean contains(LevelNode other) {
        return other == this || (other.parent != null && contains(other.parent));
    }

    /** The deepest level that contains both. */
    public LevelNode common(LevelNode other) {
        return contains(other) ? this : Objects.requireNonNull(parent).common(other);
    }

    /** This level and those below, in the order in which their vertex steps run: the inner ones first. */
    public List<LevelNode> inRunOrder() {
        List<LevelNode> levels = new ArrayList<>();
        children.forEach(child -> levels.addAll(child.inRunOrder()));
        levels.add(this);
        return levels;
    }

    /** The keys that lead here, such as {@code lines.*}; empty at the top. */
    public String location() {
        return path().stream()
                .skip(1)
                .map(level -> level.anyKey() ? "*" : Objects.requireNonNullElse(level.key(), "[]"))
                .collect(Collectors.joining("."));
    }

    /** How failures and comments name a step of this level. */
    public String describe(StepLocation place) {
        String step = place.number() == 0 ? "an implied step" : "step " + place.number();
        return parent == null ? step : step + " in " + location();
    }

    void add(VertexSlot slot) {
        slots.add(slot);
    }

    void add(VertexProducer maker) {
        makers.add(maker);
    }
}
