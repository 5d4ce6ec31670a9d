package io.graflo.build;

import io.graflo.run.Engine;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Derived;

/**
 * Runs datasets. {@code --engine} names the one for pipelines, and the one called {@code spark} runs every method that {@link
 * Derived#usesSpark}. One instance serves a whole build, and is then closed.
 */
public interface BuildEngine extends Engine, AutoCloseable {
    /** Whether it has rows of its own for a pipeline, in the place of that pipeline's source. */
    default boolean feeds(Dataset dataset) {
        return false;
    }

    /**
     * Computes the job's outputs, and hands each to {@link DatasetJob#writer}. It commits nothing.
     *
     * @throws Exception whatever a user's method throws
     */
    void run(DatasetJob job) throws Exception;

    @Override
    default void close() {}
}
