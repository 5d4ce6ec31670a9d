package io.graflo.codegen.emit.resource;

import com.palantir.javapoet.CodeBlock;
import io.graflo.codegen.plan.ResourcePlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The code of a run of a dataset's transforms.
 *
 * @param statements they read {@link ClassMembers#RECORD}, and leave the failures in the variable {@code cast}
 * @param view an expression for the final view
 * @param pairs one for the list of {@code dress} pairs, or null if there can be none
 */
public record TransformRun(
        CodeBlock statements, CodeBlock view, @Nullable CodeBlock pairs) {
    /** Writes the transforms of a plan. */
    public static TransformRun of(ClassMembers members, ResourcePlan plan) {
        LevelEmitter top = LevelEmitter.top(members, plan.input(), plan.transforms());
        ValueEmitter values = top.values();
        String owner = top.frame().isSplit() ? "frame." : "";
        return new TransformRun(
                ResourceEmitter.run(
                        members, top.frame(), "transform frame", List.of(ClassMembers.RECORD, ClassMembers.CAST)),
                values.from(owner, plan.view()).code(),
                plan.pairs() == null ? null : values.from(owner, plan.pairs()).code());
    }
}
