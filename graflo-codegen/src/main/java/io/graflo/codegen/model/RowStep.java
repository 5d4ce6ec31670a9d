package io.graflo.codegen.model;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.schema.Condition;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A step of a dataset's pipeline. */
public sealed interface RowStep {
    /** Where it is written. */
    StepLocation place();

    /** Calls the visitor's method for this kind of step. */
    void accept(RowStepVisitor visitor);

    /** Consecutive transform steps. They share one view, and so compile as the top level of a resource does. */
    record Transforms(ResourceModel resource) implements RowStep {
        @Override
        public void accept(RowStepVisitor visitor) {
            visitor.transforms(this);
        }

        @Override
        public StepLocation place() {
            return steps().get(0).place();
        }

        /** The steps, of which there is at least one. */
        public List<TransformStep> steps() {
            return resource.pipeline().transforms();
        }

        /** What each of them reads, writes and removes. */
        public List<TransformEffect> effects() {
            return steps().stream().map(TransformStep::effect).toList();
        }

        /** These steps as a run of the dataset of that name. */
        public static Transforms of(
                SourceToken dataset, List<TransformStep> steps, boolean failFast, boolean tolerateErrors) {
            PipelineLevel level = new PipelineLevel(List.of(), steps, List.of(), List.of(), List.of());
            return new Transforms(new ResourceModel(
                    dataset,
                    null,
                    false,
                    List.of(),
                    failFast,
                    tolerateErrors,
                    level,
                    List.of(),
                    List.of(),
                    Format.DEFAULT,
                    null,
                    null));
        }
    }

    /** Drops what the paths match. */
    record Exclude(StepLocation place, List<RowPath> paths) implements RowStep {
        @Override
        public void accept(RowStepVisitor visitor) {
            visitor.exclude(this);
        }
    }

    /** Keeps the rows for which the condition, which tests those fields, holds. */
    record Keep(StepLocation place, Condition condition, List<SourceToken> fields) implements RowStep {
        @Override
        public void accept(RowStepVisitor visitor) {
            visitor.keep(this);
        }
    }

    /** Keeps a range of each file's rows. */
    record Slice(StepLocation place, Stage.Slice range) implements RowStep {
        @Override
        public void accept(RowStepVisitor visitor) {
            visitor.slice(this);
        }
    }

    /** Makes a row of each element under the path. */
    record Pluck(StepLocation place, RowPath path, List<Member> members) implements RowStep {
        @Override
        public void accept(RowStepVisitor visitor) {
            visitor.pluck(this);
        }
    }

    /** A field that each plucked row gets from the enclosing one. */
    record Member(SourceToken name, RowPath path) {}

    /** Turns nested maps into fields. */
    record Flatten(StepLocation place, String separator) implements RowStep {
        @Override
        public void accept(RowStepVisitor visitor) {
            visitor.flatten(this);
        }
    }

    /**
     * Passes lists of rows to a method.
     *
     * @param function null for the method that is found by convention
     */
    record Batch(StepLocation place, @Nullable FunctionRef function, int size, Stage.OnError onError)
            implements RowStep {
        @Override
        public void accept(RowStepVisitor visitor) {
            visitor.batch(this);
        }

        /** The default of {@code size}. */
        public static final int SIZE = 10_000;
    }
}
