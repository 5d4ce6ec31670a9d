package io.graflo.files.directory;

import io.graflo.ingest.lines.LineBatch;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineDecoder;
import io.graflo.ingest.lines.MergeTable;
import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.run.WorkerPool;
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
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import tools.jackson.core.JacksonException;

/** Reads stored chunks, ours or Python's, into lines as this run would write them. */
public final class ChunkReader {
    private final GraphTypes types;
    private final WorkerPool workers;

    ChunkReader(GraphTypes types, WorkerPool workers) {
        this.types = types;
        this.workers = workers;
    }

    /** The lines of these files, merged in order. */
    MergeTable merged(TypeName type, List<Path> chunks) {
        MergeTable table = new MergeTable(types.updates(type));
        workers.inOrder(
                chunks, chunk -> MergingStore.adding(lines(types, type, chunk), unused -> table), Runnable::run);
        return table;
    }

    /** Whether these files hold exactly the table's lines. */
    boolean holds(TypeName type, List<Path> chunks, MergeTable table) {
        int[] matched = {0};
        JsonBuffer expected = new JsonBuffer();
        workers.inOrder(chunks, chunk -> lines(types, type, chunk), batch -> {
            for (LineBuffer lines : batch) {
                expected.clear();
                for (int i = 0; i < lines.count() && matched[0] + i < table.size(); i++) {
                    table.write(matched[0] + i, expected);
                }
                if (Arrays.equals(
                        expected.bytes(), 0, expected.length(), lines.bytes(), 0, lines.start(lines.count()))) {
                    matched[0] += lines.count();
                }
            }
        });
        return matched[0] == table.size();
    }

    /** The lines of one chunk of that type: one element, or none if it is empty. */
    public static List<LineBuffer> lines(GraphTypes types, TypeName type, Path chunk) {
        LineBatch batch = new LineBatch(types);
        LineDecoder decoder = new LineDecoder(types);
        parse(type, chunk, line -> {
            batch.startRecord();
            if (type instanceof EdgeName name) {
                batch.add(decoder.edge(name, types.edge(name), (List<?>) line));
            } else {
                batch.add(decoder.vertex(type.toString(), (Map<?, ?>) line));
            }
        });
        batch.lines().forEach(LineBuffer::markStored);
        return batch.lines();
    }

    /** Gives the properties of each vertex or edge in a chunk of that type, as JSON has them. */
    static void properties(TypeName type, Path chunk, Consumer<Map<String, Object>> each) {
        parse(type, chunk, line -> each.accept(properties(line)));
    }

    /** The properties in a parsed line. */
    @SuppressWarnings("unchecked") // The keys of a JSON object are text.
    static Map<String, Object> properties(Object line) {
        return (Map<String, Object>) (line instanceof List<?> edge ? edge.get(2) : line);
    }

    private static void parse(TypeName type, Path chunk, Consumer<Object> each) {
        try (InputStream in = open(chunk)) {
            byte[] text = in.readAllBytes();
            JsonValues.parseAll(text, text.length, line -> {
                if (!(type instanceof VertexName ? line instanceof Map : isEdge(line))) {
                    throw DirectoryIndex.damaged(chunk, Values.describe(line) + " is not a line of " + type);
                }
                each.accept(line);
            });
        } catch (JacksonException e) {
            throw DirectoryIndex.damaged(chunk, JsonValues.describe(e));
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + chunk, e);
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
        byte[] buffer = new byte[1 << 16];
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
            return ChunkNames.isGzipped(chunk) ? new GZIPInputStream(file, 1 << 16) : file;
        } catch (IOException e) {
            file.close();
            throw DirectoryIndex.damaged(chunk, "it does not start as gzip does");
        }
    }
}
