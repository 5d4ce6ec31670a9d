package io.graflo.build;

import io.graflo.build.BuildResult.Outcome;
import io.graflo.build.BuildResult.Status;
import io.graflo.build.write.RowCounts;
import io.graflo.build.write.TableDestination;
import io.graflo.run.FatalErrors;
import io.graflo.run.RunContext;
import io.graflo.run.StreamRounds;
import io.graflo.run.Summary;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Derived;
import io.graflo.runtime.dataset.NameClashException;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Upstream;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.Source;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One build, which has its target to itself. */
final class BuildSession implements AutoCloseable {
    final Manifest manifest;
    final String target;
    final RunContext run;
    final TableStore store;
    final Clock clock;
    final TargetTables tables;

    private final ManifestDatasets datasets;
    private final Request request;
    private final BuildEngines engines;
    private final StreamRounds rounds;
    private List<Summary.Stored> written = List.of();
    private final Map<String, Outcome> outcomes = new LinkedHashMap<>();

    /** The jobs that are open. Those of a dry run stay so, since they hold the rows that later ones read. */
    private final List<DatasetJob> open = new ArrayList<>();

    /**
     * What the command asks for.
     *
     * @param named the datasets to build; all if there are none
     * @param replay the error file whose records are read in the place of the sources
     * @param supplied the program's own records for some pipelines, in the place of their sources
     * @param follows whether endless streams are read past where they end now
     */
    record Request(
            Set<String> named,
            boolean full,
            boolean force,
            @Nullable Path replay,
            Map<String, List<SourceSplit>> supplied,
            boolean follows) {}

    BuildSession(
            Manifest manifest,
            String target,
            RunContext run,
            TableStore store,
            Clock clock,
            Request request,
            BuildEngines engines) {
        this.manifest = manifest;
        this.target = target;
        this.run = run;
        this.store = store;
        this.clock = clock;
        this.request = request;
        this.engines = engines;
        rounds = new StreamRounds(run);
        datasets = new ManifestDatasets(manifest);
        tables = new TargetTables(manifest, datasets, store);
    }

    BuildResult build() {
        tables.rename(run.tally()::note);
        List<BuildDecision> decisions = request.replay() != null
                ? replayed(request.replay())
                : new BuildPlanner(manifest, tables.all(), clock.instant(), request.full()).plan(request.named());
        // What reads the table of an endless stream waits for its last round, so that it sees each row once.
        Map<String, BuildDecision> waiting = new LinkedHashMap<>();
        try (rounds) {
            for (BuildDecision decision : decisions) {
                if (decision.dataset().inputs().stream()
                        .map(input -> datasets.producer(input.table()).name())
                        .anyMatch(input -> rounds.follows(input) || waiting.containsKey(input))) {
                    waiting.put(decision.dataset().name(), decision);
                } else {
                    carryOut(decision, decisions);
                }
            }
            while (rounds.next()) {
                decisions.stream()
                        .filter(decision -> rounds.isDue(decision.dataset().name()))
                        .forEach(decision -> run(List.of(decision)));
            }
        }
        waiting.values().forEach(decision -> carryOut(decision, decisions));
        return new BuildResult(run.summary(written), List.copyOf(outcomes.values()));
    }

    private void carryOut(BuildDecision decision, List<BuildDecision> decisions) {
        Dataset dataset = decision.dataset();
        String blocker = blocker(dataset);
        if (!decision.runs()) {
            outcomes.put(dataset.name(), new Outcome(dataset.name(), Status.STORED, decision.reason()));
        } else if (blocker != null) {
            outcomes.put(
                    dataset.name(),
                    new Outcome(dataset.name(), Status.BLOCKED, "its input '" + blocker + "' was not built"));
        } else if (!outcomes.containsKey(dataset.name())) {
            List<Dataset> group = localSource(dataset) == null ? List.of(dataset) : datasets.group(dataset);
            run(decisions.stream()
                    .filter(other -> other.runs() && group.contains(other.dataset()))
                    .filter(other -> other.equals(decision) || localSource(other.dataset()) != null)
                    .toList());
        }
    }

    /** The source that is read for the dataset in this JVM whatever the engine, or null if there is no such one. */
    private @Nullable Source localSource(Dataset dataset) {
        Source source = datasets.source(dataset);
        return source == null
                        || source.isDistributable()
                        || request.replay() != null
                        || request.supplied().containsKey(dataset.name())
                        || engines.ofPipelines().feeds(dataset)
                ? null
                : source;
    }

    /** The pipelines that the error file has records of. */
    private List<BuildDecision> replayed(Path file) {
        List<BuildDecision> decisions = datasets.all().stream()
                .filter(dataset -> request.named().isEmpty() || request.named().contains(dataset.name()))
                .filter(dataset -> dataset instanceof Pipeline pipeline
                        && PipelineRun.hasRecords(run.feeds().replay(file, dataset.name(), List.of()), pipeline))
                .map(dataset -> new BuildDecision(dataset, true, "the error file has records of it"))
                .toList();
        if (decisions.isEmpty()) {
            throw new RunStoppedException(file + " has no record of "
                    + (request.named().isEmpty()
                            ? "any pipeline of this manifest"
                            : String.join(" or ", request.named())));
        }
        return decisions;
    }

    private @Nullable String blocker(Dataset dataset) {
        for (Upstream input : dataset.inputs()) {
            Outcome outcome = outcomes.get(datasets.producer(input.table()).name());
            if ((outcome != null && outcome.stopped()) || !tables.isBuilt(input.table())) {
                return input.table();
            }
        }
        return null;
    }

    /** Runs datasets that commit together. */
    private void run(List<BuildDecision> group) {
        List<DatasetJob> jobs = new ArrayList<>();
        try (SourceJobs read = new SourceJobs(request.follows() ? rounds : null)) {
            for (BuildDecision decision : group) {
                jobs.add(new DatasetJob(this, decision.dataset(), mode(decision.dataset())));
                open.add(jobs.get(jobs.size() - 1));
            }
            List<DatasetJob> fed = feed(jobs, read);
            GroupCommit commit = new GroupCommit(this, fed);
            commit.commit();
            String failure = read.failure();
            for (int i = 0; i < jobs.size(); i++) {
                DatasetJob job = jobs.get(i);
                Outcome outcome = fed.contains(job)
                        ? commit.outcome(job, group.get(i).reason())
                        : new Outcome(job.dataset().name(), Status.FAILED, "");
                if (outcome.status() == Status.BUILT && failure == null && !isDryRun()) {
                    read.committed(job);
                }
                outcomes.merge(
                        outcome.dataset(),
                        failure == null
                                ? outcome
                                : outcome.failing((fed.contains(job)
                                                ? "the rows up to the last state are stored, and the next build goes on from there; "
                                                : "")
                                        + failure),
                        Outcome::then);
            }
        } catch (RunStoppedException | NameClashException e) {
            fail(group, String.valueOf(e.getMessage()));
        } catch (Exception | AssertionError | LinkageError | StackOverflowError e) {
            fail(group, FatalErrors.describe(e));
        } finally {
            if (!isDryRun()) {
                close();
            }
        }
    }

    private boolean isDryRun() {
        return store instanceof DryRunStore;
    }

    private TableDestination.Mode mode(Dataset dataset) {
        // What runs only for another's sake is not rebuilt: it may hold history that its source no longer has.
        boolean named = request.named().isEmpty() || request.named().contains(dataset.name());
        boolean derived = dataset instanceof Derived
                || (!dataset.inputs().isEmpty()
                        && dataset.outputs().get(0).write().mode() == Write.Mode.REPLACE);
        return new TableDestination.Mode(
                request.full() && named, request.force() && named, request.replay() != null, derived);
    }

    /** Gives the jobs that have something to commit. */
    private List<DatasetJob> feed(List<DatasetJob> jobs, SourceJobs read) throws Exception {
        DatasetJob first = jobs.get(0);
        Source source = localSource(first.dataset());
        List<SourceSplit> supplied = request.supplied().get(first.dataset().name());
        if (request.replay() != null) {
            new PipelineRun(first, (Pipeline) first.dataset()).replay(request.replay());
        } else if (supplied != null) {
            new PipelineRun(first, (Pipeline) first.dataset()).run(writer -> supplied);
        } else if (source == null) {
            engines.of(first.dataset()).run(first);
        } else {
            if (!engines.ofPipelines().name().equals(BuildEngine.LOCAL)) {
                String why = ": its " + source.noun() + " is read in one process, so the driver ran it";
                jobs.forEach(job -> run.tally().note(job.dataset().name() + why));
            }
            return read.run(
                    source,
                    jobs,
                    datasets.group(first.dataset()).stream()
                            .map(dataset -> Objects.requireNonNull(ManifestDatasets.connector(manifest, dataset)))
                            .toList());
        }
        return jobs;
    }

    private void fail(List<BuildDecision> group, String reason) {
        String first = group.get(0).dataset().name();
        for (BuildDecision decision : group) {
            String name = decision.dataset().name();
            String others = group.stream().map(each -> each.dataset().name()).collect(Collectors.joining(", "));
            outcomes.merge(
                    name,
                    new Outcome(
                            name,
                            Status.FAILED,
                            name.equals(first) ? reason : "nothing was stored, since " + others + " commit together"),
                    Outcome::then);
        }
    }

    void committed(TableState state, RowCounts rows) {
        tables.committed(state);
        Summary.Changes changes = new Summary.Changes(rows.added(), rows.changed(), rows.unchanged(), rows.deleted());
        written = Summary.Stored.sum(
                written, List.of(new Summary.Stored("dataset", state.name(), rows.written(), state.rows(), changes)));
    }

    @Override
    public void close() {
        open.forEach(DatasetJob::close);
        open.clear();
    }
}
