package io.graflo.codegen.plan;

/** One level while it is being planned: its plan, its data before its transforms, and its view after them. */
record Scene(LevelPlan plan, ItemFields item, View view, VertexPlanner vertices) {}
