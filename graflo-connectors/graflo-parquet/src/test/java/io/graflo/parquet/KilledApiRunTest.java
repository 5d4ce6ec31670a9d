package io.graflo.parquet;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.cli.Cli;
import io.graflo.parquet.fixtures.visits.VisitsManifest;
import io.graflo.testing.MockApi;
import io.graflo.testing.ProcessWorkspace;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(300)
class KilledApiRunTest extends ProcessWorkspace {
    private static final int PAGE = 40;
    private static final int DAY = 5 * PAGE;

    /** Serves that many visits, the newest first, so that a watermark of a part would pass over the rest. */
    private static CompletableFuture<Void> serve(MockApi api, int visits, int awaitedPage) {
        CompletableFuture<Void> served = new CompletableFuture<>();
        api.answer(call -> {
            int left = visits - call.number("offset");
            List<String> page = IntStream.iterate(left, id -> id > call.number("after"), id -> id - 1)
                    .limit(PAGE)
                    .mapToObj(id -> "{'id': " + id + ", 'guest': " + id % 7 + ", 'mood': " + id % 7 * 2 + "}")
                    .toList();
            boolean more = left - PAGE > call.number("after");
            call.reply(200, "{'data': " + page + ", 'more': " + more + "}");
            if (call.index() == awaitedPage || !more) {
                served.complete(null);
            }
        });
        return served;
    }

    @ParameterizedTest
    @ValueSource(strings = {"ingest --no-gzip", "build"})
    void runsThatAreKilledAtRandomLeaveWhatAnUndisturbedOneStores(String command) throws Exception {
        manifest = VisitsManifest.INSTANCE;
        Random random = new Random(command.length());
        try (MockApi api = new MockApi()) {
            environment = Map.of("GRAFLO_SOURCE_URL", api.url(), "GRAFLO_SOURCE_AUTH_TYPE", "none");
            for (int day = 1; day <= KILLS; day++) {
                // Every other kill comes after the last page, while the run commits.
                boolean late = day % 2 == 0;
                CompletableFuture<Void> served = serve(api, day * DAY, late ? -1 : random.nextInt(4));
                Process child = start(command + " --to killed");
                CompletableFuture.anyOf(served, child.onExit()).get();
                assertThat(served).as(output()).isDone();
                Thread.sleep(late ? random.nextInt(400) : 0);
                child.destroyForcibly().waitFor();

                assertThat(serve(api, day * DAY, -1)).isNotDone();
                run(Cli.OK, command + " --to killed");
            }
            run(Cli.OK, command + " --to killed");
            assertThat(api.targets()).last().asString().contains("after=" + KILLS * DAY);
            run(Cli.OK, command + " --to calm");
        }
        assertThat(stored(command, "killed"))
                .hasSizeGreaterThanOrEqualTo(KILLS * DAY)
                .isEqualTo(stored(command, "calm"));
    }
}
