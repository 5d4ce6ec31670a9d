package io.graflo.ingest;

import io.graflo.ingest.lines.KeySpellings;
import io.graflo.ingest.lines.VertexKeys;
import io.graflo.json.JsonBuffer;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Lookup;
import io.graflo.spi.EdgeName;
import java.util.HashMap;
import java.util.HashSet;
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

    /** The numbers of the kinds that it has. */
    final Set<Integer> kinds = new HashSet<>();

    private final ToIntFunction<WaitingEdges.Kind> numbers;
    private final Map<List<String>, VertexKeys> keys = new HashMap<>();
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

    void add(EdgeName name, Edge edge, @Nullable Lookup source, @Nullable Lookup target) {
        WaitingEdges.Kind kind = new WaitingEdges.Kind(name, edge.edgeSchema(), source, target);
        if (!kind.equals(last)) {
            last = kind;
            lastNumber = numbers.applyAsInt(kind);
            kinds.add(lastNumber);
        }
        if (unwritten != null) {
            recordStart = records.length();
            unwritten.accept(records);
            unwritten = null;
        }
        if (records.length() == 0) {
            throw new IllegalStateException("a resource that looks up no ends gave edge " + name + " one to look up");
        }
        edges.raw('[');
        edges.value((long) lastNumber);
        writeEnd(edge.sourceVertex(), source);
        writeEnd(edge.targetVertex(), target);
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
        keys.computeIfAbsent(fields, VertexKeys::new).write(end, edges);
    }

    /** Adds the spellings of the ends. */
    void addSpellings(KeySpellings seen) {
        for (VertexKeys some : keys.values()) {
            some.addSpellings(seen);
        }
    }
}
