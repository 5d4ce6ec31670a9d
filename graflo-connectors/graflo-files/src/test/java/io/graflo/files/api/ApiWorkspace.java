package io.graflo.files.api;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.graflo.fixtures.endpoints.EndpointsManifest;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Slots;
import io.graflo.spi.Json;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.RecordCursor;
import io.graflo.spi.source.SourceContext;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.StreamRequest;
import io.graflo.testing.MockApi;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A server, and the connectors of endpoints.yaml to read it with. */
@Timeout(60)
abstract class ApiWorkspace {
    static final String TOKEN = "s3cret/t0ken+";

    final Map<String, String> environment = new HashMap<>();
    final List<String> notes = new ArrayList<>();
    MockApi api;
    ReadLimits limits = new ReadLimits(64, 1 << 10);
    String checkpoint;

    @TempDir
    Path folder;

    @BeforeEach
    void start() throws IOException {
        api = new MockApi();
        set("URL", api.url() + "/v1/");
        set("TOKEN", TOKEN);
    }

    @AfterEach
    void stop() {
        api.close();
    }

    void set(String ending, String value) {
        environment.put("GRAFLO_SHOP_API_" + ending, value);
    }

    static Connector connector(String name) {
        return EndpointsManifest.INSTANCE.bindings().connectors().stream()
                .filter(connector -> name.equals(connector.name()))
                .findFirst()
                .orElseThrow();
    }

    /** The records with those ids, as {@link #read} gives them. Their {@code toString} is JSON. */
    static List<String> items(int from, int to) {
        return IntStream.range(from, to).mapToObj(id -> "{'id':" + id + "}").toList();
    }

    /** Answers with these bodies, one after the other. */
    void pages(String... bodies) {
        api.answer(call -> call.reply(200, bodies[call.index()]));
    }

    /** Reads from {@link #checkpoint}, and moves that on. Records are JSON with sorted keys and ' for ". */
    List<String> read(String connector) throws IOException {
        SourceContext context = new SourceContext(folder, environment, folder, Path.of("errors"), limits, notes::add);
        Input input = new Input(Slots.of(List.of()), Projection.WHOLE, List.of());
        List<String> read = new ArrayList<>();
        try (SourceStream stream = new ApiSource()
                        .open(new StreamRequest(connector(connector), Format.DEFAULT, context).from(checkpoint));
                SplitReader reader = stream.splits().get(0).open(input, Format.DEFAULT)) {
            for (InputChunk chunk = reader.next(); chunk != null; chunk = reader.next()) {
                for (RecordCursor records = chunk.open(); records.next(); ) {
                    read.add(Json.text(new TreeMap<>(records.record())).replace('"', '\''));
                }
            }
            checkpoint = stream.checkpoint();
        }
        return read;
    }

    String failure(String connector) {
        return catchThrowableOfType(RunStoppedException.class, () -> read(connector))
                .getMessage();
    }
}
