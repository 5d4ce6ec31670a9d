package io.graflo.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.rates.RatesManifest;
import io.graflo.ingest.Ingest;
import io.graflo.testing.MockApi;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Spark reads an API as the local engine does, and writes to no bucket. */
class RemoteDataTest extends Workspace {
    private MockApi api;

    @BeforeEach
    void connect() throws IOException {
        api = new MockApi();
        options.environment(Map.of("GRAFLO_SOURCE_URL", api.url(), "GRAFLO_SOURCE_TOKEN", "s3cret"));
    }

    @AfterEach
    void stop() {
        api.close();
    }

    private void serveTwoPagesAndThen(int status) {
        api.answer(call -> {
            int offset = call.number("offset");
            call.reply(offset < 2 ? 200 : status, offset < 2 ? "[{'id': " + offset + "}]" : "[]");
        });
    }

    @Test
    void eachPageIsAskedForOnce() {
        serveTwoPagesAndThen(200);

        assertThat(inDirectories(target -> new Ingest(RatesManifest.INSTANCE, target))
                        .summary()
                        .records())
                .containsEntry("rates", 2L);
        assertThat(api.calls()).hasSize(2 * 3);
    }

    @Test
    void aReadThatEndsEarlyStoresNothing() {
        serveTwoPagesAndThen(500);

        assertThat(inDirectories(target -> new Ingest(RatesManifest.INSTANCE, target))
                        .stop())
                .contains("page 3: the server answered 500");
        assertThat(Outcome.graph(folder.resolve("spark"))).isEmpty();
    }

    @Test
    void aGraphInABucketIsRefusedBeforeAnyRequest() {
        Ingest ingest = new Ingest(RatesManifest.INSTANCE, "s3://depot/graph");

        assertThat(Outcome.of(options.build(), new SparkIngest(LocalSpark.SESSION, ingest)::run)
                        .stop())
                .startsWith("Spark cannot write to s3://depot/graph");
        assertThat(api.calls()).isEmpty();
    }
}
