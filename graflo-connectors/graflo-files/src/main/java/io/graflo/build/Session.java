package io.graflo.build;

import io.graflo.build.BuildResult.Outcome;
import io.graflo.build.BuildResult.Status;
import io.graflo.run.Run;
import io.graflo.run.Summary;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.NameClashException;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Upstream;
import io.graflo.spi.RunStoppedException;
import io.graflo.stage.Thrown;
import io.graflo.table.TableState;
import io.graflo.table.TableStore;
import io.graflo.write.Destination;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One build, which has its target to itself. */
final class Session {
    final Manifest manifest;
    final String target;
    final Run run;
    final TableStore store;
    final Clock clock;
    final Datasets datasets;

    /** By id. */
    final Map<String, TableState> tables;

    private final List<Summary.Stored> written = new ArrayList<>();

    Session(Manifest manifest, String target, Run run, TableStore store, Clock clock) {
        this.manifest = manifest;
        this.target = target;
        this.run = run;
        this.store = store;
        this.clock = clock;
        datasets = new Datasets(manifest);
        tables = Datasets.byId(store.tables());
    }

    BuildResult build(Set<String> named, boolean full, Engines engines) {
        rename();
        Map<String, Outcome> outcomes = new LinkedHashMap<>();
        for (Decision decision : new Planner(datasets, List.copyOf(tables.values()), clock.instant()).plan(named)) {
            Dataset dataset = decision.dataset();
            String blocker = blocker(dataset, outcomes);
            Outcome outcome;
            if (!decision.runs()) {
                outcome = new Outcome(dataset.name(), Status.STORED, decision.reason());
            } else if (blocker != null) {
                outcome = new Outcome(dataset.name(), Status.BLOCKED, "its input '" + blocker + "' was not built");
            } else {
                // What runs only for another's sake is not rebuilt: it may hold history that its source no longer has.
                outcome = run(decision, full && (named.isEmpty() || named.contains(dataset.name())), engines);
            }
            outcomes.put(dataset.name(), outcome);
        }
        return new BuildResult(run.summary(written), List.copyOf(outcomes.values()));
    }

    private @Nullable String blocker(Dataset dataset, Map<String, Outcome> outcomes) {
        for (Upstream input : dataset.inputs()) {
            Outcome outcome = outcomes.get(datasets.producer(input.table()).name());
            if (outcome != null && outcome.stopped()) {
                return input.table();
            }
        }
        return null;
    }

    private Outcome run(Decision decision, boolean full, Engines engines) {
        Dataset dataset = decision.dataset();
        try (Job job = new Job(this, dataset, full)) {
            engines.of(dataset).run(job);
            return job.commit(decision.reason());
        } catch (RunStoppedException | NameClashException e) {
            return new Outcome(dataset.name(), Status.FAILED, String.valueOf(e.getMessage()));
        } catch (Exception | AssertionError | LinkageError | StackOverflowError e) {
            return new Outcome(dataset.name(), Status.FAILED, Thrown.describe(e));
        }
    }

    void committed(TableState state, long rows) {
        tables.put(state.label().id(), state);
        written.add(new Summary.Stored("dataset", state.name(), rows, state.rows()));
    }

    /** Moves each table whose id has a new name, as soon as that name is free. */
    private void rename() {
        for (boolean moved = true; moved; ) {
            moved = false;
            for (Output output : datasets.outputs()) {
                TableState table = tables.get(output.id());
                if (table != null && holder(output.name()) == null) {
                    store.rename(table, output.name());
                    tables.put(output.id(), table.named(output.name()));
                    run.tally().note("'" + table.name() + "' is now stored as '" + output.name() + "'");
                    moved = true;
                }
            }
        }
    }

    private @Nullable TableState holder(String name) {
        return tables.values().stream()
                .filter(table -> table.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    /** What is stored for that output. */
    TableState previous(Output output) {
        TableState holder = holder(output.name());
        if (holder != null && !holder.label().id().equals(output.id())) {
            throw new RunStoppedException("the target's '" + output.name() + "' holds the dataset with the id '"
                    + holder.label().id() + "', not '" + output.id()
                    + "'; give this one that id to take it over, or another name");
        }
        return holder != null ? holder : store.claim(Destination.label(output));
    }
}
