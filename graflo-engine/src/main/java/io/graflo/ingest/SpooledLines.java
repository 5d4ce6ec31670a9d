package io.graflo.ingest;

import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.PackedLines;
import io.graflo.json.JsonBuffer;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.Batch;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import io.graflo.spi.file.SpillFile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Lines that wait in a temporary file. */
final class SpooledLines implements AutoCloseable {
    private record Page(TypeName type, List<Property> properties, SpillFile.Extent packed) {}

    private final SpillFile file = new SpillFile();
    private final Deque<Page> pages = new ArrayDeque<>();

    void add(LineBuffer lines) {
        JsonBuffer packed = new JsonBuffer();
        PackedLines.pack(lines, packed);
        pages.add(new Page(lines.type(), lines.properties(), file.append(packed.bytes(), packed.length())));
    }

    /**
     * All that they have, which only merge, as a store takes them. They are read a page at a time, as often as is asked.
     * A worker decodes each page while the store is busy with the one before.
     */
    static Iterable<Batch> batches(GraphTypes types, WorkerPool workers, SpooledLines... spools) {
        List<Supplier<Batch>> pages = new ArrayList<>();
        for (SpooledLines spool : spools) {
            spool.pages.forEach(page -> pages.add(
                    () -> TypedBatches.of(types, List.of(spool.read(page))).get(0)));
        }
        if (pages.isEmpty()) {
            return List.of();
        }
        Supplier<Batch> first = workers.start(pages.get(0));
        return () -> new Iterator<>() {
            private Supplier<Batch> coming = first;
            private int given;

            @Override
            public boolean hasNext() {
                return given < pages.size();
            }

            @Override
            public Batch next() {
                Supplier<Batch> current = coming;
                if (++given < pages.size()) {
                    coming = workers.start(pages.get(given));
                }
                return current.get();
            }
        };
    }

    private LineBuffer read(Page page) {
        return PackedLines.unpack(page.type(), page.properties(), file.read(page.packed()));
    }

    /** Takes all out, in order. */
    void drain(Consumer<LineBuffer> each) {
        for (Page page = pages.poll(); page != null; page = pages.poll()) {
            each.accept(read(page));
        }
    }

    @Override
    public void close() {
        file.close();
    }
}
