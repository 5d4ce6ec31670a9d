package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock.Kind;
import io.graflo.build.write.RowEntry.Digest;
import io.graflo.build.write.WorkingBlock.Flag;
import io.graflo.run.FailedRecord;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.Column;
import io.graflo.spi.RunStoppedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sets aside the replayed records that would undo what may be a later version. The time of a failure could not tell,
 * since that version may have come in the same run. So only a cursor orders them, and {@link FailedCells} say what may be mended.
 */
record ReplayGuard(RowComparison rows, WriteRequest request) {
    private static final String UNORDERED =
            "the stored row with its key differs or was deleted, and the record has no higher cursor; replay with --force if it is the later version";
    private static final String QUARANTINED =
            "its batch failed, and from the quarantine it could overwrite a later row; mend the function, and replay it again";

    /** Tells whether a replayed row may have another value in a cell than the stored row has. */
    private interface Mendable {
        boolean test(RowEntry row, int cell, boolean storedIsNull);
    }

    /** Drops those records, and gives their failures. */
    List<FailedRecord> setAside(Tombstones tombstones) {
        TableDestination destination = request.destination();
        Write write = destination.write();
        boolean merges = !destination.appendsPlainly();
        if (merges
                && write.mode() != Write.Mode.REPLACE
                && write.cursor() == null
                && destination.previous().quarantined() > 0) {
            throw new RunStoppedException(
                    "rows of '" + destination.output().name() + "' wait in its quarantine, and no cursor says"
                            + " whether they are later than the replayed records; build first, or replay with --force to let them win");
        }
        boolean hasParents = !write.parentKey().isEmpty();
        if (merges) {
            RowIndex records = hasParents
                    ? index(request.recordKey(), Kind.ROW, Kind.PARENT, Kind.PARENT_DELETION)
                    : index(request.recordKey(), Kind.ROW, Kind.DELETION);
            Function<RowIndex.Partition, FailedCells> failed = tombstones.failedCells(records);
            tombstones.merge(
                    records,
                    (entries, deleted) -> check(
                            entries,
                            deleted,
                            failed == null ? ReplayGuard::mendsUnnoted : mendsNoted(failed.apply(entries)),
                            hasParents));
        }
        // A row also takes the place of another parent's with its key; and under append, of the one that it mends.
        if (!request.key().isEmpty() && (!merges || (hasParents && destination.upserts()))) {
            index(
                            Stream.concat(request.key().stream(), Stream.ofNullable(merges ? null : rows.cursor()))
                                    .toList(),
                            Kind.ROW)
                    .forEachPartition(entries -> check(
                            entries,
                            new DeletedKeys(Map.of()),
                            (row, cell, isNull) ->
                                    isNull || row.loose().get(cell).mended(),
                            false));
        }
        List<FailedRecord> failures = new ArrayList<>();
        for (WorkingBlock block : rows.arrived()) {
            failures.addAll(request.refused().add(block.block(), block.flagged(Flag.UNORDERED), UNORDERED));
            if (merges) {
                failures.addAll(request.refused().add(block.block(), block.live(Kind.QUARANTINED), QUARANTINED));
            }
            block.flagged(Flag.DROPPED).or(request.refused().of(block.block()));
        }
        return failures;
    }

    /** A new column holds nothing that could be lost, and one that follows from the others tells nothing more. */
    private List<Column> compared() {
        List<Column> idle = RecordColumns.of(rows, request.computed()).idle();
        return rows.compared().stream()
                .filter(column -> !idle.contains(column)
                        && !request.isRetired(column.name())
                        && Column.find(rows.previous().columns(), column.name()) != null)
                .toList();
    }

    /** Rows are compared cell by cell. */
    private RowIndex index(List<Column> identity, Kind... kinds) {
        LooseColumns all = new LooseColumns(compared(), rows.loose().byField());
        return rows.index(
                block -> block.live(kinds), new RowIndex.Spec(identity, false, List.of(), all, rows.cursor()));
    }

    /** While the stored version has a failed cell, no later one has come, so a null may be of a column that was added since. */
    private Mendable mendsNoted(FailedCells failed) {
        List<Column> columns = compared();
        return (row, cell, isNull) -> (isNull && failed.hasAny(row))
                || (row.loose().get(cell).mended() && failed.has(row, columns.get(cell)));
    }

    /** For rows of the first release. With one cursor both are one version, so a value that was kept from an earlier one may go. */
    private static boolean mendsUnnoted(RowEntry row, int cell, boolean isNull) {
        return row.loose().get(cell).mended() && (isNull || !row.cursorText().isEmpty());
    }

    private static void check(RowIndex.Partition entries, DeletedKeys deleted, Mendable mendable, boolean byParent) {
        Map<Digest, List<RowEntry>> stored = new HashMap<>();
        Map<Digest, List<RowEntry>> open = new HashMap<>();
        List<List<RowEntry>> records = new ArrayList<>();
        entries.forEach(entry -> {
            if (entry.isStored()) {
                stored.computeIfAbsent(entry.identity(), key -> new ArrayList<>(1))
                        .add(entry);
            } else if (byParent && entry.kind() == Kind.ROW && open.containsKey(entry.identity())) {
                open.get(entry.identity()).add(entry);
            } else {
                records.add(new ArrayList<>(List.of(entry)));
                open.put(entry.identity(), records.get(records.size() - 1));
            }
        });
        for (List<RowEntry> record : records) {
            RowEntry first = record.get(0);
            List<RowEntry> own =
                    record.stream().filter(entry -> entry.kind() == Kind.ROW).toList();
            List<RowEntry> old = stored.getOrDefault(first.identity(), List.of());
            boolean undoes = old.isEmpty()
                    ? !own.isEmpty() && deleted.covers(first)
                    : isTied(first, old) && changes(own, old, mendable, byParent);
            if (undoes && !deleted.hides(first)) {
                first.set(Flag.UNORDERED);
            }
        }
    }

    private static boolean isTied(RowEntry record, List<RowEntry> stored) {
        CursorValue newest = stored.stream()
                .reduce((one, other) -> other.beats(one) ? other : one)
                .orElseThrow()
                .cursor();
        return !CursorValue.isBelow(record.cursor(), newest) && !CursorValue.isBelow(newest, record.cursor());
    }

    private static boolean changes(List<RowEntry> own, List<RowEntry> stored, Mendable mendable, boolean byParent) {
        List<RowEntry> free = new ArrayList<>(stored);
        for (RowEntry row : own) {
            int match = IntStream.range(0, free.size())
                    .filter(i -> onlyMends(row, free.get(i), mendable))
                    .findFirst()
                    .orElse(-1);
            if (match < 0) {
                return true;
            }
            free.remove(match);
        }
        return own.isEmpty() || (byParent && !free.isEmpty());
    }

    private static boolean onlyMends(RowEntry row, RowEntry old, Mendable mendable) {
        for (int i = 0; i < row.loose().size(); i++) {
            RowEntry.LooseCell cell = row.loose().get(i);
            long before = old.loose().get(i).digest();
            if (cell.digest() != before && !cell.failed() && !mendable.test(row, i, before == 0)) {
                return false;
            }
        }
        return true;
    }
}
