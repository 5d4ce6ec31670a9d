package io.graflo.parquet.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.parquet.Workspace;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableData;
import io.graflo.spi.table.TableState;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Copies the directory before each change of a commit, which is what a kill there would leave. */
class KilledCommitTest extends Workspace {
    private final List<String> copies = new ArrayList<>();

    @Test
    void tablesThatCommitTogetherAreAllOldOrAllNew() throws IOException {
        for (String line : List.of("{'id':1}", "{'id':2}")) {
            write("in/a.jsonl", line);
            run(0, "build appended merged");
        }

        try (ParquetStore store = ParquetStore.open(folder, "lake", true)) {
            store.staged().observe(path -> copy());
            store.commit(store.tables().stream().map(KilledCommitTest::emptying).toList());
        }

        Set<List<Long>> found = new HashSet<>();
        for (String copy : copies) {
            try (ParquetStore store = ParquetStore.open(folder, copy, false)) {
                assertThat(store.tables()).allMatch(table -> table.rows() == store.count(table));
                found.add(store.tables().stream().map(store::count).toList());
            }
        }
        assertThat(found).containsExactlyInAnyOrder(List.of(2L, 2L), List.of(0L, 0L));
    }

    @Test
    void aFileThatIsDroppedIntoTheFolderDuringTheCommitStaysWhereverItIsKilled() throws IOException {
        for (String line : List.of("{'id':1}", "{'id':2}")) {
            write("in/a.jsonl", line);
            run(0, "build appended");
        }

        try (ParquetStore store = ParquetStore.open(folder, "lake", true)) {
            store.staged().observe(path -> {
                if (copies.isEmpty()) {
                    assertThat(table("appended").resolve("theirs").toFile().mkdir())
                            .isTrue();
                }
                copy();
            });
            store.commit(store.tables().stream().map(KilledCommitTest::emptying).toList());
        }

        copies.add("lake");
        for (String copy : copies) {
            ParquetStore.open(folder, copy, false).close();
            assertThat(folder.resolve(copy).resolve("appended/theirs")).exists();
        }
    }

    private static TableCommit emptying(TableState table) {
        return new TableCommit(
                table.holding(table.columns(), 0, 0),
                TableCommit.Removal.ALL,
                new TableData(table.columns(), List.of()),
                List.of(),
                TableCommit.Quarantine.UNCHANGED,
                Map.of());
    }

    private void copy() {
        Path lake = folder.resolve("lake");
        String name = "killed" + copies.size();
        copies.add(name);
        try (Stream<Path> paths = Files.walk(lake)) {
            for (Path path : paths.toList()) {
                Files.copy(path, folder.resolve(name).resolve(lake.relativize(path)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
