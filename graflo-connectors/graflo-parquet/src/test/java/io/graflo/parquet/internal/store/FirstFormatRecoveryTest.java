package io.graflo.parquet.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.parquet.Workspace;
import io.graflo.spi.file.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Lays out what a commit of state format 1 left when it was killed while it swapped a table's folder. */
class FirstFormatRecoveryTest extends Workspace {
    private Path hidden() {
        return folder.resolve("lake/.graflo/id-plain");
    }

    /** The old rows are retired, and the new rows and state are beside the old state. */
    @BeforeEach
    void killBetweenTheRenames() throws IOException {
        write("in/a.jsonl", "{'id':1}");
        run(0, "build plain");
        String old = Files.readString(hidden().resolve("state.json"));
        Path oldRows = Files.copy(table("plain").resolve("part-00000001.parquet"), folder.resolve("old"));
        write("in/a.jsonl", "{'id':2}", "{'id':3}");
        run(0, "build plain");

        Files.move(hidden().resolve("state.json"), hidden().resolve("next.json"));
        Files.writeString(hidden().resolve("state.json"), old);
        Files.move(table("plain"), hidden().resolve("staged"));
        Files.move(oldRows, Files.createDirectory(hidden().resolve("retired")).resolve("part-00000001.parquet"));
        Files.writeString(hidden().resolve("retired/README"), "theirs");
        Files.writeString(hidden().resolve("quarantined"), "new");
        Files.createFile(hidden().resolve("clears-quarantine"));
        write("lake/plain.quarantine/run-00000001.jsonl", "old");
    }

    private void check(String quarantined, String... rows) throws IOException {
        assertThat(run(0, "list")).contains("plain: " + rows.length + " row");
        assertThat(rows("plain")).containsExactly(rows);
        assertThat(table("plain").resolve("README")).hasContent("theirs");
        assertThat(Folders.list(folder.resolve("lake/plain.quarantine")))
                .singleElement()
                .satisfies(file -> assertThat(file).hasContent(quarantined));
        assertThat(Folders.list(hidden())).containsExactly(hidden().resolve("state.json"));
    }

    @Test
    void isUndoneWhileTheNewRowsAreStaged() throws IOException {
        check("old", "1");
    }

    @Test
    void isFinishedOnceTheNewRowsAreInPlace() throws IOException {
        Files.move(hidden().resolve("staged"), table("plain"));

        check("new", "2", "3");
    }
}
