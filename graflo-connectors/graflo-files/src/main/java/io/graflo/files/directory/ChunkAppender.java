package io.graflo.files.directory;

import io.graflo.ingest.lines.LineBuffer;
import io.graflo.run.FastGzip;
import io.graflo.spi.TypeName;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes lines to new chunks, in constant memory. Each batch is compressed by its own worker, as a gzip member. */
public final class ChunkAppender implements AutoCloseable {
    /** A run can have thousands of types, and only the files of the first stay open. */
    private static final int OPEN_FILES = 32;

    private final Supplier<Path> files;
    private final boolean gzip;
    private final Map<TypeName, Appended> types = new LinkedHashMap<>();

    /** Starts each chunk in the next of those files. */
    public ChunkAppender(Supplier<Path> files, boolean gzip) {
        this.files = files;
        this.gzip = gzip;
    }

    /** As {@link io.graflo.ingest.lines.LineStore#prepare}. */
    public Runnable prepare(List<LineBuffer> batch) {
        List<Piece> pieces = new ArrayList<>();
        for (LineBuffer lines : batch) {
            for (int first = 0; first < lines.count(); first += GraphDirectory.CHUNK_LINES) {
                int count = Math.min(lines.count() - first, GraphDirectory.CHUNK_LINES);
                int from = lines.start(first);
                int to = lines.start(first + count);
                byte[] bytes = gzip ? FastGzip.member(lines.bytes(), from, to) : lines.bytes();
                pieces.add(new Piece(lines.type(), count, bytes, gzip ? 0 : from, gzip ? bytes.length : to));
            }
        }
        return () -> {
            for (Piece piece : pieces) {
                append(piece);
            }
        };
    }

    private void append(Piece piece) {
        Appended type = types.get(piece.type);
        if (type == null) {
            type = new Appended(types.size() < OPEN_FILES);
            types.put(piece.type, type);
        }
        if (piece.lines > type.room) {
            type.close();
            type.chunks.add(files.get());
            type.room = GraphDirectory.CHUNK_LINES;
        }
        type.write(piece);
        type.room -= piece.lines;
        type.lines += piece.lines;
    }

    List<Path> chunks(TypeName type) {
        return types.getOrDefault(type, new Appended(false)).chunks;
    }

    /** Closes the files, and gives what is written so far as changes that replace nothing. */
    public List<GraphDirectory.Change> changes() {
        close();
        List<GraphDirectory.Change> changes = new ArrayList<>();
        for (Map.Entry<TypeName, Appended> type : types.entrySet()) {
            changes.add(new GraphDirectory.Change(type.getKey(), type.getValue().chunks, type.getValue().lines, false));
        }
        return changes;
    }

    @Override
    public void close() {
        for (Appended type : types.values()) {
            type.close();
        }
    }

    /** Lines that go into one chunk together. */
    @SuppressWarnings("ArrayRecordComponent") // Pieces are never compared.
    private record Piece(TypeName type, int lines, byte[] bytes, int from, int to) {}

    private static final class Appended {
        final List<Path> chunks = new ArrayList<>();
        long lines;
        int room;
        private final boolean staysOpen;
        private @Nullable OutputStream out;

        Appended(boolean staysOpen) {
            this.staysOpen = staysOpen;
        }

        void write(Piece piece) {
            try {
                if (out == null) {
                    out = new FileOutputStream(last().toFile(), true);
                }
                out.write(piece.bytes, piece.from, piece.to - piece.from);
            } catch (IOException e) {
                throw GraphDirectory.cannotWrite(last(), e);
            }
            if (!staysOpen) {
                close();
            }
        }

        void close() {
            OutputStream open = out;
            out = null;
            try {
                if (open != null) {
                    open.close();
                }
            } catch (IOException e) {
                throw GraphDirectory.cannotWrite(last(), e);
            }
        }

        private Path last() {
            return chunks.get(chunks.size() - 1);
        }
    }
}
