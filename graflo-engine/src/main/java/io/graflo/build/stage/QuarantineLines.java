package io.graflo.build.stage;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.write.Fingerprints;
import io.graflo.build.write.MarkValues;
import io.graflo.build.write.TableWriter;
import io.graflo.errorfile.RecordPreview;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Stage;
import io.graflo.runtime.dataset.Write;
import io.graflo.runtime.input.Views;
import io.graflo.spi.Json;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.ValueTyping;
import io.graflo.spi.table.JsonFields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a quarantine. Each is a row as JSON, with what the next run needs to go on with it under one more key. A
 * line without that key is a row for the first batch function.
 */
final class QuarantineLines {
    private static final String NOTE = "_graflo";
    private static final long VERSION = 2;

    private final StageRunner runner;
    private final Output output;
    private final List<Integer> batches;

    /** Where a row goes on: into the batch function at that stage, or after it. */
    record Step(int stage, boolean after) {}

    /**
     * A line that was read.
     *
     * @param step null if the pipeline no longer has its batch function
     * @param marks the parent marks of its record, which the record's first row has
     */
    record Line(
            String text,
            @Nullable Step step,
            String source,
            long index,
            long line,
            ValueTyping typing,
            @Nullable String locale,
            @Nullable Long version,
            Map<String, ?> row,
            RowTags tags,
            long copy,
            List<Map<String, ?>> marks) {
        /** Whether it is another row of that line's record. */
        boolean continues(Line first) {
            return marks.isEmpty()
                    && index >= 0
                    && index == first.index
                    && line == first.line
                    && source.equals(first.source)
                    && Objects.equals(step, first.step)
                    && step != null
                    && !step.after();
        }
    }

    QuarantineLines(StageRunner runner) {
        this.runner = runner;
        output = runner.output();
        batches = IntStream.range(0, runner.stages().size())
                .filter(i -> runner.stages().get(i) instanceof Stage.Batch)
                .boxed()
                .toList();
    }

    private String label(int stage) {
        return ((Stage.Batch) runner.stages().get(stage)).label();
    }

    /** The marks that put a record's rows in the quarantine. */
    List<StageItem> write(List<StageItem> record, Step step) {
        List<StageItem> rows = record.stream().filter(StageItem::isRow).toList();
        List<Map<String, ?>> kept = rows.stream()
                .<Map<String, ?>>map(item -> runner.redact(step.stage(), item.values()))
                .toList();
        List<Map<String, ?>> marks = record.stream()
                .filter(StageItem::isParent)
                .<Map<String, ?>>map(StageItem::values)
                .toList();
        long whole = Fingerprints.of(kept);
        List<StageItem> lines = new ArrayList<>(record.stream()
                .filter(item -> item.kind() == SpoolBlock.Kind.QUARANTINED)
                .toList());
        for (int i = 0; i < rows.size(); i++) {
            StageItem item = rows.get(i);
            long copy = item.tags().fingerprint() != Fingerprints.NONE
                    ? item.tags().fingerprint()
                    : Fingerprints.combine(whole, i);
            lines.add(mark(
                    text(item, kept.get(i), i == 0 ? marks : List.of(), step, copy),
                    item.values(),
                    marks,
                    copy,
                    item.origin()));
        }
        return lines;
    }

    private String text(StageItem item, Map<String, ?> row, List<Map<String, ?>> marks, Step step, long copy) {
        RecordPreview preview = RecordPreview.of(row);
        RecordPreview parents = RecordPreview.of(marks);
        RowTags tags = item.tags();
        Map<String, @Nullable Object> note = new LinkedHashMap<>();
        note.put("format_version", VERSION);
        note.put(step.after() ? "after" : "function", label(step.stage()));
        note.put("batch", batches.indexOf(step.stage()));
        note.put("source", item.origin().chunk.source);
        note.put("index", item.origin().sourceIndex());
        note.put("line", item.origin().sourceLine());
        note.put("typing", item.traits().typing().name());
        note.put("locale", item.traits().locale());
        note.put("types", preview.types());
        note.put("version", item.traits().provenance().version());
        note.put("copy", copy);
        note.put("fingerprint", tags.fingerprint() == Fingerprints.NONE ? null : tags.fingerprint());
        note.put("failed", tags.failed().isEmpty() ? null : tags.failed());
        note.put("deletion", tags.deletion());
        note.put("parents", marks.isEmpty() ? null : parents.json());
        note.put("parent_types", parents.types());
        note.values().removeIf(Objects::isNull);
        Map<String, @Nullable Object> line = new LinkedHashMap<>(Views.of(Objects.requireNonNull(preview.json())));
        if (line.containsKey(NOTE)) {
            note.put("own", line.get(NOTE));
        }
        line.put(NOTE, note);
        return Json.text(line);
    }

    /** The mark that keeps a line in the quarantine. It has the key by which a later version supersedes the row. */
    StageItem mark(String text, Map<String, ?> row, List<Map<String, ?>> parents, long copy, RecordOrigin origin) {
        Write write = output.write();
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        // A record's rows are superseded together or not at all.
        if (write.parentKey().isEmpty()) {
            values.putAll(MarkValues.of(output, write.key(), row));
        } else if (parents.size() == 1) {
            values.putAll(parents.get(0));
        }
        values.put(SpoolBlock.LINE, text);
        values.put(TableWriter.COPY, copy);
        return StageItem.mark(SpoolBlock.Kind.QUARANTINED, values, origin);
    }

    /**
     * Reads a line.
     *
     * @param place where the quarantine is, for messages
     */
    Line read(String text, String place, long number) {
        try {

            if (!(Json.parse(text) instanceof Map<?, ?> parsed)) {
                throw new IllegalArgumentException("it is no JSON object");
            }
            Map<String, @Nullable Object> row = new LinkedHashMap<>(Views.of(parsed));
            if (row.get(NOTE) instanceof Map<?, ?> note && note.containsKey("format_version")) {
                row.remove(NOTE);
                if (note.containsKey("own")) {
                    row.put(NOTE, note.get("own"));
                }
                return read(text, row, new JsonFields(note));
            }
            ValueTyping typing =
                    row.values().stream().allMatch(String.class::isInstance) ? ValueTyping.TEXT : ValueTyping.JSON;
            Step first = batches.isEmpty() ? null : new Step(batches.get(0), false);
            return new Line(
                    text,
                    first,
                    place,
                    number,
                    0,
                    typing,
                    null,
                    null,
                    row,
                    RowTags.NONE,
                    Fingerprints.combine(Fingerprints.of(List.of(row)), 0),
                    List.of());
        } catch (IllegalArgumentException e) {
            throw new RunStoppedException("row " + (number + 1) + " in " + place + " is damaged; mend or remove it", e);
        }
    }

    private Line read(String text, Map<String, ?> row, JsonFields note) {
        if (note.number("format_version") > VERSION) {
            throw new RunStoppedException(
                    "the quarantine of '" + output.name() + "' has format version " + note.number("format_version")
                            + ", and this GraFlo reads up to " + VERSION + "; use a newer GraFlo");
        }
        Object typed = new RecordPreview(row, note.optional("types", Object.class), false).record();
        Object parents = new RecordPreview(
                        note.optional("parents", List.class), note.optional("parent_types", Object.class), false)
                .record();
        List<Map<String, ?>> marks = parents instanceof List<?> list
                ? list.stream().<Map<String, ?>>map(Views::of).toList()
                : List.of();
        RowTags tags = new RowTags(
                Objects.requireNonNullElse(note.optional("fingerprint", Long.class), Fingerprints.NONE),
                note.texts("failed"),
                List.of(),
                note.optional("deletion", Boolean.class));
        return new Line(
                text,
                step(note),
                note.text("source"),
                note.number("index"),
                note.number("line"),
                ValueTyping.valueOf(note.text("typing")),
                note.optional("locale", String.class),
                note.optional("version", Long.class),
                Views.of(Objects.requireNonNull(typed)),
                tags,
                note.number("copy"),
                marks);
    }

    /** The function of that name, or else the one in its position, which has been mended under another name. */
    private @Nullable Step step(JsonFields note) {
        String after = note.optional("after", String.class);
        String label = after != null ? after : note.text("function");
        int position = (int) note.number("batch");
        List<Integer> named =
                batches.stream().filter(stage -> label(stage).equals(label)).toList();
        Integer inPosition = position >= 0 && position < batches.size() ? batches.get(position) : null;
        Integer stage =
                named.isEmpty() || (inPosition != null && named.contains(inPosition)) ? inPosition : named.get(0);
        return stage == null ? null : new Step(stage, after != null);
    }
}
