package io.graflo.ingest;

import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.PackedLines;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.schema.Property;
import io.graflo.spi.TypeName;
import io.graflo.spi.file.SpillFile;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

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

    /** Takes all out, in order. */
    void drain(Consumer<LineBuffer> each) {
        for (Page page = pages.poll(); page != null; page = pages.poll()) {
            each.accept(PackedLines.unpack(page.type(), page.properties(), file.read(page.packed())));
        }
    }

    @Override
    public void close() {
        file.close();
    }
}
