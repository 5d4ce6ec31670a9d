package io.graflo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.files.directory.GraphDirectory;
import io.graflo.fixtures.shop.ShopManifest;
import io.graflo.spi.GraphTypes;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@Timeout(120)
class ChildProcessTest extends Workspace {
    /** A user's program. */
    static final class Main {
        private Main() {}

        public static void main(String[] args) {
            System.exit(Cli.run(ShopManifest.INSTANCE, args));
        }
    }

    private Process start(String arguments) throws IOException {
        return start(32, arguments);
    }

    private Process start(int megabytes, String arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + megabytes + "m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(("ingest --to graph " + arguments).split(" ")));
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile())
                .start();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void runKeepsOthersOutAndItsKillLeavesTheDirectoryAsItWas() throws Exception {
        save("o.csv", orders(3));
        shop("orders=o.csv").is(Cli.OK);
        Map<String, UUID> before = files();
        // Reading its standard input, the child is in the middle of its run for as long as that stays open.
        Files.createSymbolicLink(folder.resolve("piped.csv"), Path.of("/dev/stdin"));
        Process child = start("orders=piped.csv --no-merge --threads 1");
        try (OutputStream pipe = child.getOutputStream()) {
            pipe.write(orders(50_000).getBytes(StandardCharsets.UTF_8));
            pipe.flush();

            assertThat(folder.resolve("graph/.graflo-staging")).isNotEmptyDirectory();
            assertThat(shop("orders=o.csv").is(Cli.STOPPED).err()).contains("another run is writing to");
            child.destroyForcibly().waitFor();
        } finally {
            child.destroyForcibly();
        }

        Map<String, UUID> after = files();
        after.keySet().removeIf(name -> name.startsWith(".graflo-"));
        assertThat(after).isEqualTo(before);
        shop("orders=o.csv").is(Cli.OK);
        assertThat(files()).isEqualTo(before);
    }

    @Test
    void secondRunInOneProcessIsRefusedAndDoesNotFreeTheLock() throws Exception {
        save("o.csv", orders(3));

        try (GraphDirectory held =
                GraphDirectory.open(folder.resolve("graph"), new GraphTypes(ShopManifest.INSTANCE.schema()))) {
            assertThat(shop("orders=o.csv").is(Cli.STOPPED).err()).contains("another run");
            assertThat(start("orders=o.csv").waitFor()).isEqualTo(Cli.STOPPED);
            held.commit(List.of());
        }
        shop("orders=o.csv").is(Cli.OK);
    }

    @Test
    void aGraphMayBeLargerThanTheHeapButAHeapThatIsTooSmallIsNamed() throws Exception {
        save("o.csv", orders(1_200_000));

        assertThat(start(12, "orders=o.csv --threads 2").waitFor()).isEqualTo(Cli.STOPPED);
        assertThat(text("output")).contains("error: out of memory", "-Xmx").doesNotContain("\tat ");
        assertThat(folder.resolve("graph")).doesNotExist();

        assertThat(start(128, "orders=o.csv --threads 2").waitFor())
                .as(text("output"))
                .isEqualTo(Cli.OK);
        assertThat(index()).extractingByKey("order").hasFieldOrPropertyWithValue("record_count", 1_200_000L);
    }
}
