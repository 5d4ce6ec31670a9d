package io.graflo.codegen.plan;

/** One level while it is being planned: its plan, and its view after its transforms. */
record Scene(LevelPlan plan, View view, VertexPlanner vertices) {}
