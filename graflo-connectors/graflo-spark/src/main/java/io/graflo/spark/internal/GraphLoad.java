package io.graflo.spark.internal;

import io.graflo.build.DatasetFeeds;
import io.graflo.ingest.GraphCounts;
import io.graflo.ingest.GraphLoader;
import io.graflo.ingest.IngestEngine;
import io.graflo.ingest.IngestPlan;
import io.graflo.ingest.TypeOutcome;
import io.graflo.ingest.WaitingParcel;
import io.graflo.ingest.lines.ValueConflicts;
import io.graflo.run.RunContext;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.runtime.Resource;
import io.graflo.runtime.input.FieldCoverage;
import io.graflo.spi.Cursors;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.TypeName;
import io.graflo.spi.source.SourceSplit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** The driver's side of a load: resource after resource, and then one merge of all that they gave. */
public final class GraphLoad {
    private static final int DRIVER_PARCELS = 8;

    private final SparkCluster cluster;
    private final RunContext run;
    private final GraphJob job;
    private final GraphDestination target;
    private final GraphCounts counts;
    private final List<LoadLayer> layers = new ArrayList<>();

    /** The layers whose waiting edges are not resolved yet. */
    private final List<LoadLayer> waiting = new ArrayList<>();

    private GraphLoad(SparkCluster cluster, RunContext run, GraphJob job, GraphDestination target) {
        this.cluster = cluster;
        this.run = run;
        this.job = job;
        this.target = target;
        run.startLoad(target.loadNumber().next(job.mode()));
        counts = new GraphCounts(job.manifest().schema(), run.tally());
    }

    /** Loads. A resource reads its frames after its files, and with any frame the manifest's bindings are not used. */
    public static Summary run(
            SparkCluster cluster, IngestPlan plan, Map<String, List<Dataset<Row>>> frames, RunOptions options) {
        if (plan.replay() != null) {
            if (!frames.isEmpty()) {
                throw new RunStoppedException("a replay runs on the driver, which reads no frames; load those apart");
            }
            return IngestEngine.named(IngestEngine.LOCAL).run(plan, options);
        }
        if (plan.needsOrder() != null) {
            throw new RunStoppedException(plan.needsOrder()
                    + " needs all records in one order, so Spark cannot run it; load without --engine spark");
        }
        try (RunContext run = plan.mode().dryRun() ? new RunContext(options, failed -> {}) : new RunContext(options);
                DatasetFeeds datasets = new DatasetFeeds(plan.manifest(), run, plan.datasets(), plan.target())) {
            boolean onlyFrames = !frames.isEmpty() && plan.readsAllBindings();
            Map<String, List<SourceSplit>> feeds =
                    onlyFrames ? Map.of() : plan.inputs(run, datasets.engine(SparkCluster.ENGINE));
            plan.checkCovered(Stream.concat(feeds.keySet().stream(), frames.keySet().stream())
                    .collect(Collectors.toSet()));
            GraphJob job = GraphJob.of(plan, datasets.place(), TaskOptions.of(options));
            try (GraphDestination target =
                    plan.toDatabase() || plan.mode().mirror() || plan.mode().dryRun()
                            ? new ToOneWriter(cluster, job)
                            : new ToDirectory(cluster, job)) {
                return SparkCluster.guard(
                        () -> new GraphLoad(cluster, run, job.withUnconverted(target.unconverted()), target)
                                .load(feeds, frames));
            }
        }
    }

    private Summary load(Map<String, List<SourceSplit>> feeds, Map<String, List<Dataset<Row>>> frames) {
        List<Resource> later = new ArrayList<>(job.manifest().resources());
        later.removeIf(resource -> !feeds.containsKey(resource.name()) && !frames.containsKey(resource.name()));
        while (!later.isEmpty()) {
            String name = later.remove(0).name();
            if (feeds.containsKey(name)) {
                cast(name, InputSplitter.of(cluster, run, job.reader(name), feeds.get(name), true));
            }
            List<Dataset<Row>> own = frames.getOrDefault(name, List.of());
            for (int i = 0; i < own.size(); i++) {
                cast(name, FrameRows.portions("Dataset " + (i + 1) + " of " + name, own.get(i)));
            }
            if (!waiting.isEmpty()
                    && EndJoin.searches(waiting).stream().noneMatch(search -> search.waitsFor(later, job.types()))) {
                run.progress("finding the ends of edges", -1);
                LoadLayer resolved = EndJoin.resolve(cluster, job, target, layers, waiting);
                waiting.clear();
                add(resolved);
            }
        }
        waiting.forEach(this::fail);
        run.progress("writing", -1);
        ValueConflicts conflicts = new ValueConflicts();
        layers.forEach(layer -> layer.reports().forEach(report -> conflicts.addAll(report.conflicts())));
        List<String> notes = new ArrayList<>();
        Map<TypeName, TypeOutcome> outcomes = target.write(
                layers, counts.spellings(), counts.lost(run), run.tally().failureCount() > 0, conflicts, notes::add);
        conflicts.notes(job.types()).forEach(run.tally()::note);
        notes.forEach(run.tally()::note);
        return run.summary(counts.finish(outcomes));
    }

    private void cast(String resource, JavaRDD<InputPortion> portions) {
        run.progress(resource, -1);
        ReadingPass<LoadTask.Report> reading = new ReadingPass<>(
                cluster, run, job.reader(resource), portions, LoadTask.Report.class, casting(job, resource));
        Map<String, FieldCoverage> sources = new LinkedHashMap<>();
        for (LoadTask.Report report : reading.reports()) {
            report.coverage()
                    .forEach((source, part) -> sources.computeIfAbsent(source, unused -> new FieldCoverage())
                            .addAll(part));
        }
        sources.forEach(GraphLoader::check);
        add(new LoadLayer(
                reading.reports(),
                reading.pieces(TypeLines.class),
                placed(reading.pieces(WaitingParcel.class), reading.recordsBefore())));
    }

    /** A task knows the positions of records only within its portions. */
    private static JavaRDD<WaitingParcel> placed(JavaRDD<WaitingParcel> parcels, List<List<Long>> recordsBefore) {
        return parcels.mapPartitionsWithIndex(
                (task, own) -> Cursors.iterator(() -> own.hasNext() ? own.next().after(recordsBefore.get(task)) : null),
                false);
    }

    /** Brings the edges that found no end to the driver, in order and a few parcels at a time, where their records fail. */
    private void fail(LoadLayer layer) {
        int parcels =
                layer.reports().stream().mapToInt(LoadTask.Report::parcels).sum();
        JavaRDD<OrderedShuffle.Parcel> numbered = layer.waiting()
                .zipWithIndex()
                .map(parcel -> new OrderedShuffle.Parcel(
                        OrderedShuffle.address((int) (parcel._2() / DRIVER_PARCELS), 0),
                        JavaSerialization.write(parcel._1())));
        GraphTypes types = job.types();
        OrderedShuffle.send(numbered, parcels / DRIVER_PARCELS + 1)
                .flatMap(OrderedShuffle.Group::parcels)
                .toLocalIterator()
                .forEachRemaining(bytes ->
                        JavaSerialization.read(bytes, WaitingParcel.class).fail(types, run));
    }

    private static ReadingPass.Work<LoadTask.Report> casting(GraphJob job, String resource) {
        return (run, out) -> new LoadTask(job, run, out).casting(job.manifest().resource(resource));
    }

    private void add(LoadLayer layer) {
        layer.reports().forEach(report -> counts.add(report.counts()));
        layers.add(layer);
        if (layer.waitingBytes() > 0) {
            waiting.add(layer);
        }
    }
}
