package io.graflo.s3.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.graflo.cli.Cli;
import io.graflo.s3.fixtures.depot.DepotManifest;
import io.graflo.spi.file.Folders;
import io.graflo.testing.TableStoreContract;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDir;

class BucketTargetTest {
    private final String bucket = TestServer.emptyBucket();
    private final String url = "s3://" + bucket + "/out";

    @TempDir
    Path work;

    /** It takes minutes, so it runs with {@code -Dgraflo.long=true}. */
    @Nested
    @EnabledIfSystemProperty(named = "graflo.long", matches = "true")
    @ExtendWith(WithoutLocks.class)
    class Contract extends TableStoreContract {
        @Override
        protected String emptyTarget(Path folder) {
            return "s3://" + TestServer.emptyBucket();
        }

        @Override
        protected void editState(String target, String from, String to) {
            String name = target.substring("s3://".length());
            for (String key : TestServer.keys(name)) {
                if (key.endsWith("/state.json")) {
                    TestServer.put(
                            name, key, new String(TestServer.get(name, key), StandardCharsets.UTF_8).replace(from, to));
                }
            }
        }
    }

    /** A bucket refuses a second run only at its commit, which {@link StagedBucketTest} shows. */
    static final class WithoutLocks implements BeforeEachCallback {
        @Override
        public void beforeEach(ExtensionContext test) {
            assumeFalse(test.getRequiredTestMethod().getName().startsWith("refusesASecondRun"));
        }
    }

    private String command(String line) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream out = new PrintStream(bytes, true, StandardCharsets.UTF_8);
        int status = Cli.run(DepotManifest.INSTANCE, Map.of(), work, out, out, line.split(" "));
        return status + " " + bytes.toString(StandardCharsets.UTF_8);
    }

    private void input(String rows) throws IOException {
        Files.writeString(Files.createDirectories(work.resolve("in")).resolve("a.csv"), rows.replace(' ', '\n'));
    }

    /** Runs a command on a directory and on the bucket, which must then have printed the same and hold the same. */
    private void same(int status, String command) throws IOException {
        String local = command(command + " --to out");
        assertThat(local).startsWith(status + " ");
        assertThat(plain(command(command + " --to " + url))).isEqualTo(plain(local));

        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(work.resolve("out"))) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(
                        work.relativize(file).toString().replace('\\', '/'),
                        plain(new String(Files.readAllBytes(file), StandardCharsets.ISO_8859_1)));
            }
        }
        Map<String, String> objects = new TreeMap<>();
        TestServer.keys(bucket).stream()
                .filter(key -> !key.endsWith("/head"))
                .forEach(key ->
                        objects.put(key, plain(new String(TestServer.get(bucket, key), StandardCharsets.ISO_8859_1))));
        assertThat(objects).as(command).isEqualTo(files);
        assertThat(Folders.list(work))
                .noneMatch(path -> path.getFileName().toString().startsWith("s3"));
    }

    /** Without times, ids of runs, and where the target is. */
    private String plain(String text) {
        return text.replace(url, "out")
                .replace(work + File.separator, "")
                .replaceAll(
                        "\\d{4}-\\d\\d-\\d\\dT[\\d:.]+|[\\d.]+ m?s\\b|\\p{XDigit}{8}-[\\p{XDigit}-]{27}|(?<=\"revision\":\")\\w+",
                        "?");
    }

    @Test
    void datasetsAreWhatTheyAreInADirectory() throws IOException {
        input("plate,seats A,1 B,2");
        same(0, "build trips current latest");
        input("plate,seats B,3 C,4");
        same(0, "build trips current latest");
        input("plate,seats,town B,3,Leeds C,many,York");
        same(0, "build --dry-run trips latest");
        same(3, "build current");
        same(0, "build --full trips");
        same(0, "columns trips");
    }

    @Test
    void aGraphIsWhatItIsInADirectory() throws IOException {
        input("plate,seats,town A,1,Leeds B,2,York");
        same(0, "ingest parked=in");
        String head = new String(TestServer.get(bucket, "out/.graflo-staging/head"), StandardCharsets.UTF_8);
        same(0, "ingest parked=in");
        assertThat(TestServer.get(bucket, "out/.graflo-staging/head"))
                .asString(StandardCharsets.UTF_8)
                .isEqualTo(head);
        input("plate,seats,town B,3,York C,4,Hull");
        same(0, "ingest parked=in");
        input("plate,seats,town A,1,Leeds C,4,Hull");
        same(0, "ingest vans=in parked=in --mirror --dry-run");
        same(0, "ingest vans=in parked=in --mirror");
        same(0, "ingest parked=in --no-merge");

        assertThat(command("export a.graphml --from " + url)).startsWith("0 ");
        assertThat(work.resolve("a.graphml")).content().contains("Hull");
    }

    @Test
    void theErrorFileStaysLocal() throws IOException {
        input("plate,seats A,many");
        assertThat(command("ingest vans=in --to " + url + " --errors " + url))
                .startsWith("1 ")
                .contains("cannot be in a bucket");
    }
}
