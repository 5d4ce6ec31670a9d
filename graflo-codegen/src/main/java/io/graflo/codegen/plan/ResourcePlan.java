package io.graflo.codegen.plan;

import io.graflo.codegen.model.ResourceModel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The plan of one resource.
 *
 * @param graph what {@code cast} does before it pairs
 * @param transforms the same transforms without vertices, as a dataset runs them
 * @param view the value of the second plan that is the final view
 * @param pairs its value that lists the {@code dress} pairs, or null if it has none
 */
public record ResourcePlan(
        ResourceModel model,
        LevelPlan graph,
        List<EdgeLoop> loops,
        LevelPlan transforms,
        PlannedValue view,
        @Nullable PlannedValue pairs,
        InputPlan input) {}
