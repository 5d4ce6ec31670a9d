package io.graflo.spark;

import io.graflo.build.Build;
import io.graflo.build.write.StoredRows;
import io.graflo.fixtures.depot.DepotManifest;
import io.graflo.json.JsonBuffer;
import io.graflo.run.RunOptions;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import io.graflo.spi.table.TableStoreProvider;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Input for the depot manifest, and a way to see what is stored of it. */
final class Depot {
    private Depot() {}

    static Build build(String target, String... datasets) {
        Build build = new Build(DepotManifest.INSTANCE, target).clock(Clock.fixed(Instant.EPOCH, ZoneOffset.UTC));
        List.of(datasets).forEach(build::dataset);
        return build;
    }

    /** Only the last rows show that weights are decimals and codes are text. */
    static String parts(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> String.join(
                        ",",
                        "" + i,
                        i == count - 2 ? "0.25" : "" + i % 9,
                        i == count - 3 ? "007" : "7",
                        i % 250 == 99 ? "many" : "" + i % 4,
                        "\"hidden\nvalue\""))
                .collect(Collectors.joining("\n", "id,weight,code,count,secret\n", "\n"));
    }

    /** Orders that come several times, with fewer or more lines. */
    static String orders(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(i -> "{\"id\":" + i % 70 + ",\"changed\":" + (i % 97 == 5 ? "null" : i / 3) + ",\"lines\":"
                        + IntStream.range(0, i % 3)
                                .mapToObj(line -> "{\"sku\":" + line + ",\"size\":{\"h\":" + i + "}}")
                                .toList()
                        + "}\n")
                .collect(Collectors.joining());
    }

    /** Each table's state, but for its random revisions, and its rows in order. */
    static List<String> stored(String target, RunOptions options) {
        List<String> all = new ArrayList<>();
        try (TableStore store =
                TableStoreProvider.of(target).open(target, options.directory(), options.environment(), false)) {
            for (TableState table : store.tables().stream()
                    .sorted(Comparator.comparing(TableState::name))
                    .toList()) {
                all.add(List.of(
                                table.label(),
                                table.columns(),
                                table.rows(),
                                table.quarantined(),
                                table.bookmark(),
                                table.history())
                        .toString());
                try (StoredRows rows = new StoredRows(store, table)) {
                    StoredRows.maps(rows).forEach(row -> all.add(table.name() + " " + JsonBuffer.text(row)));
                }
            }
        }
        return all;
    }
}
