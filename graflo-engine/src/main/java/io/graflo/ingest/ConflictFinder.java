package io.graflo.ingest;

import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.MergeTable;
import io.graflo.ingest.lines.PackedLines;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.json.JsonBuffer;
import io.graflo.spi.TypeName;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Finds the conflicting values of a load into a database, whose merging the engine does not see. It keeps a copy of the
 * lines in a temporary file, and in the end merges them in as many parts as it takes to bound the memory.
 */
final class ConflictFinder implements AutoCloseable {
    private static final long PART_BYTES = 16 << 20;

    /** Each part is an open file. */
    private static final int MOST_PARTS = 512;

    private final SpooledLines all = new SpooledLines();

    /** As {@link GraphTarget#prepare}. */
    Runnable prepare(List<LineBuffer> batch) {
        List<JsonBuffer> copies =
                batch.stream().map(lines -> split(lines, 1)[0]).toList();
        return () -> {
            for (int i = 0; i < batch.size(); i++) {
                all.add(batch.get(i), copies.get(i));
            }
        };
    }

    /** Packs the lines that can replace a value into that many parts, by their keys. */
    private static JsonBuffer[] split(LineBuffer lines, int count) {
        JsonBuffer[] parts = new JsonBuffer[count];
        Arrays.setAll(parts, i -> new JsonBuffer());
        for (int line = 0; line < lines.count(); line++) {
            if (lines.canUpdate(line)) {
                PackedLines.pack(lines, line, parts[count == 1 ? 0 : PackedLines.bucket(lines, line, count)]);
            }
        }
        return parts;
    }

    void addTo(ValueConflicts conflicts) {
        List<SpooledLines> parts = Stream.generate(SpooledLines::new)
                .limit(Math.min(MOST_PARTS, all.bytes() / PART_BYTES + 1))
                .toList();
        try {
            all.drain(lines -> {
                JsonBuffer[] split = split(lines, parts.size());
                for (int i = 0; i < split.length; i++) {
                    parts.get(i).add(lines, split[i]);
                }
            });
            for (SpooledLines part : parts) {
                Map<TypeName, MergeTable> tables = new HashMap<>();
                part.drain(lines -> tables.computeIfAbsent(lines.type(), type -> new MergeTable(true))
                        .add(lines, MergeTable.hashes(lines)));
                tables.forEach((type, table) -> table.addConflicts(type, conflicts));
            }
        } finally {
            parts.forEach(SpooledLines::close);
        }
    }

    @Override
    public void close() {
        all.close();
    }
}
