package io.graflo.files.singer;

import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.spi.ByteBuilder;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.StreamSchema;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a tap has sent of one stream. Its records wait in a spool, and are parsed when they are read. */
final class CapturedStream {
    private final SpillFile spool;
    private final int chunkBytes;
    private final List<Page> pages = new ArrayList<>();
    private final ByteBuilder pending = new ByteBuilder(256);
    private @Nullable Long pendingVersion;

    StreamSchema schema = StreamSchema.NONE;

    @Nullable
    Long activated;

    /** Whether any message has named the stream. */
    boolean named;

    /** Whether a reader has it up to the state that the tap starts with. */
    boolean resumed;

    /** Messages, each after its line's number, whose records have one version. */
    private record Page(SpillFile.Extent extent, @Nullable Long version) {}

    CapturedStream(SpillFile spool, int chunkBytes) {
        this.spool = spool;
        this.chunkBytes = chunkBytes;
    }

    void add(LineSplitter message, long line, @Nullable Long version) {
        if (pending.length() >= chunkBytes || !Objects.equals(version, pendingVersion)) {
            flush();
        }
        pendingVersion = version;
        pending.putLong(line);
        pending.putSized(message.bytes(), message.start, message.end - message.start);
    }

    private void flush() {
        if (pending.length() > 0) {
            pages.add(new Page(spool.append(pending), pendingVersion));
            pending.truncate(0);
        }
    }

    /** The records up to that line of the tap's output. */
    SourceSplit split(String name, long lastLine) {
        flush();
        return new SourceSplit() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public SplitReader open(Input input, Format format) {
                ListIterator<Page> rest = pages.listIterator();
                return new SplitReader() {
                    @Override
                    public @Nullable InputChunk next() {
                        Page page = rest.hasNext() ? rest.next() : null;
                        return page == null
                                ? null
                                : () -> new TapRecords(
                                        ByteBuffer.wrap(spool.read(page.extent()))
                                                .order(ByteOrder.LITTLE_ENDIAN),
                                        page.version(),
                                        lastLine);
                    }

                    @Override
                    public double progress() {
                        return (double) rest.nextIndex() / Math.max(1, pages.size());
                    }
                };
            }
        };
    }
}
