package io.graflo.files.directory;

import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineMerger;
import io.graflo.run.FastGzip;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes lines to new chunks, in constant memory. Each batch is compressed by its own worker, as a gzip member. */
public final class ChunkAppender implements AutoCloseable {
    /** A run can have thousands of types, and only the files of the first stay open. */
    private static final int OPEN_TYPES = 32;

    private final Supplier<Path> files;
    private final boolean gzip;
    private final @Nullable GraphTypes indexed;
    private final Map<TypeName, Appended> types = new LinkedHashMap<>();

    /**
     * Starts each chunk in the next of those files.
     *
     * @param indexed the schema if the lines are merged, and so get their {@link ChunkKeys}; or else null
     */
    public ChunkAppender(Supplier<Path> files, boolean gzip, @Nullable GraphTypes indexed) {
        this.files = files;
        this.gzip = gzip;
        this.indexed = indexed;
    }

    /** As {@link io.graflo.ingest.lines.LineStore#prepare}. */
    public Runnable prepare(List<LineBuffer> batch) {
        List<Piece> pieces = new ArrayList<>();
        for (LineBuffer lines : batch) {
            for (int first = 0; first < lines.count(); first += LineMerger.BATCH_LINES) {
                int end = Math.min(lines.count(), first + LineMerger.BATCH_LINES);
                int from = lines.start(first);
                int to = lines.start(end);
                pieces.add(new Piece(
                        lines.type(),
                        end - first,
                        to - from,
                        gzip
                                ? ByteBuffer.wrap(FastGzip.member(lines.bytes(), from, to))
                                : ByteBuffer.wrap(lines.bytes(), from, to - from),
                        indexed == null ? null : ByteBuffer.wrap(ChunkKeys.entries(lines, first, end))));
            }
        }
        return () -> {
            for (Piece piece : pieces) {
                types.computeIfAbsent(piece.type, type -> new Appended(type, types.size() < OPEN_TYPES))
                        .add(piece);
            }
        };
    }

    /** How many lines of a type it has written. */
    long lines(TypeName type) {
        Appended appended = types.get(type);
        return appended == null ? 0 : appended.lines;
    }

    /** Ends the type's last chunk, and gives what is written of it so far, as if the directory had nothing else. */
    GraphDirectory.Change change(TypeName type) {
        Appended appended = types.get(type);
        return new GraphDirectory.Change(type, appended == null ? List.of() : appended.end(), List.of(), lines(type));
    }

    /** That for each type. */
    public List<GraphDirectory.Change> changes() {
        return types.keySet().stream().map(this::change).toList();
    }

    @Override
    public void close() {
        types.values().forEach(Appended::closeFiles);
    }

    /** Lines that go into one chunk together, with the length of their text. */
    private record Piece(
            TypeName type,
            int lines,
            int length,
            ByteBuffer stored,
            @Nullable ByteBuffer keys) {}

    private final class Appended {
        private final TypeName type;
        private final boolean staysOpen;
        private final List<Path> chunks = new ArrayList<>();
        private final Map<Path, OutputStream> open = new HashMap<>();
        private @Nullable Path chunk;
        private long lines;
        private int chunkLines;
        private long chunkText;
        private long chunkBytes;

        Appended(TypeName type, boolean staysOpen) {
            this.type = type;
            this.staysOpen = staysOpen;
        }

        void add(Piece piece) {
            if (chunkLines + piece.lines > GraphDirectory.CHUNK_LINES
                    || chunkText + piece.length > GraphDirectory.CHUNK_BYTES) {
                end();
            }
            if (chunk == null) {
                chunk = files.get();
                chunks.add(chunk);
            }
            write(chunk, piece.stored);
            if (piece.keys != null) {
                write(ChunkKeys.staged(chunk), piece.keys);
            }
            lines += piece.lines;
            chunkLines += piece.lines;
            chunkText += piece.length;
            chunkBytes += piece.stored.remaining();
            if (!staysOpen) {
                closeFiles();
            }
        }

        List<Path> end() {
            if (chunk != null && indexed != null) {
                write(
                        ChunkKeys.staged(chunk),
                        ByteBuffer.wrap(ChunkKeys.trailer(chunkBytes, ChunkKeys.signature(indexed, type))));
            }
            closeFiles();
            chunk = null;
            chunkLines = 0;
            chunkText = 0;
            chunkBytes = 0;
            return List.copyOf(chunks);
        }

        private void write(Path file, ByteBuffer bytes) {
            try {
                OutputStream out = open.get(file);
                if (out == null) {
                    out = new FileOutputStream(file.toFile(), true);
                    open.put(file, out);
                }
                out.write(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
            } catch (IOException e) {
                throw GraphDirectory.cannotWrite(file, e);
            }
        }

        void closeFiles() {
            for (Path file : List.copyOf(open.keySet())) {
                try {
                    Objects.requireNonNull(open.remove(file)).close();
                } catch (IOException e) {
                    throw GraphDirectory.cannotWrite(file, e);
                }
            }
        }
    }
}
