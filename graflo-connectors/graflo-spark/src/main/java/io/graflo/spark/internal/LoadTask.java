package io.graflo.spark.internal;

import io.graflo.ingest.EndSearch;
import io.graflo.ingest.GraphCounts;
import io.graflo.ingest.GraphLoader;
import io.graflo.ingest.GraphTarget;
import io.graflo.ingest.IngestPlan;
import io.graflo.ingest.WaitingParcel;
import io.graflo.ingest.keys.KeySpellings;
import io.graflo.ingest.lines.LineBuffer;
import io.graflo.ingest.lines.MergeTable;
import io.graflo.ingest.lines.PackedLines;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.json.JsonBuffer;
import io.graflo.run.RunContext;
import io.graflo.runtime.Resource;
import io.graflo.runtime.Vertex;
import io.graflo.runtime.input.FieldCoverage;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import io.graflo.spi.source.SourceSplit;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** One task's share of a load: the local engine's {@link GraphLoader}, with the task's output as its target. */
final class LoadTask implements AutoCloseable {
    /**
     * What the driver learns of it.
     *
     * @param searches those that its waiting edges can need
     * @param coverage which fields its records had, by source
     */
    record Report(
            GraphCounts.Part counts,
            Map<TypeName, TypeVolume> volumes,
            Set<EndSearch> searches,
            long waitingBytes,
            int parcels,
            Map<String, FieldCoverage> coverage,
            ValueConflicts conflicts)
            implements Serializable {}

    private final GraphTypes types;
    private final TaskOutput out;
    private final GraphLoader load;
    private final boolean merges;
    private final JsonBuffer scratch = new JsonBuffer();
    private final Map<TypeName, TypeVolume> volumes = new LinkedHashMap<>();
    private final Set<EndSearch> searches = new LinkedHashSet<>();
    private final Map<String, FieldCoverage> coverage = new LinkedHashMap<>();
    private final ValueConflicts conflicts = new ValueConflicts();
    private final Set<String> unconverted;
    private int parcels;
    private long waitingBytes;
    private List<Vertex> candidates = List.of();

    LoadTask(GraphJob job, RunContext run, TaskOutput out) {
        IngestPlan plan = job.plan();
        this.out = out;
        unconverted = Set.copyOf(job.unconverted());
        types = job.types();
        merges = plan.merge() || plan.toDatabase();
        load = new GraphLoader(plan, run, types, new ToOutput());
    }

    /** Does work that reads no records as a task of its own. */
    static Report of(GraphJob job, TaskOutput out, Consumer<LoadTask> work) {
        try (RunContext run = new RunContext(job.options().inTask());
                LoadTask share = new LoadTask(job, run, out)) {
            work.accept(share);
            return share.finish();
        }
    }

    ReadingPass.Worker<Report> casting(Resource resource) {
        return new ReadingPass.Worker<>() {
            @Override
            public void read(SourceSplit feed) {
                coverage.computeIfAbsent(feed.name(), source -> new FieldCoverage())
                        .addAll(load.cast(resource, feed));
            }

            @Override
            public Report finish() {
                return LoadTask.this.finish();
            }

            @Override
            public void close() {
                LoadTask.this.close();
            }
        };
    }

    /** Finds the ends of a parcel's edges among vertices that include all that match them. */
    void resolve(WaitingParcel parcel, List<Vertex> matches) {
        candidates = matches;
        out.attempt(() -> load.resolve(parcel, this::waits));
    }

    /** Passes lines on without counting them. */
    void add(List<LineBuffer> batch) {
        for (LineBuffer lines : batch) {
            TypeLines packed = new TypeLines(merges && lines.isAllMerged() ? withoutRepeats(lines) : lines, scratch);
            volumes.merge(lines.type(), new TypeVolume(packed.bytes.length, lines.properties()), TypeVolume::and);
            out.add(packed);
        }
    }

    /** Merging neighbours first changes no result, and keeps a vertex that every record names from swamping a task. */
    private LineBuffer withoutRepeats(LineBuffer lines) {
        MergeTable table = new MergeTable(lines.type(), types.updates(lines.type()), types.unions(lines.type()));
        scratch.clear();
        PackedLines.pack(lines, scratch);
        table.add(scratch.bytes(), 0, scratch.length());
        conflicts.addAll(table.conflicts());
        return table.size() == lines.count()
                ? lines
                : table.results(lines.properties(), 0, table.size(), entry -> true);
    }

    private void waits(WaitingParcel parcel) {
        searches.addAll(parcel.searches());
        waitingBytes += parcel.size();
        parcels++;
        out.add(parcel);
    }

    private Report finish() {
        load.handOver(this::waits);
        return new Report(load.counts(), volumes, searches, waitingBytes, parcels, coverage, conflicts);
    }

    @Override
    public void close() {
        load.close();
    }

    private final class ToOutput implements GraphTarget {
        @Override
        public Runnable prepare(List<LineBuffer> batch) {
            return () -> add(batch);
        }

        @Override
        public void admit(KeySpellings spellings, String where) {
            // They reach the driver with the counts, before anything is stored.
        }

        @Override
        public Set<String> unconverted() {
            return unconverted;
        }

        @Override
        public void scan(VertexType type, List<String> fields, Consumer<Vertex> each) {
            candidates.stream()
                    .filter(vertex -> vertex.vertexType().equals(type.name()))
                    .forEach(each);
        }
    }
}
