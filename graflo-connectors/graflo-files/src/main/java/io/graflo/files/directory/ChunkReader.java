package io.graflo.files.directory;

import io.graflo.ingest.lines.LineBatch;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineDecoder;
import io.graflo.ingest.lines.LineRole;
import io.graflo.json.ByteWords;
import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.runtime.value.Values;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import tools.jackson.core.JacksonException;

/** Reads stored chunks, ours or Python's, into lines as this run would write them. */
public final class ChunkReader {
    private static final int BUFFER = 1 << 16;

    private ChunkReader() {}

    /** The lines of one chunk of that type: one element, or none if it is empty. */
    public static List<LineBuffer> lines(GraphTypes types, TypeName type, Path chunk) {
        List<LineBuffer> lines = encode(types, type, chunk, text(chunk));
        lines.forEach(some -> some.setRole(LineRole.STORED));
        return lines;
    }

    /** The chosen lines of a chunk that has an index. They are parsed only if that does not tell their keys. */
    static List<LineBuffer> lines(GraphTypes types, TypeName type, Path chunk, ChunkKeys keys, BitSet chosen) {
        if (chosen.isEmpty()) {
            return List.of();
        }
        JsonBuffer text = text(chunk);
        LineBuffer lines = new LineBuffer(
                type, types.properties(type), (int) ((long) text.length() * chosen.cardinality() / keys.size()));
        boolean keyed = true;
        int line = 0;
        for (int at = 0, end; at < text.length(); at = end, line++) {
            end = ByteWords.indexOf(text.bytes(), '\n', at, text.length()) + 1;
            if (chosen.get(line)) {
                keyed &= keys.keyLength(line) > 0;
                lines.add(text.bytes(), at, at + keys.keyLength(line), end, null);
            }
        }
        if (line != keys.size()) {
            throw DirectoryIndex.damaged(
                    chunk,
                    "it has " + line + " lines, and its key index " + keys.size() + "; if it was edited on purpose,"
                            + " remove the folder " + ChunkKeys.FOLDER);
        }
        if (keyed) {
            return List.of(lines);
        }
        text.clear();
        text.raw(lines.bytes(), 0, lines.start(lines.count()));
        return encode(types, type, chunk, text);
    }

    private static List<LineBuffer> encode(GraphTypes types, TypeName type, Path chunk, JsonBuffer text) {
        LineBatch batch = new LineBatch(types);
        LineDecoder decoder = new LineDecoder(types);
        parse(type, chunk, text, line -> {
            batch.startRecord();
            if (type instanceof EdgeName name) {
                batch.add(decoder.edge(name, types.edge(name), (List<?>) line));
            } else {
                batch.add(decoder.vertex(type.toString(), (Map<?, ?>) line));
            }
        });
        return batch.lines();
    }

    /** Gives the properties of each vertex or edge in a chunk of that type, as JSON has them. */
    static void properties(TypeName type, Path chunk, Consumer<Map<String, Object>> each) {
        parse(type, chunk, text(chunk), line -> each.accept(properties(line)));
    }

    /** Gives those of each of the lines. */
    static void properties(LineBuffer lines, Consumer<Map<String, Object>> each) {
        JsonValues.parseAll(lines.bytes(), lines.start(lines.count()), line -> each.accept(properties(line)));
    }

    /** The properties in a parsed line. */
    @SuppressWarnings("unchecked") // The keys of a JSON object are text.
    private static Map<String, Object> properties(Object line) {
        return (Map<String, Object>) (line instanceof List<?> edge ? edge.get(2) : line);
    }

    /** All of a chunk, followed by {@link ByteWords#PADDING}. */
    private static JsonBuffer text(Path chunk) {
        try (InputStream in = open(chunk)) {
            JsonBuffer text = new JsonBuffer((int) Math.min(GraphDirectory.CHUNK_BYTES, 8 * Files.size(chunk)));
            byte[] buffer = new byte[BUFFER];
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                text.raw(buffer, 0, read);
            }
            text.raw(buffer, 0, ByteWords.PADDING);
            text.truncate(text.length() - ByteWords.PADDING);
            return text;
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + chunk, e);
        }
    }

    private static void parse(TypeName type, Path chunk, JsonBuffer text, Consumer<Object> each) {
        try {
            JsonValues.parseAll(text.bytes(), text.length(), line -> {
                if (!(type instanceof VertexName ? line instanceof Map : isEdge(line))) {
                    throw DirectoryIndex.damaged(chunk, Values.describe(line) + " is not a line of " + type);
                }
                each.accept(line);
            });
        } catch (JacksonException e) {
            throw DirectoryIndex.damaged(chunk, JsonValues.describe(e));
        }
    }

    private static boolean isEdge(Object line) {
        return line instanceof List<?> parts
                && parts.size() == 3
                && parts.get(0) instanceof Map
                && parts.get(1) instanceof Map
                && parts.get(2) instanceof Map;
    }

    /** How many lines a chunk has that are not blank. */
    static long countLines(Path chunk) {
        long count = 0;
        boolean blank = true;
        byte[] buffer = new byte[BUFFER];
        try (InputStream in = open(chunk)) {
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                for (int i = 0; i < read; i++) {
                    count += blank && buffer[i] > ' ' ? 1 : 0;
                    blank = buffer[i] == '\n' || (blank && buffer[i] <= ' ');
                }
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + chunk, e);
        }
        return count;
    }

    private static InputStream open(Path chunk) throws IOException {
        InputStream file = Files.newInputStream(chunk);
        try {
            return ChunkNames.isGzipped(chunk) ? new GZIPInputStream(file, BUFFER) : file;
        } catch (IOException e) {
            file.close();
            throw DirectoryIndex.damaged(chunk, "it does not start as gzip does");
        }
    }
}
