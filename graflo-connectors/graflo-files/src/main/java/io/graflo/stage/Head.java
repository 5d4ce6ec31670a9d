package io.graflo.stage;

import io.graflo.json.WideFloats;
import io.graflo.read.Records;
import io.graflo.read.Typing;
import io.graflo.run.ChunkFailures;
import io.graflo.run.ChunkWork;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.input.Views;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs a pipeline's first stages on the records of one chunk, as they are parsed. */
final class Head implements ChunkWork {
    private static final String WITHHELD = "(withheld, as it may hold an excluded field)";

    private final Shaping shaping;
    private final Place.Start chunk;
    private final Stretch stretch;
    private final Flow next;
    private final boolean slicesFirst;
    private @Nullable Place place;
    private boolean malformed;
    private long index;

    Head(Shaping shaping, String source, Typing typing, Flow next) {
        this.shaping = shaping;
        this.next = next;
        chunk = new Place.Start(source, typing);
        stretch = new Stretch(shaping, 0, typing);
        slicesFirst = !shaping.stages().isEmpty() && shaping.stages().get(0) instanceof Stage.Slice;
    }

    @Override
    public void take(Records records, ChunkFailures failures) {
        for (; records.next(); failures.endRecord()) {
            Map<String, ?> record = records.record();
            if (!wants(records)) {
                continue;
            }
            try {
                if (record == null) {
                    failures.malformed(fault(records.fault()));
                } else {
                    stretch.take(exactly(record, records), place, failures);
                }
            } catch (RecordRejectedException e) {
                failures.accept(e.failure());
            }
            if (failures.any()) {
                failures.keep(records.line(), shown(records.whole()));
            }
        }
    }

    /** Sees each record first, also a malformed one. If it says no, the record is neither taken nor reported. */
    private boolean wants(Records records) {
        chunk.version = records.version();
        stretch.version(chunk.version);
        malformed = records.record() == null;
        if (stretch.isLast()) {
            return true;
        }
        place = new Place(chunk, index++, records.line());
        if (malformed && slicesFirst) {
            // A footer need not be well formed to be the last row.
            Item.Malformed text = new Item.Malformed(fault(records.fault()), shown(records.whole()));
            stretch.bypass(new Item(Item.Kind.MALFORMED, Map.of(), place, text));
            return false;
        }
        return true;
    }

    private static Map<String, ?> exactly(Map<String, ?> record, Records records) {
        Map<String, ?> exact = records.withWideFloatsAsText();
        return exact == null ? record : Views.of(Objects.requireNonNull(withDecimals(record, exact)));
    }

    /** Puts a decimal where a double has lost digits, which is where the exact value has text instead. */
    private static @Nullable Object withDecimals(@Nullable Object value, @Nullable Object exact) {
        if (value instanceof Double nearest && exact instanceof String literal) {
            return WideFloats.DECIMAL.of(literal, nearest);
        }
        if (value instanceof Map<?, ?> fields && exact instanceof Map<?, ?> others) {
            Map<Object, @Nullable Object> mended = new LinkedHashMap<>();
            fields.forEach((name, field) -> mended.put(name, withDecimals(field, others.get(name))));
            return mended;
        }
        if (value instanceof List<?> items && exact instanceof List<?> others) {
            return IntStream.range(0, items.size())
                    .mapToObj(i -> withDecimals(items.get(i), others.get(i)))
                    .toList();
        }
        return value;
    }

    /** What the error file may keep of the current record. */
    private @Nullable Object shown(@Nullable Object whole) {
        if (malformed) {
            return shaping.excludes() ? WITHHELD : whole;
        }
        return shaping.redact(0, Views.of(Objects.requireNonNull(whole)));
    }

    /** A parser's message quotes the word that it stumbled on. */
    private String fault(String fault) {
        return shaping.excludes() && fault.startsWith("not valid JSON:") ? "not valid JSON" : fault;
    }

    @Override
    public void startsAt(long records, long lines) {
        chunk.records = records;
        chunk.lines = lines;
    }

    @Override
    public Runnable finish() {
        return stretch.finish(chunk.version, next);
    }
}
