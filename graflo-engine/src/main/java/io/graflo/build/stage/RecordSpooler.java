package io.graflo.build.stage;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpoolBlockWriter;
import io.graflo.build.spool.WrittenBlock;
import io.graflo.build.write.CursorValue;
import io.graflo.build.write.Fingerprints;
import io.graflo.build.write.LearnedColumns;
import io.graflo.build.write.MarkValues;
import io.graflo.build.write.RefusedRows;
import io.graflo.build.write.TableDestination;
import io.graflo.runtime.Failure;
import io.graflo.runtime.dataset.Output;
import io.graflo.runtime.dataset.Pipeline;
import io.graflo.runtime.dataset.Write;
import io.graflo.runtime.value.Values;
import io.graflo.spi.source.ValueTyping;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes the finished rows and the marks of one record after another into a block. */
final class RecordSpooler {
    private final StageRunner runner;
    private final TableDestination destination;
    private final Output output;
    private final Write write;
    private final SpoolBlockWriter block;
    private final Predicate<Map<String, ?>> isDeletion;
    private final @Nullable ColumnSpelling spelling;
    private final boolean deletes;
    private final List<String> fingerprintedKey;
    private final SpoolBlockWriter.Faults faults = this::fault;
    private final List<String> failedInRow = new ArrayList<>();
    private final Set<String> failedFields = new HashSet<>();
    private Consumer<Failure> failures = failure -> {};
    private long quarantined;
    private boolean anyQuarantined;

    RecordSpooler(StageRunner runner, RowTraits traits, Predicate<Map<String, ?>> isDeletion) {
        this.runner = runner;
        this.isDeletion = isDeletion;
        destination = runner.destination();
        output = destination.output();
        write = output.write();
        block = runner.writer().write(traits.typing(), traits.numbers());
        Pipeline pipeline = runner.pipeline();
        spelling = pipeline == null || traits.typing() == ValueTyping.JSON
                ? null
                : ColumnSpelling.of(pipeline, runner.writer());
        deletes = pipeline != null && !pipeline.deletionFields().isEmpty();
        fingerprintedKey = destination.appendsFromCursor() ? write.key() : List.of();
    }

    /**
     * Writes a record's items, and says whether all were taken.
     *
     * @param whole whether none is kept unless all are
     */
    boolean write(List<StageItem> given, RecordOrigin origin, boolean whole, Consumer<Failure> reports) {
        List<StageItem> items = spelling == null ? given : respelled(given, spelling);
        failures = reports;
        if (items.isEmpty() || (items.size() > 1 && destination.upserts() && repeatsKey(items))) {
            return items.isEmpty();
        }
        int start = block.size();
        // Rows that outlast the run keep their version, so that a later run can retire them.
        block.stamp(
                write.mode() == Write.Mode.REPLACE
                        ? null
                        : origin.chunk.traits.provenance().version());
        Map<List<String>, CursorValue> cursors =
                write.parentKey().isEmpty() || write.cursor() == null ? Map.of() : parentCursors(items);
        boolean taken = true;
        for (int i = 0; i < items.size() && (taken || !whole); i++) {
            StageItem item = items.get(i);
            if (item.isRow()) {
                taken &= row(item);
            } else {
                mark(item, cursors);
            }
        }
        if (!taken && whole) {
            block.dropFrom(start);
        }
        if ((destination.previous().storage().adopted() || destination.mode().replay()) && block.size() > start) {
            Object record = origin.record == null ? null : origin.record.get();
            block.annotate(
                    start,
                    SpoolBlock.RECORD,
                    RefusedRows.describe(
                            origin.chunk.source,
                            origin.sourceIndex(),
                            origin.sourceLine(),
                            origin.chunk.traits.typing(),
                            origin.chunk.traits.locale(),
                            record));
        }
        return taken;
    }

    private static List<StageItem> respelled(List<StageItem> items, ColumnSpelling spelling) {
        List<StageItem> respelled = new ArrayList<>(items.size());
        for (StageItem item : items) {
            respelled.add(
                    item.isRow() ? StageItem.row(spelling.apply(item.values()), item.origin(), item.tags()) : item);
        }
        return respelled;
    }

    /** Two elements of one record are two things, so one must not be taken for a later version of the other. */
    private boolean repeatsKey(List<StageItem> items) {
        Set<List<String>> keys = new HashSet<>();
        for (StageItem item : items) {
            List<String> key = item.isRow() && !item.tags().deletes()
                    ? MarkValues.keyOf(output, write.key(), item.values())
                    : null;
            if (key != null && !keys.add(key)) {
                String values = IntStream.range(0, key.size())
                        .mapToObj(i -> write.key().get(i) + " = " + Values.describe(key.get(i)))
                        .collect(Collectors.joining(", "));
                fault(
                        true,
                        String.join(", ", write.key()),
                        "the record gives two rows with the key " + values
                                + "; add a column that tells them apart to write.key");
                return true;
            }
        }
        return false;
    }

    /** A record's cursor is the highest among its rows. If it has none, its mark has that of the members. */
    private Map<List<String>, CursorValue> parentCursors(List<StageItem> items) {
        Map<List<String>, CursorValue> cursors = new HashMap<>();
        for (StageItem item : items) {
            List<String> parent = item.isRow() ? MarkValues.keyOf(output, write.parentKey(), item.values()) : null;
            CursorValue own = parent == null ? null : MarkValues.cursorOf(output, item.values());
            if (own != null) {
                cursors.merge(parent, own, (one, other) -> one.compareTo(other) >= 0 ? one : other);
            }
        }
        return cursors;
    }

    private void mark(StageItem mark, Map<List<String>, CursorValue> cursors) {
        CursorValue cursor = mark.isParent() ? cursors.get(MarkValues.parentOf(output, mark.values())) : null;
        Map<String, @Nullable Object> values = new LinkedHashMap<>(mark.values());
        if (cursor != null) {
            values.put(SpoolBlock.CURSOR, cursor.text());
        }
        block.mark(mark.kind(), values);
        if (mark.kind() == SpoolBlock.Kind.QUARANTINED) {
            anyQuarantined = true;
            quarantined += mark.traits().provenance().catchUp() ? 0 : 1;
        }
    }

    private boolean row(StageItem item) {
        Map<String, ?> row = item.values();
        RowTags tags = item.tags();
        if (deletes && (tags.deletion() == null ? isDeletion.test(row) : tags.deletes())) {
            return deletion(row, tags);
        }
        failedInRow.clear();
        if (!block.row(row, faults)) {
            return false;
        }
        int place = block.size() - 1;
        long fingerprint = fingerprintedKey.isEmpty()
                ? tags.fingerprint()
                : Fingerprints.of(MarkValues.keyOf(output, fingerprintedKey, row));
        if (fingerprint != Fingerprints.NONE) {
            block.annotate(place, SpoolBlock.FINGERPRINT, fingerprint);
        }
        note(place, SpoolBlock.FAILED, tags.failing(failedInRow).failed());
        note(place, SpoolBlock.MENDED, tags.mended());
        return true;
    }

    private void note(int place, String column, List<String> fields) {
        if (!fields.isEmpty()) {
            block.annotate(place, column, fields);
            failedFields.addAll(fields);
        }
    }

    private boolean deletion(Map<String, ?> row, RowTags tags) {
        List<String> key = MarkValues.keyOf(output, write.key(), row);
        if (key != null && !key.contains("")) {
            block.mark(SpoolBlock.Kind.DELETION, MarkValues.of(output, write.key(), row));
        } else if (write.parentKey().isEmpty() || !tags.deletes()) {
            fault(
                    true,
                    String.join(", ", write.key()),
                    "the record is a deletion, but lacks a part of the key " + write.key());
            return false;
        }
        return true;
    }

    private void fault(boolean setAside, String column, String cause) {
        if (!setAside) {
            failedInRow.add(column);
        }
        failures.accept(new Failure(
                setAside ? Failure.Kind.DOCUMENT : Failure.Kind.CONVERSION,
                runner.name(),
                "",
                output.name() + "." + column,
                List.of(),
                List.of(column),
                List.of(),
                setAside ? List.of() : List.of(column),
                cause,
                null));
    }

    /** See {@link RowStages#finish}. */
    Runnable finish(SourceChunk chunk, boolean relative) {
        WrittenBlock written = block.finish(chunk.traits.provenance());
        return () -> {
            if (relative) {
                written.block().startsAt(chunk.records, chunk.lines);
            }
            runner.writer().add(new LearnedColumns.Losses(quarantined, anyQuarantined, Set.copyOf(failedFields)));
            runner.writer().add(written);
        };
    }
}
