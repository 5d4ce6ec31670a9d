package io.graflo.build;

import io.graflo.build.write.TableDestination;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Upstream;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.source.Source;
import io.graflo.spi.table.ResumePoint;
import io.graflo.spi.table.TableState;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which datasets a build runs. */
final class BuildPlanner {
    private final boolean full;
    private final ManifestDatasets datasets;
    private final Map<String, TableState> stored;
    private final Instant now;

    /** Why each dataset that runs does. */
    private final Map<String, String> running = new HashMap<>();

    private final Map<String, String> resting = new HashMap<>();

    BuildPlanner(Manifest manifest, List<TableState> stored, Instant now, boolean full) {
        this.full = full;
        datasets = new ManifestDatasets(manifest);
        this.stored = ManifestDatasets.byId(stored);
        this.now = now;
    }

    /** The named datasets, or all if none is, and the inputs of what runs; in the order to run them. */
    List<BuildDecision> plan(Set<String> named) {
        for (Dataset dataset : datasets.all()) {
            if (named.isEmpty() || named.contains(dataset.name())) {
                running.put(dataset.name(), named.isEmpty() ? "all datasets are built" : "it is named");
            }
        }
        // One that starts to run can end the freshness of another that was looked at before.
        for (int before = -1; before != running.size(); ) {
            before = running.size();
            for (int i = datasets.all().size() - 1; i >= 0; i--) {
                Dataset dataset = datasets.all().get(i);
                if (running.containsKey(dataset.name())) {
                    dataset.inputs().forEach(this::consider);
                    addSiblings(dataset);
                }
            }
        }
        List<BuildDecision> decisions = new ArrayList<>();
        for (Dataset dataset : datasets.all()) {
            String reason = running.getOrDefault(dataset.name(), resting.get(dataset.name()));
            if (reason != null) {
                boolean runs = running.containsKey(dataset.name());
                boolean rebuilt = full && (named.isEmpty() || named.contains(dataset.name()));
                decisions.add(
                        new BuildDecision(dataset, runs, runs && !rebuilt ? reason + staleRows(dataset) : reason));
            }
        }
        return decisions;
    }

    /** A source may give a change only once, so the datasets that are at one checkpoint of it go on together. */
    private void addSiblings(Dataset dataset) {
        String checkpoint = checkpoint(dataset);
        Source source = checkpoint == null ? null : datasets.source(dataset);
        if (source == null) {
            return;
        }
        for (Dataset other : datasets.group(dataset)) {
            if (Objects.equals(checkpoint, checkpoint(other))) {
                running.putIfAbsent(
                        other.name(), "it shares the state of its " + source.noun() + " with '" + dataset.name() + "'");
            }
        }
    }

    private @Nullable String checkpoint(Dataset dataset) {
        Output output = dataset.outputs().get(0);
        TableState table = output.write().mode() == Write.Mode.REPLACE ? null : stored.get(output.id());
        ResumePoint.Checkpoint checkpoint =
                table == null ? null : table.bookmark().checkpoint();
        return checkpoint == null ? null : checkpoint.value();
    }

    private String staleRows(Dataset dataset) {
        return dataset.outputs().stream()
                .filter(output -> output.write().mode() != Write.Mode.REPLACE && stored.containsKey(output.id()))
                .map(output -> staleRows(dataset, Objects.requireNonNull(stored.get(output.id()))))
                .filter(Objects::nonNull)
                .findFirst()
                .map(text -> "; " + text)
                .orElse("");
    }

    /** What to say of the rows that a run keeps, if another definition made them; or else null. */
    static @Nullable String staleRows(Dataset dataset, TableState table) {
        return table.isBuilt()
                        && table.rows() > 0
                        && !dataset.digest().equals(table.lineage().digest())
                ? "its definition has changed, and stored rows stay as they were unless they come again; to make them anew, build with "
                        + TableDestination.FULL
                : null;
    }

    private void consider(Upstream input) {
        Dataset producer = datasets.producer(input.table());
        TableState table = stored.get(datasets.output(input.table()).id());
        if (table == null || !table.isBuilt()) {
            running.putIfAbsent(producer.name(), "it was never built");
            return;
        }
        if (!input.runUpstream()) {
            resting.putIfAbsent(producer.name(), "no run_upstream asks for it");
            return;
        }
        Duration age = Duration.between(table.time(), now);
        String built = "it was built " + DurationText.text(age) + " ago, and is fresh for "
                + DurationText.text(input.freshness());
        String change = change(producer, table);
        if (change != null || input.freshness().isZero() || age.compareTo(input.freshness()) >= 0) {
            running.putIfAbsent(producer.name(), change == null ? built : change);
        } else {
            resting.put(producer.name(), built);
        }
    }

    private @Nullable String change(Dataset dataset, TableState table) {
        if (!dataset.digest().equals(table.lineage().digest())) {
            return "its definition has changed";
        }
        for (Upstream input : dataset.inputs()) {
            String id = datasets.output(input.table()).id();
            TableState read = stored.get(id);
            if (running.containsKey(datasets.producer(input.table()).name())) {
                return "its input '" + input.table() + "' runs";
            }
            if (read == null
                    || !read.lineage()
                            .revision()
                            .equals(table.lineage().inputs().get(id))) {
                return "its input '" + input.table() + "' has changed";
            }
        }
        return null;
    }
}
