package io.graflo.files.directory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.graflo.run.WorkerPool;
import io.graflo.runtime.schema.Identity;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.schema.PropertyType;
import io.graflo.runtime.schema.Schema;
import io.graflo.runtime.schema.VertexType;
import io.graflo.spi.Address;
import io.graflo.spi.Batch;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.Json;
import io.graflo.spi.TypeKey;
import io.graflo.spi.VertexName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The directory through the interface that every graph store has. */
class DirectoryStoreTest {
    @TempDir
    Path folder;

    private boolean merge = true;

    private static VertexType van(PropertyType seats) {
        return new VertexType(
                "van",
                List.of(new Property("plate", PropertyType.STRING), new Property("seats", seats)),
                new Identity(Identity.Mode.NATURAL, List.of("plate")));
    }

    private GraphStore open(VertexType van) {
        Schema schema = new Schema("depot", List.of(van), List.of(), Schema.OnDuplicate.UPSERT, null, null);
        return merge
                ? new DirectoryProvider().open(new Address(folder.toString(), null, null), schema)
                : new DirectoryProvider().open(folder, new GraphTypes(schema), false, false, new WorkerPool(1));
    }

    /** Stores one van as the engine would, and gives all that are stored then. */
    private List<Map<String, Object>> store(PropertyType type, Object seats, boolean insertOnly) {
        VertexType van = van(type);
        List<Map<String, Object>> stored = new ArrayList<>();
        try (GraphStore store = open(van)) {
            store.start();
            store.recordKey(new VertexName("van"), TypeKey.of(van));
            Batch.VertexRow row = new Batch.VertexRow("{\"plate\":\"A1\"}", Map.of("plate", "A1", "seats", seats));
            store.write(
                    new Batch(List.of(new Batch.Vertices(van, van.properties(), List.of(row))), List.of(), insertOnly));
            store.scan(van, List.of("plate", "seats"), stored::add);
            store.commit();
        }
        return stored;
    }

    @Test
    void takesTypedBatches() {
        store(PropertyType.INT, 2L, false);

        assertThat(store(PropertyType.INT, 3L, true)).containsExactly(Map.of("plate", "A1", "seats", 2L));
        assertThat(store(PropertyType.INT, 4L, false)).containsExactly(Map.of("plate", "A1", "seats", 4L));
    }

    @Test
    void appendsNoOlderValueAfterAStoredOne() {
        merge = false;
        store(PropertyType.INT, 2L, true);

        assertThat(store(PropertyType.INT, 3L, true)).containsExactly(Map.of("plate", "A1", "seats", 2L));
        assertThat(store(PropertyType.INT, 4L, false)).containsExactly(Map.of("plate", "A1", "seats", 4L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ANY    | "two" | INT
            STRING | "007" | INT
            INT    | 200   | STRING
            ANY    | 200   | STRING
            INT    | 200   | FLOAT
            INT    | -1    | UINT
            """)
    void refusesATypeThatAStoredValueDoesNotHave(PropertyType before, String value, PropertyType now)
            throws IOException {
        store(before, Json.parse(value), false);
        String schema = Files.readString(folder.resolve("schema.yaml"));

        assertThatThrownBy(() -> store(now, 1L, true))
                .hasMessageContainingAll("property 'seats' of vertex van", "such as " + value, "now makes it " + now);
        assertThat(folder.resolve("schema.yaml")).hasContent(schema);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ANY    | 200   | INT
            STRING | "200" | INT
            INT    | 200   | UINT
            INT    | 200   | ANY
            """)
    void acceptsATypeThatAllStoredValuesFit(PropertyType before, String value, PropertyType now) {
        store(before, Json.parse(value), false);

        assertThat(store(now, 1L, true)).containsExactly(Map.of("plate", "A1", "seats", 200L));
    }
}
