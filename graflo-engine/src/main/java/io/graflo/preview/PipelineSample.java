package io.graflo.preview;

import io.graflo.build.stage.HeaderSpelling;
import io.graflo.read.SplitScan;
import io.graflo.runtime.Invalid;
import io.graflo.runtime.RecordRejectedException;
import io.graflo.runtime.dataset.Columns;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.PipelineTrace;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.dataset.StageResult;
import io.graflo.runtime.input.Views;
import io.graflo.runtime.schema.Property;
import io.graflo.runtime.value.Convert;
import io.graflo.runtime.value.Values;
import io.graflo.spi.DataType;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.ValueTyping;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Takes a sample through a dataset's stages, and remembers which record each row comes from. */
final class PipelineSample {
    private final Pipeline pipeline;
    private final List<String> notes;
    private final HeaderSpelling header;
    private final PipelineTrace trace = new PipelineTrace();
    private boolean cells;
    private @Nullable NumberStyle numbers;

    PipelineSample(Pipeline pipeline, List<String> notes) {
        this.pipeline = pipeline;
        this.notes = notes;
        header = new HeaderSpelling(pipeline);
    }

    /** A record of the dataset's source. What the dataset excludes is not shown. */
    SampledRecord start(SplitScan at, @Nullable Map<String, ?> fields) {
        if (fields == null) {
            return new SampledRecord(
                    at.place(), pipeline.excludes().isEmpty() ? at.cursor().whole() : "");
        }
        ValueTyping typing = at.reader().typing();
        cells = typing == ValueTyping.TEXT;
        numbers = at.reader().numbers();
        UnaryOperator<Map<String, ?>> spelled = record -> typing == ValueTyping.JSON ? record : header.apply(record);
        Map<String, ?> whole = at.cursor().whole() instanceof Map<?, ?> map ? Views.of(map) : fields;
        SampledRecord record = new SampledRecord(at.place(), pipeline.redact(0, spelled.apply(whole)));
        record.rows = List.of(new LinkedHashMap<>(spelled.apply(fields)));
        return record;
    }

    /** Replaces the rows of each record by those that the dataset would store. */
    void run(List<SampledRecord> records) {
        for (Stage stage : pipeline.stages()) {
            if (stage instanceof Stage.Rows steps) {
                records.forEach(record -> steps(steps, record));
            } else if (stage instanceof Stage.Slice slice) {
                slice(slice, records);
            } else {
                batch((Stage.Batch) stage, records);
            }
        }
        StageResult tests = new StageResult(trace, cells);
        for (SampledRecord record : records) {
            List<Map<String, ?>> rows = new ArrayList<>();
            for (Map<String, ?> row : record.rows) {
                if (pipeline.isDeletion(row, tests)) {
                    record.say("deletes", SampledRecord.json(row));
                } else {
                    rows.add(stored(row, record));
                }
            }
            record.rows = rows;
        }
    }

    private void steps(Stage.Rows steps, SampledRecord record) {
        List<Map<String, ?>> next = new ArrayList<>();
        for (Map<String, ?> row : record.rows) {
            StageResult out = new StageResult(trace, cells);
            try {
                out.run(steps, row);
                out.failures().forEach(record::failure);
                next.addAll(out.rows());
                if (out.rows().isEmpty()) {
                    record.say("dropped", pipeline.name() + ": a filter left it out, or it had nothing to pluck");
                }
            } catch (RecordRejectedException e) {
                record.failure(e.failure());
            }
        }
        record.rows = next;
    }

    private void slice(Stage.Slice slice, List<SampledRecord> records) {
        if (slice.start() < 0 || slice.stop() < 0) {
            notes.add("a slice that counts from the end of a file has no effect on a sample");
        }
        long position = 0;
        for (SampledRecord record : records) {
            List<Map<String, ?>> kept = new ArrayList<>();
            for (Map<String, ?> row : record.rows) {
                if (position >= slice.start() && (slice.stop() < 0 || position < slice.stop())) {
                    kept.add(row);
                } else {
                    record.say("dropped", pipeline.name() + ": outside the slice");
                }
                position++;
            }
            record.rows = kept;
        }
    }

    /** A method may drop, add and reorder rows, so its rows belong to no one record. */
    private void batch(Stage.Batch batch, List<SampledRecord> records) {
        List<Map<String, ?>> rows = new ArrayList<>();
        for (SampledRecord record : records) {
            if (!record.rows.isEmpty()) {
                record.say("passed", "to " + batch.label());
            }
            rows.addAll(record.rows);
            record.rows = List.of();
        }
        if (rows.isEmpty()) {
            return;
        }
        SampledRecord result =
                new SampledRecord(batch.label(), "was given " + rows.size() + (rows.size() == 1 ? " row" : " rows"));
        try {
            result.rows = batch.function().apply(rows);
        } catch (Exception e) {
            result.say("failed", e + "; on_error is " + batch.onError().name().toLowerCase(Locale.ROOT));
            result.rows = batch.onError() == Stage.OnError.PASSTHROUGH ? rows : List.of();
        }
        records.add(result);
    }

    /** Declared columns are converted. Learned ones get their types from all rows, and so are shown as they are. */
    private Map<String, ?> stored(Map<String, ?> row, SampledRecord record) {
        Columns columns = pipeline.outputs().get(0).columns();
        Map<String, @Nullable Object> all = new LinkedHashMap<>();
        row.forEach((name, value) -> all.put(
                columns.lowercase() ? name.toLowerCase(Locale.ROOT) : name, cells && "".equals(value) ? null : value));
        Map<String, @Nullable Object> stored = columns.kind() == Columns.Kind.DECLARED ? new LinkedHashMap<>() : all;
        for (Property column : columns.declared()) {
            Object given = all.get(column.name());
            DataType type = DataType.of(column);
            if (numbers != null && type != null && type.isNumber() && given instanceof String text) {
                given = Objects.requireNonNullElse(numbers.plain(text), text);
            }
            Object value = Convert.to(column.type(), column.itemType(), given);
            if (value instanceof Invalid invalid) {
                record.say(
                        "failed",
                        "column '" + column.name() + "' = " + Values.describe(given) + ": " + invalid.cause());
            }
            stored.put(column.name(), value instanceof Invalid ? null : value);
        }
        return stored;
    }
}
