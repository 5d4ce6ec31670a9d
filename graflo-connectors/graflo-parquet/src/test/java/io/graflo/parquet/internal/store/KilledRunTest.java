package io.graflo.parquet.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.cli.Cli;
import io.graflo.parquet.Workspace;
import io.graflo.parquet.fixtures.lake.LakeManifest;
import io.graflo.spi.file.Folders;
import io.graflo.spi.table.TableStore;
import io.graflo.spi.table.TableStoreProvider;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Kills a real run before each of its changes to the directory in turn. */
class KilledRunTest extends Workspace {
    private static final int KILLED = 137;

    /** The store of a child JVM, which dies before the change whose number a property gives. */
    public static final class Dying implements TableStoreProvider {
        @Override
        public boolean accepts(String target) {
            return true;
        }

        @Override
        public TableStore open(String target, Path directory, Map<String, String> environment, boolean writing) {
            AtomicInteger left = new AtomicInteger(Integer.getInteger("changes"));
            ParquetStore store = ParquetStore.open(directory, target, writing);
            store.staged().observe(path -> {
                if (left.getAndDecrement() == 0) {
                    Runtime.getRuntime().halt(KILLED);
                }
            });
            return store;
        }

        public static void main(String[] args) {
            System.exit(Cli.run(LakeManifest.INSTANCE, args));
        }
    }

    private int buildAndDieAfter(int changes) throws IOException, InterruptedException {
        write("services/META-INF/services/" + TableStoreProvider.class.getName(), Dying.class.getName());
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Djava.io.tmpdir=" + folder,
                        "-Dchanges=" + changes,
                        "-cp",
                        "services" + File.pathSeparator + System.getProperty("java.class.path"),
                        Dying.class.getName(),
                        "build",
                        "appended",
                        "--to",
                        "lake")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start()
                .waitFor();
    }

    /** With the same columns the run adds one file; with a late one it puts a new folder in the place of the old. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theTableIsTheOldOrTheNewAndItsStateAgrees(boolean late) throws IOException, InterruptedException {
        List<String> before = List.of("1", "2");
        List<String> after = late ? List.of("1|null", "2|null", "3|x") : List.of("1", "2", "3");
        Set<List<String>> found = new HashSet<>();
        for (int changes = 0, status = KILLED; status != 0; changes++) {
            Folders.remove(folder.resolve("lake"));
            for (String line : List.of("{'id':1}", "{'id':2}")) {
                write("in/a.jsonl", line);
                run(0, "build appended");
            }
            write("in/a.jsonl", "{'id':2}", late ? "{'id':3,'late':'x'}" : "{'id':3}");

            status = buildAndDieAfter(changes);

            assertThat(status).as(Files.readString(folder.resolve("log"))).isIn(0, KILLED);
            // Between the two renames that swap folders there is none. The next command finishes the commit.
            assertThat(late && !Files.exists(table("appended")) ? before : rows("appended"))
                    .isIn(before, after);
            String listed = run(0, "list");
            List<String> seen = rows("appended");
            assertThat(seen).isIn(before, after);
            assertThat(listed).contains("appended: " + seen.size() + " rows", "cursor       " + seen.size());
            run(0, "build appended");
            assertThat(rows("appended")).isEqualTo(after);
            if (status == KILLED) {
                found.add(seen);
            }
        }
        assertThat(found).containsExactlyInAnyOrder(before, after);
    }
}
