package io.graflo.build;

import io.graflo.build.write.TableDestination;
import io.graflo.build.write.Tombstones;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.ResumePoint;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables of a build's target, and whether a dataset may write to one. What we did not store, we do not change. */
final class TargetTables {
    private final Manifest manifest;
    private final ManifestDatasets datasets;
    private final TableStore store;

    /** By id. */
    private final Map<String, TableState> built;

    TargetTables(Manifest manifest, ManifestDatasets datasets, TableStore store) {
        this.manifest = manifest;
        this.datasets = datasets;
        this.store = store;
        built = ManifestDatasets.byId(store.tables());
    }

    List<TableState> all() {
        return List.copyOf(built.values());
    }

    /** The table of an output that has been built. */
    TableState stored(String table) {
        return Objects.requireNonNull(built.get(datasets.output(table).id()), table);
    }

    @Nullable
    TableState tombstones(TableState table) {
        return built.get(Tombstones.idOf(table));
    }

    boolean isBuilt(String table) {
        return built.containsKey(datasets.output(table).id());
    }

    void committed(TableState state) {
        if (state.isBuilt()) {
            built.put(state.label().id(), state);
        }
    }

    /** Moves each table whose id has a new name, as soon as that name is free. */
    void rename(Consumer<String> notes) {
        for (boolean moved = true; moved; ) {
            moved = false;
            for (Output output : datasets.outputs()) {
                TableState table = built.get(output.id());
                if (table != null && holder(output.name()) == null) {
                    if (table.storage().adopted()) {
                        throw new RunStoppedException("'" + table.name()
                                + "' is an adopted table, which is not ours to rename to '" + output.name()
                                + "'; rename it in the database, or give the dataset its old name");
                    }
                    built.put(output.id(), store.rename(table, output.name()));
                    notes.accept("'" + table.name() + "' is now stored as '" + output.name() + "'");
                    moved = true;
                }
            }
        }
    }

    private @Nullable TableState holder(String name) {
        return built.values().stream()
                .filter(table -> table.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    /**
     * What that output's table holds now.
     *
     * @throws RunStoppedException if the dataset may not write to it
     */
    TableState claim(Dataset dataset, Output output) {
        TableState holder = holder(output.name());
        if (holder != null && !holder.label().id().equals(output.id())) {
            throw new RunStoppedException("the target's '" + output.name() + "' holds the dataset with the id '"
                    + holder.label().id() + "', not '" + output.id()
                    + "'; give this one that id to take it over, or another name");
        }
        TableState table = holder != null ? holder : store.claim(TableDestination.label(output));
        for (Connector source : sources(dataset, new LinkedHashSet<>(), new HashSet<>())) {
            if (isReadBy(table, source, dataset)) {
                throw new RunStoppedException("it would overwrite the table that it reads through the connector '"
                        + source.name() + "'; give it another name or target");
            }
        }
        if (table.storage().adopted() && !output.write().adopt()) {
            throw new RunStoppedException(
                    "the target has a table '" + output.name() + "' that build did not create; choose"
                            + " another name or target, or set write: {adopt: true} to "
                            + output.write().mode().name().toLowerCase(Locale.ROOT)
                            + (output.write().mode() == Write.Mode.REPLACE ? " its rows" : " to it"));
        }
        return asItIs(table);
    }

    /** A table of our own can be built from stored inputs while the sources of those are out of reach. */
    private boolean isReadBy(TableState table, Connector source, Dataset dataset) {
        try {
            return store.isReadBy(table, source);
        } catch (RunStoppedException unreachable) {
            if (table.storage().adopted() || source.equals(ManifestDatasets.connector(manifest, dataset))) {
                throw unreachable;
            }
            return false;
        }
    }

    /** The connectors that the dataset's rows come from, also by way of other datasets. */
    private Set<Connector> sources(Dataset dataset, Set<Connector> found, Set<String> visited) {
        if (visited.add(dataset.name())) {
            Stream.ofNullable(ManifestDatasets.connector(manifest, dataset)).forEach(found::add);
            dataset.inputs().forEach(input -> sources(datasets.producer(input.table()), found, visited));
        }
        return found;
    }

    /** Whoever removes rows does not want the next run to go on as if they were there. */
    private TableState asItIs(TableState table) {
        long rows = table.columns().isEmpty() ? 0 : store.count(table);
        if (rows == table.rows()) {
            return table;
        }
        ResumePoint bookmark = rows == 0
                ? ResumePoint.NONE
                : store.merges() ? table.bookmark() : table.bookmark().withCursor(null, null, null);
        return table.holding(table.columns(), rows, table.quarantined()).with(bookmark);
    }
}
