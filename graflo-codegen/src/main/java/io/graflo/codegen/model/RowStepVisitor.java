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

    /** Calls the method for that step's kind. */
    default void visit(RowStep step) {
        if (step instanceof RowStep.Transforms each) {
            transforms(each);
        } else if (step instanceof RowStep.Exclude each) {
            exclude(each);
        } else if (step instanceof RowStep.Keep each) {
            keep(each);
        } else if (step instanceof RowStep.Slice each) {
            slice(each);
        } else if (step instanceof RowStep.Pluck each) {
            pluck(each);
        } else if (step instanceof RowStep.Flatten each) {
            flatten(each);
        } else {
            batch((RowStep.Batch) step);
        }
    }
}
