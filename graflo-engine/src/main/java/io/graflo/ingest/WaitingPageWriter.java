package io.graflo.ingest;

import io.graflo.ingest.keys.KeySpellings;
import io.graflo.ingest.lines.EndKeyWriter;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Lookup;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Gathers the waiting edges of one chunk in the form of a {@link WaitingPage}. */
final class WaitingPageWriter {
    final JsonBuffer edges = new JsonBuffer();
    final JsonBuffer records = new JsonBuffer();

    /** The ends that it needs, each as a JSON object of the properties of its search. */
    final Map<EndSearch, Set<String>> wanted = new LinkedHashMap<>();

    private final ToIntFunction<WaitingEdges.Kind> numbers;
    private final Map<List<String>, EndKeyWriter> keys = new HashMap<>();
    private WaitingEdges.@Nullable Kind last;
    private int lastNumber;
    private @Nullable Consumer<JsonBuffer> unwritten;
    private int recordStart;

    WaitingPageWriter(ToIntFunction<WaitingEdges.Kind> numbers) {
        this.numbers = numbers;
    }

    /** Says what writes the record of the next edges. It is called for the first of them, if there is one. */
    void startRecord(Consumer<JsonBuffer> record) {
        unwritten = record;
    }

    void add(WaitingEdges.Kind kind, Edge edge) {
        if (!kind.equals(last)) {
            last = kind;
            lastNumber = numbers.applyAsInt(kind);
        }
        if (unwritten != null) {
            recordStart = records.length();
            unwritten.accept(records);
            unwritten = null;
        }
        if (records.length() == 0) {
            throw new IllegalStateException(
                    "a resource that looks up no ends gave edge " + kind.name() + " one to look up");
        }
        edges.raw('[');
        edges.value((long) lastNumber);
        writeEnd(edge.sourceVertex(), kind.source());
        writeEnd(edge.targetVertex(), kind.target());
        edges.raw(',');
        edges.value(edge.propertyMap());
        edges.raw(',');
        edges.value((long) recordStart);
        edges.raw(',');
        edges.value((long) records.length());
        edges.raw(']');
    }

    private void writeEnd(Vertex end, @Nullable Lookup lookup) {
        edges.raw(',');
        List<String> fields = lookup == null ? end.vertexSchema().identity().fields() : lookup.fields();
        int start = edges.length();
        keys.computeIfAbsent(fields, EndKeyWriter::new).write(end, edges);
        if (lookup != null) {
            wanted.computeIfAbsent(new EndSearch(end.vertexType(), fields), search -> new HashSet<>())
                    .add(new String(edges.bytes(), start, edges.length() - start, StandardCharsets.UTF_8));
        }
    }

    /** Adds the spellings of the ends. */
    void addSpellings(KeySpellings seen) {
        for (EndKeyWriter some : keys.values()) {
            some.addSpellings(seen);
        }
    }
}
