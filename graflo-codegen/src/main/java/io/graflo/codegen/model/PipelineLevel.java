package io.graflo.codegen.model;

import java.util.List;
import java.util.function.Consumer;

/**
 * A pipeline, with its steps sorted by kind.
 *
 * @param vertices implied steps included
 * @param edges one per link
 */
public record PipelineLevel(
        List<DescendStep> descends,
        List<TransformStep> transforms,
        List<RouterStep> routers,
        List<VertexStep> vertices,
        List<EdgeStep> edges) {

    /** Passes the transforms and the descends as they are written: a descend reads its key where it stands. */
    public void inWrittenOrder(Consumer<TransformStep> onTransform, Consumer<DescendStep> onDescend) {
        int next = 0;
        for (DescendStep descend : descends) {
            while (next < transforms.size()
                    && transforms.get(next).place().number() < descend.place().number()) {
                onTransform.accept(transforms.get(next++));
            }
            onDescend.accept(descend);
        }
        transforms.subList(next, transforms.size()).forEach(onTransform);
    }
}
