package io.graflo.spi.source;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A record that is in memory, with its place.
 *
 * @param fields null if it is malformed
 * @param whole what the error file shows of it
 * @param line its number in the split, from 1; or 0, and messages then count records
 * @param fault why it is malformed, or empty
 */
public record SourceRecord(
        @Nullable Map<String, ?> fields, @Nullable Object whole, long line, String fault) {
    /** A record with those fields, whose values are those that JSON has. */
    public static SourceRecord of(Map<String, ?> fields, long line) {
        return new SourceRecord(fields, fields, line, "");
    }

    /** Text that is no record. It is counted as failed, and goes to the error file. */
    public static SourceRecord malformed(String text, long line, String fault) {
        return new SourceRecord(null, text, line, fault);
    }
}
