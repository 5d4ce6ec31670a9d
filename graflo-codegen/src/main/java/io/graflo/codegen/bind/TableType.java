package io.graflo.codegen.bind;

import org.jspecify.annotations.Nullable;

/**
 * How a user's method takes or gives a table.
 *
 * @param row null for Spark's types
 */
public record TableType(Holder holder, @Nullable RowType row) {
    /** What holds the rows. */
    public enum Holder {
        LIST,
        STREAM,
        /** Spark's {@code Dataset<Row>}. */
        FRAME,
        /** No table, but the {@code SparkSession}. */
        SESSION
    }
}
