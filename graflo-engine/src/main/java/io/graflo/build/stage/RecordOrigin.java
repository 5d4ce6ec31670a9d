package io.graflo.build.stage;

import io.graflo.run.FailedRecord;
import io.graflo.runtime.Failure;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The record that some rows came from. The rows of one record share one instance. */
final class RecordOrigin {
    final SourceChunk chunk;

    /** Its position in the chunk. */
    final long index;

    /** Its line in the chunk, or 0. */
    final long line;

    /** What the error file may keep of it; or null if it is not at hand. */
    final @Nullable Supplier<@Nullable Object> record;

    /** If it is not at hand, what goes to the quarantine should a row be rejected. */
    final Supplier<List<StageItem>> fallback;

    private RecordOrigin(
            SourceChunk chunk,
            long index,
            long line,
            @Nullable Supplier<@Nullable Object> record,
            Supplier<List<StageItem>> fallback) {
        this.chunk = chunk;
        this.index = index;
        this.line = line;
        this.record = record;
        this.fallback = fallback;
    }

    static RecordOrigin of(SourceChunk chunk, long index, long line, Supplier<@Nullable Object> record) {
        return new RecordOrigin(chunk, index, line, record, List::of);
    }

    /** The origin of rows that come from the quarantine, or that cannot be traced through a batch function. */
    static RecordOrigin lost(
            SourceChunk chunk, long index, long line, Function<RecordOrigin, List<StageItem>> fallback) {
        RecordOrigin place = of(chunk, index, line, () -> null);
        return new RecordOrigin(chunk, index, line, null, () -> fallback.apply(place));
    }

    long sourceIndex() {
        return chunk.records + index;
    }

    long sourceLine() {
        return line == 0 ? 0 : chunk.lines + line;
    }

    FailedRecord failed(@Nullable Object shown, Failure failure) {
        return new FailedRecord(chunk.source, sourceIndex(), sourceLine(), chunk.traits.typing(), shown, failure)
                .withNumbers(chunk.traits.numbers());
    }

    /** The file and line, or the table and row. */
    String place() {
        return FailedRecord.place(chunk.source, sourceIndex(), sourceLine());
    }
}
