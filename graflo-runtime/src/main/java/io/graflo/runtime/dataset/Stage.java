package io.graflo.runtime.dataset;

import java.util.List;
import java.util.Map;

/** A part of a pipeline: a run of steps that take each row alone, or one step that looks at several. */
public sealed interface Stage {
    /** Steps that take each row alone. Call them through {@link StageResult#run}. */
    @FunctionalInterface
    non-sealed interface Rows extends Stage {
        /** Adds what becomes of the row to {@code out}. */
        void apply(Map<String, ?> row, StageResult out);
    }

    /**
     * Keeps a range of the rows that reach it from each file, as a Python slice does: a negative bound counts from the
     * end. An open start is 0, and an open stop is {@link Long#MAX_VALUE}.
     */
    record Slice(long start, long stop) implements Stage {}

    /**
     * Passes up to {@code size} rows at a time to a user's method.
     *
     * @param label the class and the method, for messages
     */
    record Batch(String label, int size, OnError onError, BatchFunction function) implements Stage {}

    /** The call of a batch method, between conversions to and from its row type. */
    @FunctionalInterface
    interface BatchFunction {
        /**
         * The rows that the method makes of these. It works on copies, so the list and its rows stay as they were.
         *
         * @throws Exception whatever the method throws, or a {@code NullPointerException} that says that it returned
         *     null or a null row
         */
        List<Map<String, ?>> apply(List<? extends Map<String, ?>> rows) throws Exception;
    }

    /** Where a batch goes when its method fails. */
    enum OnError {
        QUARANTINE,
        PASSTHROUGH,
        FAIL
    }
}
