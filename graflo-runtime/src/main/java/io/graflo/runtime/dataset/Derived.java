package io.graflo.runtime.dataset;

import java.util.Map;
import java.util.stream.Stream;

/** A dataset that a user's static method computes from other datasets. */
public non-sealed interface Derived extends Dataset {
    /** Whether the method takes or returns any of Spark's types. */
    default boolean usesSpark() {
        return false;
    }

    /**
     * Calls the method with tables from {@code tables}, and hands it each of {@link #outputs} once, in order.
     *
     * @throws Exception whatever the method throws, or a {@code NullPointerException} that says what it left null
     */
    void run(Tables tables) throws Exception;

    /** The stored tables, by {@link Output#name}. Spark's objects pass as {@code Object}. */
    interface Tables {
        /**
         * Opens an input, anew on each call. Each row has every column, null ones included, with a value of its Java
         * type. The method need not close the stream, so close it after {@link #run}.
         */
        Stream<Map<String, ?>> read(String table);

        /**
         * Stores an output. The stream is lazy, so users' code runs and may throw while it is consumed. Consume and
         * close it before returning.
         */
        void write(String table, Stream<Map<String, ?>> rows);

        /** An input as Spark's {@code Dataset<Row>}. */
        Object readFrame(String table);

        /** Stores an output that is Spark's {@code Dataset<Row>}. */
        void writeFrame(String table, Object frame);

        /** The {@code SparkSession}. */
        Object session();
    }
}
