package io.graflo.build;

import io.graflo.read.SourceFinder;
import io.graflo.runtime.Manifest;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.dataset.Dataset;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.spi.source.Source;
import io.graflo.spi.table.TableState;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A manifest's datasets, by their own names and those of their tables. */
final class ManifestDatasets {
    private final Manifest manifest;
    private final SourceFinder sources = new SourceFinder();
    private final Map<String, Dataset> producers = new LinkedHashMap<>();
    private final Map<String, Output> outputs = new LinkedHashMap<>();

    ManifestDatasets(Manifest manifest) {
        this.manifest = manifest;
        for (Dataset dataset : manifest.datasets()) {
            for (Output output : dataset.outputs()) {
                producers.put(output.name(), dataset);
                outputs.put(output.name(), output);
            }
        }
    }

    /** Each comes after those that it reads. */
    List<Dataset> all() {
        return manifest.datasets();
    }

    Dataset named(String name) {
        Dataset found = all().stream()
                .filter(dataset -> dataset.name().equals(name))
                .findFirst()
                .orElse(producers.get(name));
        if (found == null) {
            throw new IllegalArgumentException("manifest '" + manifest.name() + "' has no dataset '" + name
                    + "'; it has " + all().stream().map(Dataset::name).toList());
        }
        return found;
    }

    Dataset producer(String table) {
        return Objects.requireNonNull(producers.get(table), table);
    }

    Output output(String table) {
        return Objects.requireNonNull(outputs.get(table), table);
    }

    Collection<Output> outputs() {
        return outputs.values();
    }

    /** The source of a dataset's connector, or null if it has no connector or nothing reads that. */
    @Nullable
    Source source(Dataset dataset) {
        Connector connector = connector(manifest, dataset);
        return connector == null ? null : sources.find(connector);
    }

    /** The datasets that a source reads together with this one, which is among them. */
    List<Dataset> group(Dataset dataset) {
        Object key = groupKey(dataset);
        return key == null
                ? List.of(dataset)
                : all().stream().filter(other -> key.equals(groupKey(other))).toList();
    }

    private @Nullable Object groupKey(Dataset dataset) {
        Source source = source(dataset);
        Object group = source == null ? null : source.groupOf(Objects.requireNonNull(connector(manifest, dataset)));
        return source == null || group == null ? null : List.of(source, group);
    }

    /** The connector that a dataset reads, or null if it reads none. */
    static @Nullable Connector connector(Manifest manifest, Dataset dataset) {
        return dataset instanceof Pipeline pipeline && pipeline.connector() != null
                ? manifest.bindings().connectors().stream()
                        .filter(each -> Objects.equals(pipeline.connector(), each.name()))
                        .findFirst()
                        .orElseThrow()
                : null;
    }

    /** Those states by id. */
    static Map<String, TableState> byId(List<TableState> tables) {
        Map<String, TableState> states = new LinkedHashMap<>();
        tables.forEach(table -> states.put(table.label().id(), table));
        return states;
    }
}
