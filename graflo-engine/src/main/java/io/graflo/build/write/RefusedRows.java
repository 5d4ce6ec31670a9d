package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpooledCells;
import io.graflo.errorfile.RecordPreview;
import io.graflo.run.FailedRecord;
import io.graflo.runtime.Failure;
import io.graflo.runtime.value.Values;
import io.graflo.spi.DataType;
import io.graflo.spi.Json;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.ValueTyping;
import io.graflo.spi.table.JsonFields;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The arriving rows that an adopted table or the {@link ReplayGuard} has refused. They are set aside as if a step had rejected them. */
public final class RefusedRows {
    private final TableDestination destination;
    private final IdentityHashMap<SpoolBlock, BitSet> refused = new IdentityHashMap<>();
    private long records;

    RefusedRows(TableDestination destination) {
        this.destination = destination;
    }

    /** What {@link SpoolBlock#RECORD} holds for a record. */
    public static String describe(
            String source,
            long index,
            long line,
            ValueTyping typing,
            @Nullable String locale,
            @Nullable Object record) {
        RecordPreview preview = RecordPreview.of(record);
        return Json.text(Values.mapOf(
                "source",
                source,
                "index",
                index,
                "line",
                line,
                "typing",
                typing.name(),
                "locale",
                locale,
                "record",
                preview.json(),
                "types",
                preview.types()));
    }

    /** The places of that block that are not to be offered again. */
    BitSet of(SpoolBlock block) {
        return refused.getOrDefault(block, new BitSet());
    }

    /** How many records have lost a row. */
    long records() {
        return records;
    }

    /**
     * Sets rows aside, and gives their failures.
     *
     * @param originals the arriving blocks
     * @param offered for each of them, the places that were the commit's rows
     * @param reasons by the position among those rows
     */
    List<FailedRecord> add(List<SpoolBlock> originals, List<BitSet> offered, NavigableMap<Long, String> reasons) {
        List<FailedRecord> failures = new ArrayList<>();
        long first = 0;
        for (int i = 0; i < originals.size(); i++) {
            int[] places = offered.get(i).stream().toArray();
            Map<Long, String> here = reasons.subMap(first, first + places.length);
            if (!here.isEmpty()) {
                SpoolBlock block = originals.get(i);
                NavigableMap<Integer, String> starts = recordStarts(block);
                for (Map.Entry<Long, String> reason : here.entrySet()) {
                    failures.add(refuse(block, starts, places[(int) (reason.getKey() - first)], reason.getValue()));
                }
            }
            first += places.length;
        }
        return failures;
    }

    /** Sets those places aside for one reason, and gives a failure for each that was not yet. */
    List<FailedRecord> add(SpoolBlock block, BitSet places, String reason) {
        NavigableMap<Integer, String> starts = recordStarts(block);
        List<FailedRecord> failures = new ArrayList<>();
        places.stream().forEach(place -> {
            if (!of(block).get(place)) {
                failures.add(refuse(block, starts, place, reason));
            }
        });
        return failures;
    }

    private static NavigableMap<Integer, String> recordStarts(SpoolBlock block) {
        NavigableMap<Integer, String> starts = new TreeMap<>();
        SpooledCells cells = block.cells(SpoolBlock.RECORD, DataType.TEXT);
        for (int place = 0; place < block.size(); place++) {
            if (cells.next()) {
                starts.put(place, (String) cells.value());
            }
        }
        return starts;
    }

    private FailedRecord refuse(SpoolBlock block, NavigableMap<Integer, String> starts, int place, String reason) {
        Map.Entry<Integer, String> start = Objects.requireNonNull(starts.floorEntry(place));
        int end = Objects.requireNonNullElse(starts.higherKey(place), block.size());
        JsonFields json = new JsonFields(Json.parse(start.getValue()));
        String name = destination.output().name();
        Object record = json.optional("record", Object.class);
        if (record == null) {
            throw new RunStoppedException("the table '" + name
                    + "' refuses a row that cannot be traced to a record of its source: " + reason);
        }
        BitSet places = refused.computeIfAbsent(block, unused -> new BitSet());
        records += places.get(start.getKey(), end).isEmpty() ? 1 : 0;
        // The rows of a record with a parent key are stored together or not at all.
        boolean whole = !destination.write().parentKey().isEmpty();
        places.set(whole ? start.getKey() : place, whole ? end : place + 1);
        Failure failure = Failure.rejection(name, "", "refused by the table", reason);
        return new FailedRecord(
                        json.text("source"),
                        json.number("index"),
                        json.number("line"),
                        ValueTyping.valueOf(json.text("typing")),
                        json.optional("locale", String.class),
                        new RecordPreview(record, json.optional("types", Object.class), false),
                        failure,
                        1)
                .after(block.recordsBefore(), block.linesBefore());
    }
}
