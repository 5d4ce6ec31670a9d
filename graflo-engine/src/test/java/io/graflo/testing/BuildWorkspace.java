package io.graflo.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.build.Build;
import io.graflo.build.BuildResult;
import io.graflo.build.write.StoredRows;
import io.graflo.run.RunOptions;
import io.graflo.run.Summary;
import io.graflo.runtime.Manifest;
import io.graflo.spi.Rows;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import io.graflo.spi.table.TableStoreProvider;
import io.graflo.testing.books.BooksManifest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An empty target and a folder, and ways to build datasets from one into the other. */
public abstract class BuildWorkspace {
    @TempDir
    protected Path folder;

    protected String target;
    protected Manifest manifest = BooksManifest.INSTANCE;
    protected Map<String, String> environment = Map.of();

    /** A target that holds nothing, and another at each call. */
    protected abstract String emptyTarget();

    @BeforeEach
    final void startEmpty() throws IOException {
        target = emptyTarget();
        Files.createDirectory(folder.resolve("in"));
    }

    protected final RunOptions options() {
        return RunOptions.builder()
                .directory(folder)
                .environment(environment)
                .threads(2)
                .limits(new ReadLimits(64, 1 << 20))
                .build();
    }

    /** Makes these lines of JSON, in which ' stands for ", all that there is to read. */
    protected final void input(String... lines) throws IOException {
        Files.writeString(folder.resolve("in/a.jsonl"), String.join("\n", lines).replace('\'', '"'));
    }

    protected final BuildResult attempt(String dataset) {
        return new Build(manifest, target).dataset(dataset).run(options());
    }

    protected final BuildResult build(String dataset, String... lines) throws IOException {
        input(lines);
        return succeeded(attempt(dataset));
    }

    /** Builds from a table of these lines. */
    protected final BuildResult buildCsv(String dataset, String... lines) throws IOException {
        Files.writeString(folder.resolve("in/a.csv"), String.join("\n", lines) + "\n");
        return attempt(dataset);
    }

    protected final BuildResult rebuild(String dataset, String... lines) throws IOException {
        input(lines);
        return succeeded(new Build(manifest, target).dataset(dataset).full(true).run(options()));
    }

    private static BuildResult succeeded(BuildResult result) {
        assertThat(result.outcomes()).noneMatch(BuildResult.Outcome::stopped);
        return result;
    }

    protected final String failure(String dataset) {
        BuildResult.Outcome outcome = attempt(dataset).outcomes().get(0);
        assertThat(outcome.status()).isEqualTo(BuildResult.Status.FAILED);
        return outcome.reason();
    }

    protected final TableStore store(boolean writing) {
        return TableStoreProvider.of(target).open(target, folder, environment, writing);
    }

    protected final TableState state(String table) {
        return new Build(manifest, target)
                .stored(options()).stream()
                        .filter(state -> state.name().equals(table))
                        .findFirst()
                        .orElseThrow();
    }

    protected final List<String> columns(String table) {
        return state(table).columns().stream()
                .map(column -> column.name() + " " + column.type())
                .toList();
    }

    /** The stored rows, sorted, each as its values with | between them. Their count must be the state's. */
    protected final List<String> rows(String table) {
        TableState state = state(table);
        try (TableStore store = store(false);
                Rows rows = new StoredRows(store, state)) {
            List<String> all = StoredRows.maps(rows)
                    .map(row -> row.values().stream().map(String::valueOf).collect(Collectors.joining("|")))
                    .sorted()
                    .toList();
            assertThat(all).hasSize((int) state.rows());
            return all;
        }
    }

    protected static List<String> failures(BuildResult result) {
        return result.summary().failures().stream().map(Summary.Failures::first).toList();
    }
}
