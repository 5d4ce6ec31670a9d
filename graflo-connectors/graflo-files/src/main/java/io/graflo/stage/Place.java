package io.graflo.stage;

import io.graflo.read.Typing;
import io.graflo.run.FailedRecord;
import io.graflo.runtime.Failure;
import org.jspecify.annotations.Nullable;

/**
 * The record that a row came from.
 *
 * @param index its position in the chunk
 * @param line its line in the chunk, or 0
 */
record Place(Start chunk, long index, long line) {
    /** Where a chunk starts, which is known once the chunks before it are done, and before any later stage has its rows. */
    static final class Start {
        final String source;
        final Typing typing;
        long records;
        long lines;

        /** That of its Singer records. */
        @Nullable
        Long version;

        Start(String source, Typing typing) {
            this.source = source;
            this.typing = typing;
        }
    }

    FailedRecord failed(@Nullable Object record, Failure failure) {
        return new FailedRecord(
                chunk.source, chunk.records + index, line == 0 ? 0 : chunk.lines + line, record, failure);
    }

    /** The file and line, or the table and row. */
    String text() {
        return FailedRecord.place(chunk.source, chunk.records + index, line == 0 ? 0 : chunk.lines + line);
    }
}
