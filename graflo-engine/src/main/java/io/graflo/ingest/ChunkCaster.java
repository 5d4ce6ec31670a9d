package io.graflo.ingest;

import io.graflo.errorfile.RecordPreview;
import io.graflo.ingest.lines.LineBatch;
import io.graflo.ingest.lines.UnrecordedKeys;
import io.graflo.run.ChunkFailures;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.Resource;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.input.FieldCoverage;
import io.graflo.spi.source.RecordCursor;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Casts the records of one chunk into lines to store, edges that wait, and things to count. */
final class ChunkCaster {
    final LineBatch batch;
    final BatchCounts counts = new BatchCounts();
    final FieldCoverage coverage = new FieldCoverage();
    final WaitingPageWriter waiting;

    private final IngestPlan plan;
    private final Resource resource;

    /** Whether records can hold values that JSON has no type for, as those of a table do. */
    private final boolean typed;

    private final Set<String> unconverted;

    ChunkCaster(
            IngestPlan plan,
            Resource resource,
            boolean typed,
            Set<String> unconverted,
            LineBatch batch,
            WaitingPageWriter waiting) {
        this.plan = plan;
        this.resource = resource;
        this.typed = typed;
        this.unconverted = unconverted;
        this.batch = batch;
        this.waiting = waiting;
    }

    /** As {@link ChunkWork#take}. */
    void take(RecordCursor records, ChunkFailures failures) {
        CastOutput output = new CastOutput(failures, counts, plan.maxEdgesPerStep(), coverage, unconverted);
        CastResultEncoder sorter = new CastResultEncoder(plan, batch, counts, waiting);
        boolean replays = plan.replay() != null;
        // An edge that waits takes its record along, so it is sorted while the cursor is still there.
        boolean looksUp = resource.looksUpEnds();
        boolean digests = !unconverted.isEmpty();
        for (long index = 0; records.next(); index++, failures.endRecord()) {
            Map<String, ?> record = records.record();

            try {
                if (record == null) {
                    failures.malformed(records.fault());
                } else if (replays && record.containsKey(GeneratedIds.FIELD)) {
                    GeneratedIds.replay(record, own -> resource.cast(own, output), output);

                } else {
                    resource.cast(record, output);
                }
            } catch (RecordRejectedException e) {
                failures.accept(e.failure());
            }
            if (failures.any()) {
                failures.keep(
                        records.line(), GeneratedIds.addTo(records.whole(), GeneratedIds.of(output.recordVertices())));
            }
            if (digests) {
                seeDigests(output);
            }
            if (looksUp) {
                offer(index, records, output.recordVertices());
            }
            if (output.endRecord() || looksUp) {
                sorter.sort(output);
            }
        }
        sorter.sort(output);
        waiting.addSpellings(counts.seen.sought);
    }

    private void seeDigests(CastOutput output) {
        for (Vertex vertex : output.recordVertices()) {
            if (unconverted.contains(vertex.vertexType())) {
                UnrecordedKeys.addDigested(vertex.vertexSchema(), vertex.propertyMap(), counts.seen.written);
            }
        }
    }

    /** Lets the page write the current record, in the form of a {@link WaitingPage}. */
    private void offer(long index, RecordCursor records, List<Vertex> vertices) {
        waiting.startRecord(out -> {
            out.raw('[');
            out.value(index);
            out.raw(',');
            out.value(records.line());
            out.raw(',');
            out.value(GeneratedIds.of(vertices));
            out.raw(',');
            if (typed) {
                RecordPreview preview = RecordPreview.of(records.whole());
                out.value(preview.json());
                out.raw(',');
                out.value(preview.types());
            } else {
                records.writeWhole(out);
            }
            out.raw(']');
        });
    }
}
