package io.graflo.build;

import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Upstream;
import io.graflo.table.TableState;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which datasets a build runs. */
final class Planner {
    private final Datasets datasets;
    private final Map<String, TableState> stored;
    private final Instant now;

    /** Why each dataset that runs does. */
    private final Map<String, String> running = new HashMap<>();

    private final Map<String, String> resting = new HashMap<>();

    Planner(Datasets datasets, List<TableState> stored, Instant now) {
        this.datasets = datasets;
        this.stored = Datasets.byId(stored);
        this.now = now;
    }

    /** The named datasets, or all if none is, and the inputs of what runs; in the order to run them. */
    List<Decision> plan(Set<String> named) {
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
                }
            }
        }
        List<Decision> decisions = new ArrayList<>();
        for (Dataset dataset : datasets.all()) {
            String reason = running.getOrDefault(dataset.name(), resting.get(dataset.name()));
            if (reason != null) {
                decisions.add(new Decision(dataset, running.containsKey(dataset.name()), reason));
            }
        }
        return decisions;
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
        String built = "it was built " + Ages.text(age) + " ago, and is fresh for " + Ages.text(input.freshness());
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
