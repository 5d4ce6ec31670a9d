package io.graflo.spark;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.fixtures.post.PostManifest;
import io.graflo.ingest.Ingest;
import io.graflo.testing.PostgresServer;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Spark refuses what the local engine refuses, although no one task sees the reason. */
class RefusedSourcesTest extends Workspace {
    private static final String LACKING = "{\"letters\": [{\"number\": 1}]}\n".repeat(400);

    private Outcome load(String text) throws IOException {
        save("sacks.jsonl", text);
        return inDirectories(target -> new Ingest(PostManifest.INSTANCE, target).file("sacks", Path.of("sacks.jsonl")));
    }

    @Test
    void aFieldOfAnIdentityMustBeInSomePartOfTheSource() throws IOException {
        assertThat(load(LACKING).stop()).contains("sacks.jsonl", "'sack'");
        assertThat(load(LACKING + "{\"letters\": [{\"sack\": 1, \"number\": 1}]}")
                        .stop())
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anIdentityIsNotStoredAsTextAfterItWasANumber(boolean database) throws IOException {
        Ingest ingest = new Ingest(
                        PostManifest.INSTANCE,
                        database ? PostgresServer.shared().newDatabase() : "graph")
                .file("sacks", Path.of("sacks.jsonl"));
        save("sacks.jsonl", "{\"letters\": [{\"sack\": 1, \"number\": 1}]}");
        new SparkIngest(LocalSpark.SESSION, ingest).run(options.build());
        save("sacks.jsonl", "{\"letters\": [{\"sack\": \"1\", \"number\": 1}]}");

        assertThat(Outcome.of(options.build(), new SparkIngest(LocalSpark.SESSION, ingest)::run)
                        .stop())
                .startsWith("the identity of vertex letter would have 'sack' both like");
    }
}
