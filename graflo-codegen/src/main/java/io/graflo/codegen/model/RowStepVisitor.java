package io.graflo.codegen.model;

/** An analysis of a dataset's steps. No method has a default, so one that forgets a kind of step does not compile. */
public interface RowStepVisitor {
    /** A run of transforms. */
    void transforms(RowStep.Transforms step);

    /** An {@code exclude}. */
    void exclude(RowStep.Exclude step);

    /** A {@code filter}. */
    void keep(RowStep.Keep step);

    /** A {@code slice}. */
    void slice(RowStep.Slice step);

    /** A {@code pluck}. */
    void pluck(RowStep.Pluck step);

    /** A {@code flatten}. */
    void flatten(RowStep.Flatten step);

    /** A {@code batch}. */
    void batch(RowStep.Batch step);
}
