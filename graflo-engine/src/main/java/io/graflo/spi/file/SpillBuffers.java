package io.graflo.spi.file;

import io.graflo.spi.ByteBuilder;
import io.graflo.spi.file.SpillFile.Extent;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Numbered buffers that spill to a file, so that any amount can be sorted into them and read back one at a time. */
public final class SpillBuffers {
    private final SpillFile spool;
    private final int pageBytes;
    private final Map<Integer, Buffer> buffers = new TreeMap<>();

    private record Buffer(ByteBuilder pending, List<Extent> spilled) {}

    /** Empty ones. */
    public SpillBuffers(SpillFile spool) {
        this(spool, 16 << 10);
    }

    /** Empty ones, each of which spills once it holds that many bytes. */
    public SpillBuffers(SpillFile spool, int pageBytes) {
        this.spool = spool;
        this.pageBytes = pageBytes;
    }

    /** Appends an entry, which no page will cut. Any thread may. */
    public synchronized void add(int number, byte[] bytes, int offset, int length) {
        Buffer buffer = buffers.computeIfAbsent(number, unused -> new Buffer(new ByteBuilder(256), new ArrayList<>()));
        ByteBuilder pending = buffer.pending();
        pending.put(bytes, offset, length);
        if (pending.length() >= pageBytes) {
            buffer.spilled().add(spool.append(pending));
            pending.truncate(0);
        }
    }

    /** The numbers of those that are not empty, in order. */
    public Set<Integer> numbers() {
        return Collections.unmodifiableSet(buffers.keySet());
    }

    /** Gives one's entries in pages, in the order in which they were added. */
    public void read(int number, Consumer<ByteBuffer> pages) {
        Buffer buffer = buffers.get(number);
        if (buffer == null) {
            return;
        }
        ByteBuilder loaded = new ByteBuilder(pageBytes);
        for (Extent extent : buffer.spilled()) {
            spool.read(extent, loaded);
            pages.accept(loaded.asBuffer());
        }
        pages.accept(buffer.pending().asBuffer());
    }
}
