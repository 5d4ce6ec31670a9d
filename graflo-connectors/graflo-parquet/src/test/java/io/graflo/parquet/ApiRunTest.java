package io.graflo.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.cli.Cli;
import io.graflo.parquet.fixtures.visits.VisitsManifest;
import io.graflo.testing.MockApi;
import io.graflo.testing.ProcessWorkspace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ApiRunTest extends ProcessWorkspace {
    private static final String TOKEN = "s3cret/" + "t0ken".repeat(60);

    private MockApi api;

    @BeforeEach
    void connect() throws IOException {
        api = new MockApi();
        manifest = VisitsManifest.INSTANCE;
        environment = Map.of("GRAFLO_SOURCE_URL", api.url(), "GRAFLO_SOURCE_TOKEN", TOKEN);
    }

    @AfterEach
    void stop() {
        api.close();
    }

    private void serve(String record) {
        api.answer(call -> call.reply(
                200,
                call.target().equals("/token")
                        ? "{'access_token': '" + TOKEN + "'}"
                        : "{'data': [" + record + "], 'more': false}"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void tokenThatTheServerCopiesIntoARecordIsNotShown(boolean fetched) throws IOException {
        if (fetched) {
            environment = Map.of(
                    "GRAFLO_SOURCE_URL", api.url(),
                    "GRAFLO_SOURCE_AUTH_TYPE", "oauth2",
                    "GRAFLO_SOURCE_TOKEN_URL", api.url() + "/token",
                    "GRAFLO_SOURCE_CLIENT_ID", "me",
                    "GRAFLO_SOURCE_CLIENT_SECRET", "mine");
        }
        serve("{'id': 1, 'guest': 1, 'mood': '" + TOKEN + "', 'links': [{'next': '?key=" + TOKEN.replace("/", "%2F")
                + "'}]}");

        assertThat(run(Cli.OK, "preview")).contains("***").doesNotContain("s3cret");
        assertThat(run(Cli.SOME_FAILED, "ingest --to graph"))
                .contains("\"***\"", "copies the login's token into its records")
                .doesNotContain("s3cret");
        assertThat(run(Cli.OK, "build --to lake")).doesNotContain("s3cret");

        try (InputStream errors = new GZIPInputStream(Files.newInputStream(folder.resolve("graflo-errors.jsonl.gz")))) {
            assertThat(new String(errors.readAllBytes(), UTF_8))
                    .contains("?key=***")
                    .doesNotContain("s3cret");
        }
    }

    @Test
    void shortTokenIsMaskedInALinkButNotWhereItIsAWord() throws IOException {
        environment = Map.of("GRAFLO_SOURCE_URL", api.url(), "GRAFLO_SOURCE_TOKEN", "sunny");
        serve("{'id': 1, 'guest': 1, 'mood': 'sunny', 'links': [{'next': '?key=sunny&side=sunnyside'}]}");

        run(Cli.SOME_FAILED, "ingest --to graph");

        try (InputStream errors = new GZIPInputStream(Files.newInputStream(folder.resolve("graflo-errors.jsonl.gz")))) {
            assertThat(new String(errors.readAllBytes(), UTF_8)).contains("?key=***&side=sunnyside", "\"sunny\"");
        }
    }

    @Test
    void propertyThatIsNewSinceTheWatermarkIsNoted() throws IOException {
        serve("{'id': 1, 'guest': 1, 'mood': 1}");
        run(Cli.OK, "ingest --to graph");
        assertThat(run(Cli.OK, "ingest --to graph")).doesNotContain("is new");
        Path keys = folder.resolve("graph/KEYS.json");
        String earlier = Files.readString(keys).replace("mood INT", "temper INT");

        Files.writeString(keys, earlier);
        assertThat(run(Cli.OK, "ingest --to graph")).contains("vertex guest: 'mood' is new");
        Files.writeString(keys, earlier);
        assertThat(run(Cli.OK, "ingest --to graph --mirror")).doesNotContain("is new");
    }
}
