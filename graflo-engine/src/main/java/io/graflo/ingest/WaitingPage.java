package io.graflo.ingest;

import io.graflo.errorfile.RecordPreview;
import io.graflo.ingest.lines.LineDecoder;
import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import io.graflo.run.FailedRecord;
import io.graflo.runtime.Edge;
import io.graflo.runtime.Failure;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.schema.Lookup;
import io.graflo.runtime.store.MissingEnds;
import io.graflo.spi.EdgeName;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.source.ValueTyping;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The waiting edges of one chunk, and the records that gave them, for the error file.
 *
 * <p>An edge is a JSON array of its kind's number, its two keys, its properties, and the start and end of its record. A
 * record is an array of its index and line in the chunk, its generated ids, its fields and, if it is typed, their
 * types. It is parsed only if it fails.
 */
@SuppressWarnings("ArrayRecordComponent") // Pages are never compared.
record WaitingPage(Origin origin, byte[] edges, byte[] records) implements Serializable {

    /**
     * Where a chunk is from.
     *
     * @param input how many inputs the same part of the load read before
     */
    record Origin(
            String resource,
            String source,
            ValueTyping typing,
            @Nullable String locale,
            int input,
            long recordsBefore,
            long linesBefore)
            implements Serializable {}

    /** One edge. The keys have the fields of their lookups, or else of the identity. */
    record Entry(
            WaitingEdges.Kind kind,
            Map<?, ?> source,
            Map<?, ?> target,
            Map<?, ?> properties,
            int recordStart,
            int recordEnd) {}

    void forEach(List<WaitingEdges.Kind> kinds, Consumer<Entry> each) {
        JsonValues.parseAll(edges, edges.length, line -> {
            List<?> parts = (List<?>) line;
            each.accept(new Entry(
                    kinds.get(((Long) parts.get(0)).intValue()),
                    (Map<?, ?>) parts.get(1),
                    (Map<?, ?>) parts.get(2),
                    (Map<?, ?>) parts.get(3),
                    ((Long) parts.get(4)).intValue(),
                    ((Long) parts.get(5)).intValue()));
        });
    }

    /** Gives up on the edges: one failure for each record and edge type. */
    List<FailedRecord> failures(List<WaitingEdges.Kind> kinds, GraphTypes types) {
        LineDecoder decoder = new LineDecoder(types);
        List<FailedRecord> failures = new ArrayList<>();
        Map<EdgeName, List<Entry>> ofRecord = new LinkedHashMap<>();
        int[] record = {0};
        forEach(kinds, entry -> {
            if (entry.recordStart() != record[0]) {
                addFailures(ofRecord, decoder, failures);
            }
            record[0] = entry.recordStart();
            ofRecord.computeIfAbsent(entry.kind().name(), name -> new ArrayList<>())
                    .add(entry);
        });
        addFailures(ofRecord, decoder, failures);
        return failures;
    }

    private void addFailures(Map<EdgeName, List<Entry>> ofRecord, LineDecoder decoder, List<FailedRecord> failures) {
        for (List<Entry> entries : ofRecord.values()) {
            Entry first = entries.get(0);
            WaitingEdges.Kind kind = first.kind();
            Edge edge =
                    decoder.edge(kind.name(), kind.descriptor(), first.source(), first.target(), first.properties());
            Lookup lookup = Objects.requireNonNull(kind.source() == null ? kind.target() : kind.source());
            Vertex end = kind.source() == null ? edge.targetVertex() : edge.sourceVertex();
            failures.add(
                    failed(first, MissingEnds.failure(origin.resource(), edge, end, lookup.fields(), entries.size())));
        }
        ofRecord.clear();
    }

    /** One of the edges that an entry stands for, with the place of its record. */
    RuledEdge ruled(Entry entry, Edge edge) {
        long index = 0;
        for (int at = entry.recordStart() + 1; records[at] != ','; at++) {
            index = 10 * index + records[at] - '0';
        }
        return new RuledEdge(
                entry.kind().name(),
                edge,
                entry.kind().role(),
                origin.resource(),
                RuledEdge.position(origin.input(), origin.recordsBefore() + index),
                failure -> failed(entry, failure));
    }

    /** The file and line of an entry's record. */
    String place(Entry entry) {
        return failed(entry, FailedRecord.malformed(origin.resource(), "")).place();
    }

    private FailedRecord failed(Entry entry, Failure failure) {
        List<?> record = (List<?>) Objects.requireNonNull(
                JsonValues.parse(records, entry.recordStart(), entry.recordEnd(), WideFloats.VERBATIM));
        long line = (Long) record.get(1);
        return new FailedRecord(
                origin.source(),
                origin.recordsBefore() + (Long) record.get(0),
                line == 0 ? 0 : origin.linesBefore() + line,
                origin.typing(),
                origin.locale(),
                new RecordPreview(
                        GeneratedIds.addTo(record.get(3), (Map<?, ?>) record.get(2)),
                        record.size() > 4 ? record.get(4) : null,
                        false),
                failure,
                1);
    }
}
