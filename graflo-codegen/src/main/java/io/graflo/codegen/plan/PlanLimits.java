package io.graflo.codegen.plan;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.Diagnostics;
import io.graflo.codegen.model.SourceToken;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses a plan that a class file cannot hold. */
public final class PlanLimits {
    /** A class has 65,535 constants; each action takes up to about nine, and each field that is read two or more. */
    private static final int MAX_CONSTANTS = 62_000;

    private static final int MAX_LOOPS = 4_000;

    /** A method takes 255 arguments. */
    private static final int MAX_ARGUMENTS = 240;

    private PlanLimits() {}

    /** Reports the first limit that the resource passes, if it does. */
    public static void check(ResourcePlan plan, Diagnostics diagnostics) {
        String excess = excess(plan);
        if (excess != null) {
            SourceToken name = plan.model().name();
            diagnostics.report(
                    DiagnosticCode.TOO_LARGE,
                    name.span(),
                    "resource '" + name.text() + "' " + excess,
                    "split it into several resources");
        }
    }

    /** The same for the runs of transforms of a dataset, which share one class. */
    public static void check(SourceToken dataset, List<ResourcePlan> runs, Diagnostics diagnostics) {
        int constants = runs.stream()
                .flatMap(run -> run.transforms().instructions().stream())
                .mapToInt(PlanLimits::constants)
                .sum();
        runs.stream()
                .map(PlanLimits::excess)
                .filter(Objects::nonNull)
                .findFirst()
                .or(() -> Optional.of("has too many calls and fields for one Java class")
                        .filter(text -> constants > MAX_CONSTANTS / 2))
                .ifPresent(excess -> diagnostics.report(
                        DiagnosticCode.TOO_LARGE,
                        dataset.span(),
                        "dataset '" + dataset.text() + "' " + excess,
                        "split it into datasets that read one another"));
    }

    private static @Nullable String excess(ResourcePlan plan) {
        if (plan.loops().size() > MAX_LOOPS) {
            return "pairs more than " + MAX_LOOPS + " combinations of steps";
        } else if (plan.loops().stream()
                .anyMatch(loop -> loop.searches().size() + loop.picks().size() > MAX_ARGUMENTS)) {
            return "has an edge step with more than " + MAX_ARGUMENTS + " properties and weights";
        }
        int constants = 0;
        for (LevelPlan level : levels(plan.graph())) {
            for (PlanInstruction instruction : level.instructions()) {
                if (instruction instanceof PlanAction.Call call
                        && call.arguments().size() > MAX_ARGUMENTS) {
                    return "has a call with more than " + MAX_ARGUMENTS + " inputs";
                }
                if (instruction instanceof PlanAction.Descend descend
                        && descend.level().outers().size() > MAX_ARGUMENTS) {
                    return "has a level that reads more than " + MAX_ARGUMENTS + " fields of the levels above";
                }
                constants += constants(instruction);
            }
        }
        int transforms = plan.transforms().instructions().stream()
                .mapToInt(PlanLimits::constants)
                .sum();
        return Math.max(constants + 6 * plan.loops().size(), transforms) > MAX_CONSTANTS
                ? "has too many calls and fields for one Java class"
                : null;
    }

    private static int constants(PlanInstruction instruction) {
        if (instruction instanceof PlannedValue value) {
            return switch (value.op()) {
                case READ, ENTRY, CHOICE -> 3;
                case LITERAL -> 6;
                default -> 0;
            };
        } else if (instruction instanceof PlanAction.Route route) {
            return 9 * (route.makings().size() + route.fills().size())
                    + 5 * route.expects().stream().mapToInt(List::size).sum();
        }
        return instruction instanceof PlanAction.Remark ? 0 : instruction instanceof PlanAction.Expect ? 5 : 9;
    }

    private static List<LevelPlan> levels(LevelPlan level) {
        return Stream.concat(Stream.of(level), level.children().stream().flatMap(child -> levels(child).stream()))
                .toList();
    }
}
