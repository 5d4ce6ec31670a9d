package io.graflo.files.directory;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.shop.ShopManifest;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.TypeName;
import io.graflo.spi.VertexName;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A copy of the directory before each rename of a commit is what a kill would leave there. */
class KilledCommitTest {
    private static final GraphTypes TYPES = new GraphTypes(ShopManifest.INSTANCE.schema());
    private static final TypeName ORDER = new VertexName("order");

    @TempDir
    Path folder;

    private void commitOrder(int number, Consumer<Path> beforeChange) throws IOException {
        try (GraphDirectory directory = GraphDirectory.open(folder.resolve("graph"), TYPES)) {
            Path chunk = Files.writeString(directory.stage(false), "{\"number\":\"o" + number + "\"}\n");
            directory.catalog().recordKey(ORDER, TYPES.key(ORDER));
            directory.checkpoints().put("orders", Integer.toString(number));
            directory.observe(beforeChange);
            directory.commit(List.of(new GraphDirectory.Change(ORDER, List.of(chunk), List.of(), number)));
        }
    }

    private Path copy(String name) {
        Path from = folder.resolve("graph");
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(name).resolve(from.relativize(file)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return folder.resolve(name);
    }

    @Test
    void theCheckpointIsNeverAheadOfTheRowsNorBehindThem() throws IOException {
        List<Path> killed = new ArrayList<>();
        commitOrder(1, place -> killed.add(copy("killed" + killed.size())));
        commitOrder(2, place -> killed.add(copy("killed" + killed.size())));

        List<Long> counts = new ArrayList<>();
        for (Path root : killed) {
            try (GraphDirectory directory = GraphDirectory.open(root, TYPES)) {
                counts.add(directory.count(ORDER));
                assertThat(directory.checkpoints().getOrDefault("orders", "0"))
                        .as(root.toString())
                        .isEqualTo(Long.toString(directory.count(ORDER)));
            }
        }
        assertThat(counts).isSorted().containsOnly(0L, 1L, 2L);
    }
}
