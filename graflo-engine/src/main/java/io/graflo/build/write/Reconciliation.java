package io.graflo.build.write;

import io.graflo.build.spool.RowGroups;
import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpoolBlock.Kind;
import io.graflo.build.spool.SpooledCells;
import io.graflo.build.write.WorkingBlock.Flag;
import io.graflo.run.RunContext;
import io.graflo.runtime.dataset.Write;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.Rows;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.table.ResumePoint;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableData;
import io.graflo.spi.table.TableState;
import io.graflo.spi.table.TableStore;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Works out which of a run's rows are stored and which stored rows go: by version, cursor, parent key and key. It is the
 * same for every store, and leaves what it finds as flags of the rows.
 */
final class Reconciliation {
    private final TableDestination destination;
    private final Write write;
    private final RunContext run;
    private final SpillFile spool;
    private final Request request;
    private final List<WorkingBlock> arrived = new ArrayList<>();
    private final List<WorkingBlock> stored = new ArrayList<>();
    private final PassedOver passed = new PassedOver();
    private final List<Column> key;
    private final List<Column> parentKey;
    private final @Nullable Column cursor;
    private final @Nullable CursorValue highest;
    private final @Nullable CursorWindow window;
    private final Tombstones tombstones;
    private boolean rewrites;
    private boolean keysRepeat;

    /**
     * What is to be reconciled.
     *
     * @param columns those of the table afterwards
     * @param written those of them that the run has values for
     * @param computed the fields that functions write
     * @param activated rows of a lower version than this are not stored
     * @param retires whether stored rows of a lower version go
     * @param cleaning what to keep of each stored row, if they must all be written again
     */
    record Request(
            List<SpoolBlock> blocks,
            RefusedRows refused,
            List<Column> columns,
            List<Column> written,
            Set<String> failedFields,
            Set<String> computed,
            ResumePoint from,
            String fingerprintBasis,
            @Nullable Long activated,
            boolean retires,
            @Nullable UnaryOperator<Map<String, ?>> cleaning) {}

    Reconciliation(TableDestination destination, RunContext run, SpillFile spool, Request request) {
        this.destination = destination;
        this.run = run;
        this.spool = spool;
        this.request = request;
        write = destination.write();
        key = named(write.key());
        parentKey = named(write.parentKey());
        cursor = write.cursor() == null ? null : Column.find(request.columns(), write.cursor());
        highest = CursorValue.parse(request.from().cursor());
        window = cursor != null && destination.appendsFromCursor()
                ? new CursorWindow(
                        cursor, request.fingerprintBasis(), request.from().window())
                : null;
        tombstones = new Tombstones(request.from().deletions(), parentKey.isEmpty() ? key : parentKey, cursor);
        request.blocks().forEach(this::arrive);
    }

    /** The columns of those names; or none, if one is not there, as when no row has ever come. */
    private List<Column> named(List<String> names) {
        List<Column> found = names.stream()
                .map(name -> Column.find(request.columns(), name))
                .filter(Objects::nonNull)
                .toList();
        return found.size() == names.size() ? found : List.of();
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
        CursorValue floor = highest == null ? null : highest.lookingBack(write);
        CursorValue lowest = flagOldRows(floor);
        if (window != null) {
            window.recognize(arrived);
        }
        boolean checksKey = TableKeyGuard.checkChange(destination);
        loadStored(checksKey, lowest);
        List<Column> compared = request.written().stream()
                .filter(column -> !column.name().equals(TableCommit.VERSION_COLUMN))
                .toList();
        LooseColumns loose = LooseColumns.of(request.failedFields(), compared, request.computed());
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
        merge(rows, floor);
        pruneQuarantine(rows);
        rows.carried().applyTo(arrived);
        return new Outcome(
                stored, arrived, passed, rewrites, inPlaceKey(), parentKey, cursor, window, tombstones.toStored());
    }

    /**
     * What was decided.
     *
     * @param rewrites whether all stored rows were loaded, to be written again if any changes
     * @param key the columns by which a store that merges can change and remove single rows, if there are such
     */
    record Outcome(
            List<WorkingBlock> stored,
            List<WorkingBlock> arrived,
            PassedOver passed,
            boolean rewrites,
            List<Column> key,
            List<Column> parentKey,
            @Nullable Column cursor,
            @Nullable CursorWindow window,
            Map<Long, String> deletions) {}

    /** Flags the rows that the cursor has reached, and gives the lowest cursor of all. */
    private @Nullable CursorValue flagOldRows(@Nullable CursorValue floor) {
        if (cursor == null || highest == null) {
            return null;
        }
        Column column = cursor;
        @Nullable CursorValue[] lowest = {highest};
        for (WorkingBlock block : arrived) {
            block.forEachCursor(column, block.live(Kind.ROW), (place, own) -> {
                lowest[0] = CursorValue.isBelow(own, lowest[0]) ? own : lowest[0];
                if (!block.ignoresCursor() && !CursorValue.isBelow(highest, own)) {
                    block.flagged(Flag.OLD).set(place);
                    block.flagged(Flag.BEHIND).set(place, CursorValue.isBelow(own, floor));
                }
            });
        }
        return lowest[0];
    }

    private boolean appendsPlainly() {
        return !destination.upserts() && write.parentKey().isEmpty();
    }

    private void loadStored(boolean all, @Nullable CursorValue lowest) {
        TableState table = destination.previous();
        TableStore store = destination.store();
        boolean mends = appendsPlainly() && AppendDeduplicator.mendsRows(arrived);
        boolean merges = !appendsPlainly()
                && WorkingBlock.count(
                                arrived,
                                block -> block.live(Kind.ROW, Kind.PARENT, Kind.PARENT_DELETION, Kind.DELETION))
                        > 0;
        rewrites = !destination.replaces()
                && (request.cleaning() != null
                        || (mends && table.rows() > 0)
                        || (!store.merges()
                                && (merges
                                        || request.retires()
                                        || !Column.sameLayout(request.columns(), table.columns()))));
        boolean compares = merges || (deduplicates() && AppendDeduplicator.comparesRows(arrived));
        boolean whole = all || rewrites || request.retires() || destination.replaces();
        if (table.rows() == 0 || !(whole || compares)) {
            return;
        }
        run.progress("reading the stored rows of " + table.name(), -1);
        List<TableData> matches = whole ? List.of() : matches();
        Rows rows = new StoredRows(table, matches.isEmpty() ? store.read(table) : store.readMatching(table, matches));
        Function<Map<String, ?>, @Nullable Map<String, ?>> edit = request.cleaning() != null
                ? request.cleaning()
                : row -> !whole
                                && !merges
                                && CursorValue.isBelow(MarkValues.cursorOf(destination.output(), List.of(row)), lowest)
                        ? null
                        : row;
        for (SpoolBlock block : StoredRowLoader.load(rows, edit, spool, run.workers())) {
            WorkingBlock working = new WorkingBlock(block, arrived.size() + stored.size(), true, false);
            working.flagged(Flag.EXPENDABLE)
                    .or(destination.replaces() ? block.places(Kind.ROW) : retired(request, block));
            stored.add(working);
        }
    }

    /** What the stored rows that matter have in common with arriving ones; or nothing, if a store cannot look for it. */
    private List<TableData> matches() {
        List<TableData> matches = new ArrayList<>();
        if (appendsPlainly() && cursor != null) {
            matches.add(RowGroups.rows(
                    WorkingBlock.select(
                            arrived, block -> block.isCatchUp() ? block.live(Kind.ROW) : block.rowsWith(Flag.OLD)),
                    List.of(cursor)));
        }
        if (destination.upserts()) {
            matches.add(RowGroups.rows(WorkingBlock.select(arrived, block -> block.live(Kind.ROW)), key));
            matches.add(RowGroups.marks(WorkingBlock.select(arrived, block -> block.live(Kind.DELETION)), key));
        }
        if (!parentKey.isEmpty()) {
            matches.add(RowGroups.marks(
                    WorkingBlock.select(arrived, block -> block.live(Kind.PARENT, Kind.PARENT_DELETION)), parentKey));
        }
        matches.removeIf(match -> match.size() == 0);
        boolean typesStay = matches.stream()
                .flatMap(match -> match.columns().stream())
                .allMatch(column -> {
                    Column before = Column.find(destination.previous().columns(), column.name());
                    return before != null && before.type().equals(column.type());
                });
        return typesStay && matches.stream().noneMatch(match -> match.columns().isEmpty()) ? matches : List.of();
    }

    /** The rows of older versions. Those that have none were stored before versions, and go only with a second one. */
    static BitSet retired(Request request, SpoolBlock block) {
        BitSet retired = new BitSet();
        if (request.retires() && request.activated() != null) {
            SpooledCells versions = block.cells(TableCommit.VERSION_COLUMN, DataType.of(DataType.Kind.BIGINT));
            for (int place = 0; place < block.size(); place++) {
                retired.set(
                        place,
                        versions.next()
                                ? versions.number() < request.activated()
                                : request.from().version() != null);
            }
        }
        return retired;
    }

    /** Without a cursor, every run appends all that it reads, and so its quarantined rows are no copies of any. */
    private boolean deduplicates() {
        return write.cursor() != null
                || destination.mode().full()
                || destination.mode().replay();
    }

    private void merge(RowComparison rows, @Nullable CursorValue floor) {
        if (!parentKey.isEmpty()) {
            rows.index(
                            block -> block.live(Kind.ROW, Kind.PARENT, Kind.PARENT_DELETION),
                            RowIndex.Spec.ofKey(parentKey, cursor))
                    .forEachPartition(new ParentMerge(passed, floor, tombstones)::merge);
        }
        if (destination.upserts()) {
            if (!key.isEmpty()) {
                // A record with a parent key is old or new as a whole.
                Tombstones ofRows = parentKey.isEmpty() ? tombstones : new Tombstones(Map.of(), key, cursor);
                rows.index(block -> block.live(Kind.ROW, Kind.DELETION), rows.versions(key, false))
                        .forEachPartition(new KeyMerge(passed, rows.carried(), ofRows)::merge);
            }
            return;
        }
        if (appendsPlainly() && deduplicates()) {
            new AppendDeduplicator(rows, passed, key, request.computed()).run(!key.isEmpty());
        }
        for (WorkingBlock block : arrived) {
            passed.late += block.rowsWith(Flag.BEHIND).cardinality();
            block.flagged(Flag.DROPPED).or(block.flagged(Flag.BEHIND));
        }
        if (WorkingBlock.count(stored, block -> block.rowsWith(Flag.EXPENDABLE)) > 0) {
            matchExpendable(rows);
        }
    }

    /** Finds which of the rows that go are among those that come. */
    private void matchExpendable(RowComparison rows) {
        List<Column> identity = primaryKey().isEmpty() ? key : primaryKey();
        RowIndex.Spec spec = identity.isEmpty()
                ? new RowIndex.Spec(rows.loose().firm(rows.compared()), true, List.of(), rows.loose(), null)
                : rows.versions(identity, true);
        Predicate<RowEntry> arrives = entry -> !entry.isStored();
        rows.index(block -> block.stored ? block.rowsWith(Flag.EXPENDABLE) : block.rowsWithout(Flag.MATCHED), spec)
                .forEachPartition(entries -> {
                    RowMatcher matcher = new RowMatcher(entries, RowEntry::isStored);
                    matcher.matchEqual(arrives);
                    matcher.matchVersions(arrives, !identity.isEmpty(), rows.carried());
                    if (!primaryKey().isEmpty()) {
                        Set<RowEntry.Digest> keys = new HashSet<>();
                        entries.forEach(entry -> keysRepeat |= arrives.test(entry) && !keys.add(entry.identity()));
                    }
                });
    }

    /** The table's own primary key, if the run keeps it and has values for it. */
    private List<Column> primaryKey() {
        List<String> names = Column.primaryKey(request.columns());
        List<Column> columns = named(names);
        return names.equals(Column.primaryKey(destination.previous().columns()))
                        && request.written().containsAll(columns)
                ? columns
                : List.of();
    }

    private List<Column> inPlaceKey() {
        if (destination.upserts() && destination.replaces()) {
            // The rows that go may share or lack the key, unless the table enforces it.
            return Set.copyOf(key).equals(Set.copyOf(primaryKey())) ? key : List.of();
        }
        return destination.upserts() ? key : destination.replaces() && !keysRepeat ? primaryKey() : List.of();
    }

    private void pruneQuarantine(RowComparison rows) {
        if (WorkingBlock.count(arrived, block -> block.live(Kind.QUARANTINED)) == 0
                || write.mode() == Write.Mode.REPLACE) {
            return;
        }
        if (deduplicates() || !appendsPlainly()) {
            QuarantinePruner.dropCopies(rows);
        }
        if (!parentKey.isEmpty()) {
            QuarantinePruner.dropSuperseded(rows, parentKey, new Kind[] {Kind.PARENT, Kind.PARENT_DELETION}, passed);
        } else if (destination.upserts() && !key.isEmpty()) {
            QuarantinePruner.dropSuperseded(rows, key, new Kind[] {Kind.ROW, Kind.DELETION}, passed);
        }
    }
}
