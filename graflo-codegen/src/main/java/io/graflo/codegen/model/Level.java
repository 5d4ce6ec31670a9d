package io.graflo.codegen.model;

import java.util.List;

/**
 * A pipeline, sorted into the order in which it runs.
 *
 * @param vertices implied steps included
 * @param edges one per link
 */
public record Level(
        List<Descend> descends,
        List<Transform> transforms,
        List<Router> routers,
        List<VertexStep> vertices,
        List<EdgeStep> edges) {}
