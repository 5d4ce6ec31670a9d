package io.graflo.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.parquet.fixtures.broken.BrokenManifest;
import io.graflo.parquet.fixtures.journal.JournalManifest;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** What the engine does for sources that it does not know. */
class OwnSourceTest extends Workspace {
    @Test
    void checkpointCommitsWithTheRowsAndABadRecordHasItsPlace() throws IOException {
        manifest = JournalManifest.INSTANCE;
        write("visits.journal", "1 Ann", "2 Bo");
        run(0, "build");
        write("visits.journal", "1 Ann", "2 Bo", "3", "4 Di");
        run(3, "build --dry-run");

        assertThat(run(3, "build")).contains("visits: 1 added", "visits.journal:3: the line has no name");
        assertThat(run(0, "build")).contains("visits: 0 added");
        assertThat(rows("visits")).hasSize(3);

        write("visits.journal", "1 Ann", "2 Bo", "3 Cy", "4 Di");
        run(0, "build --full");
        assertThat(rows("visits")).hasSize(4);
    }

    @Test
    void failureKeepsWhatItsCheckpointCoversButReplacesNothing() throws IOException {
        manifest = BrokenManifest.INSTANCE;
        write("ids.broken", "a", "b", "c");
        run(0, "build replaced");
        write("ids.broken", "a", "b", "break", "d");

        assertThat(run(1, "build")).contains("the line broke", "the next build goes on from there");
        assertThat(rows("appended")).hasSize(2);
        assertThat(rows("replaced")).hasSize(3);

        write("ids.broken", "a", "b", "c", "d");
        assertThat(run(0, "build appended")).contains("appended: 2 added");
    }

    @Test
    void failureStopsALoadOfAGraphAndTheNextGoesOn() throws IOException {
        manifest = BrokenManifest.INSTANCE;
        write("ids.broken", "a", "b");
        assertThat(run(0, "ingest --to graph")).containsPattern("vertex thing +2 +2");

        write("ids.broken", "a", "b", "c", "break", "e");
        assertThat(run(1, "ingest --to graph")).contains("error: the line broke");

        write("ids.broken", "a", "b", "c", "d", "e");
        assertThat(run(0, "ingest --to graph")).containsPattern("vertex thing +2 +5");
    }
}
