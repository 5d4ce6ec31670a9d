package io.graflo.run;

import io.graflo.runtime.Failure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One failure, with the record that it happened to.
 *
 * @param index the record's position in its file or query, from 0
 * @param line the line on which the record starts, or 0 if the source has no lines
 * @param record all its fields, or its text if it is malformed
 */
public record FailedRecord(
        String source, long index, long line, @Nullable Object record, Failure failure) {
    /** The file and line, or the table and row. */
    public String place() {
        return place(source, index, line);
    }

    /** As {@link #place()}, for any record. */
    public static String place(String source, long index, long line) {
        return line > 0 ? source + ":" + line : source + ", record " + (index + 1);
    }

    /** The failure in one line. */
    public String message() {
        return failure.step().isEmpty() ? failure.cause() : failure.toString();
    }

    /** The failure of a record that could not be parsed, and so reached no step. */
    public static Failure malformed(String resource, String fault) {
        return new Failure(
                Failure.Kind.DOCUMENT,
                resource,
                "",
                "malformed",
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                fault,
                null);
    }
}
