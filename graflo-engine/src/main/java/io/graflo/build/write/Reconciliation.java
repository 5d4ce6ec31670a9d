package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpoolBlock.Kind;
import io.graflo.build.write.WorkingBlock.Flag;
import io.graflo.run.RunContext;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.Column;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableStore;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Works out which of a run's rows are stored and which stored rows go: by version, cursor, parent key and key. It is the
 * same for every store, and leaves what it finds as flags of the rows.
 */
final class Reconciliation {
    private final TableDestination destination;

    private final RunContext run;
    private final SpillFile spool;
    private final WriteRequest request;
    private final List<WorkingBlock> arrived = new ArrayList<>();

    private final PassedOver passed = new PassedOver();
    private final List<Column> key;
    private final @Nullable Column cursor;
    private final @Nullable CursorValue highest;
    private final @Nullable CursorWindow window;
    private final Tombstones tombstones;

    Reconciliation(WriteRequest request, RunContext run, SpillFile spool) {
        this.request = request;
        this.run = run;
        this.spool = spool;
        destination = request.destination();
        key = request.key();
        cursor = request.cursor();
        highest = CursorValue.parse(request.from().cursor());
        window = cursor != null && destination.appendsFromCursor()
                ? new CursorWindow(
                        cursor, request.fingerprintBasis(), request.from().window())
                : null;
        tombstones = new Tombstones(request, spool);
        request.blocks().forEach(this::arrive);
    }

    private void arrive(SpoolBlock block) {
        Long version = block.provenance().version();
        Long active = request.from().version();
        boolean newVersion = version != null && (request.retires() || (active != null && version > active));
        WorkingBlock working = new WorkingBlock(block, arrived.size(), false, newVersion);
        working.flagged(Flag.DROPPED).or(request.refused().of(block));
        if (version != null && request.activated() != null && version < request.activated()) {
            passed.superseded += working.live(Kind.ROW).cardinality();
            working.flagged(Flag.DROPPED).set(0, block.size());
        }
        arrived.add(working);
    }

    /** Decides, and gives the outcome. */
    Outcome run() {
        CursorValue floor = highest == null ? null : highest.lookingBack(destination.write());
        CursorValue lowest = flagOldRows(floor);
        if (window != null) {
            window.recognize(arrived, !key.isEmpty());
        }
        boolean checksKey = TableKeyGuard.checkChange(destination);
        StoredRowLoader loader = new StoredRowLoader(request, arrived);
        boolean rewrites = loader.rewrites();
        List<WorkingBlock> stored = loader.load(checksKey, lowest, spool, run);
        List<Column> compared = request.written().stream()
                .filter(column -> !column.name().equals(TableCommit.VERSION_COLUMN))
                .toList();
        LooseColumns loose = LooseColumns.of(request, compared, stored);
        RowComparison rows = new RowComparison(
                spool,
                run.workers(),
                destination.previous(),
                stored,
                arrived,
                compared,
                cursor,
                loose,
                new CarriedValues(spool, loose));
        if (checksKey) {
            TableKeyGuard.checkUnique(destination, rows, key);
        }
        if (destination.mode().replay() && !destination.mode().force()) {
            run.record(new ReplayGuard(rows, request).setAside(tombstones));
        }
        merge(rows, floor);
        boolean keysRepeat = !destination.upserts() && ReplacementMatcher.match(rows, request);
        if (!request.recordKey().isEmpty()
                && (destination.write().mode() != Write.Mode.APPEND || !destination.appendsPlainly())) {
            tombstones.noteFailedCells(rows, request.recordKey());
        }
        QuarantinePruner.prune(rows, request, passed);
        rows.carried().applyTo(arrived);
        return new Outcome(stored, arrived, passed, rewrites, loader.segments(), keysRepeat, window, tombstones);
    }

    /**
     * What was decided.
     *
     * @param rewrites whether the stored rows that were loaded are to be written again if any changes
     * @param segments what they were loaded from
     * @param keysRepeat whether arriving rows that replace the stored ones repeat the table's primary key
     */
    record Outcome(
            List<WorkingBlock> stored,
            List<WorkingBlock> arrived,
            PassedOver passed,
            boolean rewrites,
            List<TableStore.Segment> segments,
            boolean keysRepeat,
            @Nullable CursorWindow window,
            Tombstones tombstones) {}

    /** Flags the rows that the cursor has reached, and gives the lowest cursor of all. */
    private @Nullable CursorValue flagOldRows(@Nullable CursorValue floor) {
        if (cursor == null || highest == null) {
            return null;
        }
        Column column = cursor;
        @Nullable CursorValue[] lowest = {highest};
        run.workers()
                .inOrder(
                        arrived,
                        block -> flagOldRows(block, column, floor),
                        own -> lowest[0] = CursorValue.isBelow(own, lowest[0]) ? own : lowest[0]);
        return lowest[0];
    }

    private @Nullable CursorValue flagOldRows(WorkingBlock block, Column column, @Nullable CursorValue floor) {
        @Nullable CursorValue[] lowest = {highest};
        block.forEachCursor(column, block.live(Kind.ROW), (place, own) -> {
            lowest[0] = CursorValue.isBelow(own, lowest[0]) ? own : lowest[0];
            if (!block.ignoresCursor() && !CursorValue.isBelow(highest, own)) {
                block.flagged(Flag.OLD).set(place);
                block.flagged(Flag.BEHIND).set(place, CursorValue.isBelow(own, floor));
            }
        });
        return lowest[0];
    }

    private void merge(RowComparison rows, @Nullable CursorValue floor) {
        boolean hasParents = !destination.write().parentKey().isEmpty();
        if (hasParents) {
            tombstones.merge(
                    rows.index(
                            block -> block.live(Kind.ROW, Kind.PARENT, Kind.PARENT_DELETION),
                            RowIndex.Spec.ofKey(request.recordKey(), cursor)),
                    (entries, deleted) -> new ParentMerge(passed, floor, deleted).merge(entries));
        }
        if (destination.upserts()) {
            Function<WorkingBlock, BitSet> versions = block -> block.live(Kind.ROW, Kind.DELETION);
            if (!hasParents) {
                tombstones.merge(
                        rows.index(versions, rows.versions(request.recordKey(), false)),
                        (entries, deleted) -> new KeyMerge(passed, rows.carried(), deleted).merge(entries));
            } else if (!key.isEmpty()) {
                // A record with a parent key is old or new as a whole.
                Function<WorkingBlock, BitSet> withEarlier = block -> {
                    BitSet places = versions.apply(block);
                    places.or(block.flagged(Flag.SUPERSEDED));
                    return places;
                };
                rows.index(rows.loose().columns().isEmpty() ? versions : withEarlier, rows.versions(key, false))
                        .forEachPartition(entries ->
                                new KeyMerge(passed, rows.carried(), new DeletedKeys(Map.of())).merge(entries));
            }
            return;
        }
        if (destination.appendsPlainly() && destination.deduplicates()) {
            if (key.isEmpty()) {
                QuarantinePruner.checkTwins(rows);
            }
            new AppendDeduplicator(rows, passed, request).run();
        }
        for (WorkingBlock block : arrived) {
            passed.late += block.rowsWith(Flag.BEHIND).cardinality();
            block.flagged(Flag.DROPPED).or(block.flagged(Flag.BEHIND));
        }
    }
}
