package io.graflo.spi.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.spi.RunStoppedException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StagedDirectoryTest {
    private static final Map<String, String> OLD = Map.of("index", "old", "table/a", "a", "log", "old");
    private static final Map<String, String> NEW =
            Map.of("index", "new", "chunks/x y+%", "chunk", "table/b", "b", "log", "new");

    @TempDir
    Path folder;

    private static StagedDirectory open(Path root) throws IOException {
        return StagedDirectory.open(root, root.resolve(".staging"), () -> {});
    }

    private Path restore(String name, Map<String, String> files) throws IOException {
        Path root = Files.createDirectory(folder.resolve(name));
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.createDirectories(root.resolve(file.getKey()).resolveSibling(""));
            Files.writeString(root.resolve(file.getKey()), file.getValue());
        }
        return root;
    }

    /** All files but the lock, which a second channel would release. */
    private static Map<String, String> contents(Path root) {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path file : paths.filter(path -> Files.isRegularFile(path) && !path.endsWith(".graflo-lock"))
                    .toList()) {
                files.put(root.relativize(file).toString().replace(File.separatorChar, '/'), Files.readString(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return files;
    }

    private static StagedChanges changes(Path root, StagedDirectory directory) throws IOException {
        Path table = Files.createDirectory(directory.stage(""));
        Files.writeString(table.resolve("b"), "b");
        return new StagedChanges()
                .prepare(Files.writeString(directory.stage(""), "chunk"), root.resolve("chunks/x y+%"))
                .remove(root.resolve("table"))
                .move(table, root.resolve("table"))
                .move(Files.writeString(directory.stage(""), "new"), root.resolve("index"))
                .remove(root.resolve("log"))
                .move(Files.writeString(directory.stage(""), "new"), root.resolve("log"));
    }

    @Test
    void aRunThatIsKilledAnywhereLeavesTheOldFilesUpToTheCommitPointAndThenTheNew() throws IOException {
        Path root = restore("root", OLD);
        List<Map<String, String>> kills = new ArrayList<>();
        try (StagedDirectory directory = open(root)) {
            directory.observe(place -> kills.add(contents(root)));
            directory.commit(changes(root, directory), true);
        }

        List<Map<String, String>> recovered = new ArrayList<>();
        for (Map<String, String> killed : kills) {
            Path copy = restore("killed" + recovered.size(), killed);
            open(copy).close();
            recovered.add(contents(copy));
        }
        assertThat(contents(root)).isEqualTo(NEW);
        assertThat(recovered).containsExactly(OLD, OLD, OLD, NEW, NEW, NEW, NEW, NEW);
    }

    @Test
    void aCommitThatFailsBeforeItsCommitPointTakesBackWhatItPrepared() throws IOException {
        Path root = restore("root", OLD);
        try (StagedDirectory directory = open(root)) {
            StagedChanges changes = new StagedChanges()
                    .prepare(Files.writeString(directory.stage(""), "chunk"), root.resolve("chunk"))
                    .move(Files.writeString(directory.stage(""), "no folder"), root.resolve("table"));

            assertThatThrownBy(() -> directory.commit(changes, false)).isInstanceOf(IOException.class);
        }
        assertThat(contents(root)).isEqualTo(OLD);
    }

    @Test
    void keepsASecondRunOut() throws IOException {
        try (StagedDirectory first = open(folder)) {
            assertThatThrownBy(() -> open(folder)).hasMessageContaining("another run is writing");
            assertThat(first.staging()).isDirectory();
        }
        open(folder).close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"graflo commit 2", "graflo commit 1\nmove index", "graflo commit 1\nmove index ..%2Fout"})
    void aJournalThatCannotBeFollowedChangesNothing(String journal) throws IOException {
        Map<String, String> files = Map.of("index", "old", ".staging/commit", journal);
        Path root = restore("root", files);

        assertThatThrownBy(() -> open(root))
                .isInstanceOf(RunStoppedException.class)
                .hasMessageContaining("damaged");
        assertThat(contents(root)).isEqualTo(files);
    }
}
