package io.graflo.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** What the commands say when there is something left to do. */
class MessagesTest extends Workspace {
    @Test
    void listsNeitherAnAbsentDirectoryNorAnAbsentDataset() throws IOException {
        assertThat(run(1, "list")).contains("lake: no such directory");
        Files.createDirectory(folder.resolve("lake"));
        assertThat(run(1, "list plain")).contains("'plain' is not stored there, and no other dataset is");
    }

    @Test
    void takesNoMistypedAddressForADirectory() {
        assertThat(run(1, "build plain --to postgres:shop")).contains("cannot write to 'postgres:shop'");
    }
}
