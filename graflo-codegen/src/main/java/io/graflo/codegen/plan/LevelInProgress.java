package io.graflo.codegen.plan;

/** One level while it is being planned: its plan, and its view after its transforms. */
record LevelInProgress(LevelPlan plan, PlannedView view, VertexPlanner vertices) {}
