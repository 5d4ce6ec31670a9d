package io.graflo.codegen.link;

import io.graflo.runtime.schema.VertexType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The vertices of one type and role at one level. Within a visit, those with equal identities are one. */
public final class VertexSlot {
    private final LevelNode level;
    private final @Nullable String role;
    private final VertexType type;
    private final List<VertexProducer> makers = new ArrayList<>();
    private final Map<Map<String, String>, Integer> origins = new HashMap<>();
    private int leastDistance = Integer.MAX_VALUE;

    VertexSlot(LevelNode level, @Nullable String role, VertexType type) {
        this.level = level;
        this.role = role;
        this.type = type;
    }

    /** The level whose visits fill it. */
    public LevelNode level() {
        return level;
    }

    /** The role, if it has one. */
    public @Nullable String role() {
        return role;
    }

    /** The type of its vertices. */
    public VertexType type() {
        return type;
    }

    /** The routes and vertex steps that fill it, in order. */
    public List<VertexProducer> makers() {
        return Collections.unmodifiableList(makers);
    }

    /** Whether one visit can put several vertices in it. */
    public boolean holdsSeveral() {
        return makers.size() > 1 || !makers.get(0).dresses().isEmpty();
    }

    boolean isRouted() {
        return makers.stream().anyMatch(maker -> maker.router() != null);
    }

    void add(VertexProducer maker) {
        makers.add(maker);
        origins.putIfAbsent(maker.identitySource(), origins.size());
        leastDistance = Math.min(leastDistance, maker.distance());
    }

    int originOf(VertexProducer maker) {
        return Objects.requireNonNull(origins.get(maker.identitySource()));
    }

    int leastDistance() {
        return leastDistance;
    }
}
