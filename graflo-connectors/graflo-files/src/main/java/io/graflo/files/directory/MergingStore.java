package io.graflo.files.directory;

import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.MergeTable;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.json.JsonBuffer;
import io.graflo.run.FastGzip;
import io.graflo.run.WorkerPool;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Holds each vertex and edge once. The types that a run touches are merged in memory, and rewritten if they changed. */
final class MergingStore extends DirectoryStore {
    private static final int WRITE_BYTES = 128 << 10;

    private final WorkerPool workers;

    private final boolean gzip;
    private final Map<TypeName, Loaded> tables = new LinkedHashMap<>();

    /** A type in which ends were only looked up stays as it is. */
    private final Set<TypeName> written = new HashSet<>();

    /** A table, and how often it had changed once the stored lines were in it. */
    private record Loaded(MergeTable table, long changes) {}

    MergingStore(GraphDirectory directory, GraphTypes types, WorkerPool workers, boolean gzip) {
        super(directory, types, workers);
        this.workers = workers;
        this.gzip = gzip;
    }

    @Override
    public Runnable prepare(List<LineBuffer> batch) {
        return adding(batch, type -> {
            written.add(type);
            return merged(type);
        });
    }

    /** Hashes the lines now, and adds them to their tables when the result is run. */
    static Runnable adding(List<LineBuffer> batch, Function<TypeName, MergeTable> tables) {
        List<int[]> hashes = new ArrayList<>();
        for (LineBuffer lines : batch) {
            hashes.add(MergeTable.hashes(lines));
        }
        return () -> {
            for (int i = 0; i < batch.size(); i++) {
                tables.apply(batch.get(i).type()).add(batch.get(i), hashes.get(i));
            }
        };
    }

    @Override
    @Nullable
    List<Path> chunks(TypeName type) {
        return tables.containsKey(type) ? null : directory.chunks(type);
    }

    @Override
    MergeTable merged(TypeName type) {
        Loaded loaded = tables.get(type);
        if (loaded == null) {
            MergeTable table = reader.merged(type, directory.chunks(type));
            loaded = new Loaded(table, table.changes());
            tables.put(type, loaded);
        }
        return loaded.table();
    }

    @Override
    public void commit() {
        List<GraphDirectory.Change> changes = new ArrayList<>();
        List<Runnable> writes = new ArrayList<>();
        for (Map.Entry<TypeName, Loaded> entry : tables.entrySet()) {
            MergeTable table = entry.getValue().table();
            if (written.contains(entry.getKey()) && !isStored(entry.getKey(), entry.getValue())) {
                List<Path> chunks = new ArrayList<>();
                for (int from = 0; from < table.size(); from += GraphDirectory.CHUNK_LINES) {
                    Path chunk = directory.stage(gzip);
                    int first = from;
                    chunks.add(chunk);
                    writes.add(() -> write(table, first, chunk));
                }
                changes.add(new GraphDirectory.Change(entry.getKey(), chunks, table.size(), true));
            }
        }
        workers.runAll(writes);
        directory.commit(changes);
    }

    /** Whether the directory has these lines already. Values that changed may have changed back. */
    private boolean isStored(TypeName type, Loaded loaded) {
        List<Path> chunks = directory.chunks(type);
        MergeTable table = loaded.table();
        return table.size() == directory.count(type)
                && chunks.stream().allMatch(chunk -> ChunkNames.isGzipped(chunk) == gzip)
                && (table.changes() == loaded.changes() || reader.holds(type, chunks, table));
    }

    private void write(MergeTable table, int first, Path chunk) {
        int end = Math.min(table.size(), first + GraphDirectory.CHUNK_LINES);
        try (OutputStream file = new FileOutputStream(chunk.toFile());
                OutputStream out = gzip ? FastGzip.stream(file) : file) {
            JsonBuffer text = new JsonBuffer();
            for (int line = first; line < end; line++) {
                table.write(line, text);
                if (text.length() >= WRITE_BYTES || line == end - 1) {
                    out.write(text.bytes(), 0, text.length());
                    text.clear();
                }
            }
        } catch (IOException e) {
            throw GraphDirectory.cannotWrite(chunk, e);
        }
    }

    @Override
    public void addConflicts(ValueConflicts all) {
        for (Map.Entry<TypeName, Loaded> entry : tables.entrySet()) {
            entry.getValue().table().addConflicts(entry.getKey(), all);
        }
    }

    @Override
    public void close() {
        // First of all, since the heap may be full.
        tables.clear();
        directory.close();
    }
}
