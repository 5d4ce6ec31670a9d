package io.graflo.run;

import io.graflo.runtime.Failure;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.ValueTyping;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One failure, with the record that it happened to.
 *
 * @param index the record's position in its file or query, from 0
 * @param line the line on which the record starts, or 0 if the source has no lines
 * @param typing that of its source
 * @param locale the language tag by which its source writes numbers, or null
 * @param record all its fields, or its text if it is malformed
 * @param count how many failures of this kind and label it stands for, in a record that has too many to list
 */
public record FailedRecord(
        String source,
        long index,
        long line,
        ValueTyping typing,
        @Nullable String locale,
        @Nullable Object record,
        Failure failure,
        long count) {
    /** A failure that stands for itself. */
    public FailedRecord(
            String source, long index, long line, ValueTyping typing, @Nullable Object record, Failure failure) {
        this(source, index, line, typing, null, record, failure, 1);
    }

    /** The same, where that many records and lines precede those that it counted from. */
    public FailedRecord after(long records, long lines) {
        return new FailedRecord(
                source, records + index, line == 0 ? 0 : lines + line, typing, locale, record, failure, count);
    }

    /** The same, from a source that writes numbers so. */
    public FailedRecord withNumbers(@Nullable NumberStyle numbers) {
        return new FailedRecord(
                source, index, line, typing, numbers == null ? null : numbers.tag(), record, failure, count);
    }

    FailedRecord with(Failure other, long otherCount) {
        return new FailedRecord(source, index, line, typing, locale, record, other, otherCount);
    }

    /** Splits failures into those of each record, which follow each other. */
    static List<List<FailedRecord>> byRecord(List<FailedRecord> failures) {
        List<List<FailedRecord>> records = new ArrayList<>();
        for (int from = 0, to = 1; to <= failures.size(); to++) {
            if (to == failures.size() || !failures.get(from).sharesRecordWith(failures.get(to))) {
                records.add(failures.subList(from, to));
                from = to;
            }
        }
        return records;
    }

    /** The rows that a batch function gives have one place, so the place alone does not tell. */
    private boolean sharesRecordWith(FailedRecord other) {
        return index == other.index
                && source.equals(other.source)
                && failure.resource().equals(other.failure.resource())
                && Objects.equals(record, other.record);
    }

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
        return Failure.rejection(resource, "", "malformed", fault);
    }
}
