package io.graflo.s3.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.spi.file.StagedChanges;
import io.graflo.spi.file.StagedDirectory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import software.amazon.awssdk.core.exception.RetryableException;
import software.amazon.awssdk.core.interceptor.Context;
import software.amazon.awssdk.core.interceptor.ExecutionAttributes;
import software.amazon.awssdk.core.interceptor.ExecutionInterceptor;
import software.amazon.awssdk.http.SdkHttpRequest;
import software.amazon.awssdk.services.s3.S3Client;

class StagedBucketTest {
    private static final Map<String, String> BEFORE =
            Map.of("index", "1", "t/a", "a", "t/b", "b", "t/theirs", "x", "gone", "g");
    private static final Map<String, String> AFTER =
            Map.of("index", "2", "t/a", "a", "t/c", "c", "t/theirs", "x", "new", "n");

    private String bucket = filled();
    private S3Client client = TestServer.CLIENT;
    private long partBytes = Bucket.PART_BYTES;

    private static String filled() {
        String bucket = TestServer.emptyBucket();
        BEFORE.forEach((name, text) -> TestServer.put(bucket, "root/" + name, text));
        return bucket;
    }

    private final class Run implements AutoCloseable {
        final Path root = new BucketFileSystem(new Bucket(client, bucket, partBytes)).ofKey("root");
        final StagedDirectory directory;

        Run() throws IOException {
            directory = StagedDirectory.open(root, root.resolve(".hidden"), () -> {});
        }

        Path staged(String text) throws IOException {
            return Files.writeString(directory.stage(""), text);
        }

        void write(String name, String text) throws IOException {
            directory.commit(new StagedChanges().move(staged(text), root.resolve(name)), true);
        }

        /** Makes every kind of change. */
        void change() throws IOException {
            Path table = Files.createDirectory(directory.stage(""));
            Files.writeString(table.resolve("a"), "a");
            Files.writeString(table.resolve("c"), "c");
            Path retired = directory.stage("");
            directory.commit(
                    new StagedChanges()
                            .prepare(staged("n"), root.resolve("new"))
                            .move(root.resolve("t"), retired)
                            .move(table, root.resolve("t"))
                            .move(retired.resolve("theirs"), root.resolve("t/theirs"))
                            .move(staged("2"), root.resolve("index"))
                            .remove(root.resolve("gone")),
                    true);
        }

        @Override
        public void close() throws IOException {
            directory.close();
        }
    }

    /** What a reader sees that passes over the hidden folder. */
    private Map<String, String> visible() {
        return TestServer.keys(bucket).stream()
                .filter(key -> !key.contains(".hidden"))
                .collect(Collectors.toMap(
                        key -> key.substring("root/".length()),
                        key -> new String(TestServer.get(bucket, key), StandardCharsets.UTF_8)));
    }

    private List<String> hidden() {
        return TestServer.keys(bucket).stream()
                .filter(key -> key.contains(".hidden"))
                .toList();
    }

    private void intercept(ExecutionInterceptor interceptor) {
        client = TestServer.client(TestServer.ENDPOINT, TestServer.SECRET)
                .overrideConfiguration(own -> own.addExecutionInterceptor(interceptor))
                .build();
    }

    @Test
    void aRunThatStopsAnywhereChangesAllOrNothing() throws IOException {
        List<Boolean> made = new ArrayList<>();
        for (boolean stopped = true; stopped; bucket = filled()) {
            AtomicInteger left = new AtomicInteger(made.size());
            try (Run run = new Run()) {
                run.directory.observe(place -> {
                    if (left.getAndDecrement() <= 0) {
                        throw new IllegalStateException("killed");
                    }
                });
                run.change();
                stopped = false;
            } catch (IllegalStateException killed) {
                Map<String, String> seen = visible();
                assertThat(hidden().contains("root/.hidden/head") || seen.equals(BEFORE))
                        .as("nothing shows before the commit")
                        .isTrue();
                assertThat(seen).containsKey(seen.get("index").equals("2") ? "new" : "gone");
            }
            try (Run next = new Run()) {
                assertThat(visible()).isIn(BEFORE, AFTER);
                made.add(visible().equals(AFTER));
                next.write("later", "");
            }
            assertThat(hidden()).containsExactly("root/.hidden/head");
        }
        assertThat(made).isSorted().startsWith(false).endsWith(true, true);
    }

    @Test
    void ofTwoRunsThatOverlapTheLaterCommitIsRefused() throws IOException {
        for (String round : List.of("without a head", "with a head")) {
            try (Run first = new Run();
                    Run second = new Run()) {
                second.write("index", round);
                assertThatThrownBy(() -> first.write("index", "lost"))
                        .hasMessageStartingWith("another run has written to s3://" + bucket + "/root");
            }
            assertThat(visible()).containsEntry("index", round);
            assertThat(hidden()).containsExactly("root/.hidden/head");
        }
    }

    @Test
    void aRunThatStallsInItsCommitUndoesNoLaterOne() throws IOException {
        try (Run stalled = new Run()) {
            stalled.directory.observe(place -> {
                if (place.endsWith("new")) {
                    try (Run later = new Run()) {
                        later.write("index", "3");
                        later.write("gone", "back");
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                }
            });
            stalled.change();
        }
        assertThat(visible())
                .containsEntry("index", "3")
                .containsEntry("gone", "back")
                .containsEntry("new", "n");
    }

    @Test
    void aCommitWhoseAnswerIsLostCounts() throws IOException {
        AtomicBoolean lost = new AtomicBoolean();
        intercept(new ExecutionInterceptor() {
            @Override
            public void afterTransmission(Context.AfterTransmission context, ExecutionAttributes attributes) {
                SdkHttpRequest request = context.httpRequest();
                if (request.method().name().equals("PUT")
                        && request.encodedPath().endsWith("/head")
                        && !lost.getAndSet(true)) {
                    throw RetryableException.create("lost");
                }
            }
        });
        try (Run run = new Run()) {
            run.change();
        }
        assertThat(lost).isTrue();
        assertThat(visible()).isEqualTo(AFTER);
    }

    @Test
    void aServerThatIgnoresConditionsIsRefused() throws IOException {
        intercept(new ExecutionInterceptor() {
            @Override
            public SdkHttpRequest modifyHttpRequest(Context.ModifyHttpRequest context, ExecutionAttributes attributes) {
                return context.httpRequest().toBuilder()
                        .removeHeader("If-Match")
                        .removeHeader("If-None-Match")
                        .build();
            }
        });
        try (Run run = new Run()) {
            assertThatThrownBy(run::change).hasMessageContaining("ignores the condition");
        }
        assertThat(visible()).isEqualTo(BEFORE);
        assertThat(hidden()).isEmpty();
    }

    @Test
    void aLargeFileGoesInParts() throws IOException {
        partBytes = 5 << 20;
        byte[] bytes = new byte[(5 << 20) + 3];
        new Random(1).nextBytes(bytes);
        try (Run run = new Run()) {
            run.directory.commit(
                    new StagedChanges().move(Files.write(run.directory.stage(""), bytes), run.root.resolve("index")),
                    true);
        }
        assertThat(Arrays.equals(TestServer.get(bucket, "root/index"), bytes)).isTrue();
    }

    @Test
    void theTemporaryFolderOfAKilledRunGoesWithTheNext() throws IOException {
        Path left =
                Files.createDirectory(Files.createTempDirectory("graflo-s3-").resolve("staging"));
        Path own;
        try (Run first = new Run();
                Run second = new Run()) {
            own = second.directory.staging();
            assertThat(first.directory.staging()).exists();
        }
        assertThat(List.of(left, own))
                .allSatisfy(folder -> assertThat(folder.getParent()).doesNotExist());
    }
}
