package io.graflo.spi.source;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.spi.Cursors;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A split whose records come one by one. They are taken a chunk at a time, so they need not fit in memory. */
record StreamedSplit(String name, Supplier<Stream<SourceRecord>> records) implements SourceSplit {
    @Override
    public SplitReader open(Input input, Format format) {
        Stream<SourceRecord> opened = records.get();
        Iterator<SourceRecord> rest = opened.iterator();
        return new SplitReader() {

            @Override
            public @Nullable InputChunk next() {
                List<SourceRecord> chunk = Cursors.take(rest, ListedRecords.CHUNK_SIZE);
                return chunk.isEmpty() ? null : () -> new ListedRecords(chunk, 0);
            }

            @Override
            public void close() {
                opened.close();
            }
        };
    }
}
