package io.graflo.codegen.link;

import io.graflo.codegen.model.ResourceModel;
import java.util.List;

/**
 * A resource with its edges worked out.
 *
 * @param links the edge steps in the order in which they run, then the inferred edges
 */
public record LinkedResource(ResourceModel model, LevelNode top, List<EdgeLink> links) {}
