package io.graflo.spi.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpillFileTest {
    @TempDir
    Path folder;

    @Test
    void givesBackWhatSeveralThreadsAppended() {
        try (SpillFile file = new SpillFile(folder)) {
            List<SpillFile.Extent> extents = IntStream.range(0, 500)
                    .parallel()
                    .mapToObj(i -> file.append(page(i), i))
                    .toList();

            IntStream.range(0, 500)
                    .forEach(i -> assertThat(file.read(extents.get(i))).isEqualTo(page(i)));
        }
        assertThat(folder).isEmptyDirectory();
    }

    private static byte[] page(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    @Test
    void needsItsFolderOnlyOnceItIsUsed() {
        try (SpillFile file = new SpillFile(folder.resolve("absent"))) {
            assertThatThrownBy(() -> file.append(page(1), 1)).hasMessageContaining("a temporary file in " + folder);
        }
    }
}
