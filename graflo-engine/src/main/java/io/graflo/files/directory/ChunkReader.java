package io.graflo.files.directory;

import io.graflo.ingest.lines.GraphTypes;
import io.graflo.ingest.lines.LineBatch;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.LineDecoder;
import io.graflo.ingest.lines.MergeTable;
import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.VertexType;
import io.graflo.runtime.value.Values;
import io.graflo.spi.EdgeName;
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

    /** Reads on those threads. */
    public ChunkReader(GraphTypes types, WorkerPool workers) {
        this.types = types;
        this.workers = workers;
    }

    /** The lines of these files, merged in order. */
    MergeTable merged(TypeName type, List<Path> chunks) {
        MergeTable table = new MergeTable(types.updates(type));
        workers.inOrder(
                chunks, chunk -> MergingTarget.adding(lines(types, type, chunk), unused -> table), Runnable::run);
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

    /** Gives the vertices that a table holds. */
    void vertices(VertexType type, MergeTable table, Consumer<Vertex> each) {
        LineDecoder decoder = new LineDecoder(types);
        table.forEach(line -> each.accept(decoder.vertex(type.name(), (Map<?, ?>) line)));
    }

    /** The lines of one chunk of that type: one element, or none if it is empty. */
    public static List<LineBuffer> lines(GraphTypes types, TypeName type, Path chunk) {
        LineBatch batch = new LineBatch(types, null);
        LineDecoder decoder = new LineDecoder(types);
        try (InputStream in = open(chunk)) {
            byte[] text = in.readAllBytes();
            JsonValues.parseAll(text, text.length, line -> {
                batch.startRecord();
                if (type instanceof VertexName vertex && line instanceof Map<?, ?> properties) {
                    batch.add(decoder.vertex(vertex.name(), properties));
                } else if (type instanceof EdgeName name
                        && line instanceof List<?> parts
                        && parts.size() == 3
                        && parts.get(0) instanceof Map<?, ?> source
                        && parts.get(1) instanceof Map<?, ?> target
                        && parts.get(2) instanceof Map<?, ?> properties) {
                    Edge edge = decoder.edge(name, types.edge(name), source, target, properties);
                    batch.route(edge).add(edge);
                } else {
                    throw DirectoryIndex.damaged(chunk, Values.describe(line) + " is not a line of " + type);
                }
            });
        } catch (JacksonException e) {
            throw DirectoryIndex.damaged(chunk, JsonValues.describe(e));
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + chunk, e);
        }
        for (LineBuffer lines : batch.lines()) {
            lines.markStored();
        }
        return batch.lines();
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
