package io.graflo.codegen.plan;

import io.graflo.runtime.Failure;
import java.util.List;

/** What a failure says about where it happened. */
public record FailureSite(Failure.Kind kind, String place, String label, List<String> inputs, List<String> targets) {}
