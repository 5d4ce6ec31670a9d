package io.graflo.run;

import io.graflo.runtime.Failure;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.ValueTyping;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Counts the records of one chunk, and keeps those that fail, each with its place in the chunk. */
public final class ChunkFailures implements Consumer<Failure> {
    private final String reader;
    private final String source;
    private final ValueTyping typing;
    private final @Nullable NumberStyle numbers;
    private final List<FailedRecord> failed = new ArrayList<>();
    private final List<Failure> current = new ArrayList<>();
    private long records;

    ChunkFailures(String reader, String source, ValueTyping typing, @Nullable NumberStyle numbers) {
        this.reader = reader;
        this.source = source;
        this.typing = typing;
        this.numbers = numbers;
    }

    /** Notes a failure of the current record. */
    @Override
    public void accept(Failure failure) {
        current.add(failure);
    }

    /** Notes that the current record could not be parsed. */
    public void malformed(String fault) {
        accept(FailedRecord.malformed(reader, fault));
    }

    /** Whether the current record has failed, and so must be {@link #keep kept}. */
    public boolean any() {
        return !current.isEmpty();
    }

    /** The failures of the current record, until it is kept. */
    public List<Failure> current() {
        return current;
    }

    /** Keeps the failures of the current record, with what the error file may show of it. */
    public void keep(long line, @Nullable Object shown) {
        failed.addAll(ListedFailures.of(current.stream()
                .map(failure -> new FailedRecord(source, records, line, typing, shown, failure).withNumbers(numbers))
                .toList()));
        current.clear();
    }

    /** Goes on to the next record, unless the thread is interrupted. */
    public void endRecord() {
        FatalErrors.checkInterrupt();
        records++;
    }

    long records() {
        return records;
    }

    List<FailedRecord> failed() {
        return failed;
    }
}
