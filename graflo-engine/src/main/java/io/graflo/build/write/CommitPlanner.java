package io.graflo.build.write;

import io.graflo.build.spool.RowGroups;
import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpoolBlock.Kind;
import io.graflo.build.write.WorkingBlock.Flag;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.value.Values;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.table.ResumePoint;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableData;
import io.graflo.spi.table.TableState;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns what a {@link Reconciliation} has decided into counts, a bookmark, and the least that a store has to write. */
final class CommitPlanner {
    private static final Column LINE = new Column(SpoolBlock.LINE, DataType.TEXT);

    private final TableDestination destination;
    private final WriteRequest request;
    private final Reconciliation.Outcome outcome;
    private final List<WorkingBlock> stored;
    private final List<WorkingBlock> arrived;
    private final RowCounts counts;
    private final boolean textual;
    private final WorkerPool workers;

    /** What a commit does to the rows, with the places of each arriving block that it offers. */
    record Change(TableCommit.Removal removal, TableData rows, List<BitSet> offered) {}

    CommitPlanner(WriteRequest request, Reconciliation.Outcome outcome, WorkerPool workers) {
        this.workers = workers;
        destination = request.destination();
        textual = ColumnPlanner.isTextCursor(destination.output());
        this.request = request;
        this.outcome = outcome;
        stored = outcome.stored();
        arrived = outcome.arrived();
        long matched = WorkingBlock.count(arrived, block -> block.rowsWith(Flag.MATCHED));
        long same = WorkingBlock.count(arrived, block -> block.rowsWith(Flag.SAME));
        PassedOver passed = outcome.passed();
        counts = new RowCounts(
                WorkingBlock.count(arrived, block -> block.rowsWithout(Flag.MATCHED)),
                matched - same,
                same,
                WorkingBlock.count(stored, WorkingBlock::deleted),
                passed.readAgain,
                passed.late,
                passed.superseded,
                passed.idleDeletions);
    }

    RowCounts counts() {
        return counts;
    }

    /** The lines for the quarantine among those blocks. */
    static TableData quarantine(List<SpoolBlock.Selection> places) {
        return RowGroups.rows(places, List.of(LINE));
    }

    TableData quarantine() {
        return quarantine(WorkingBlock.select(arrived, block -> block.live(Kind.QUARANTINED)));
    }

    Change change() {
        TableState previous = destination.previous();
        boolean sameLayout = Column.sameLayout(request.columns(), previous.columns());
        boolean inPlace = request.store().merges() && previous.rows() > 0 && !outcome.rewrites();
        List<Column> key = inPlaceKey();
        boolean idle = !counts.changesRows()
                && sameLayout
                && request.cleaning() == null
                && WorkingBlock.count(arrived, CommitPlanner::differing) == 0;
        // The order of a file's rows shows, so one that is replaced is written even if its rows are the same.
        if (idle && (inPlace || !destination.replaces())) {
            return offering(TableCommit.Removal.NONE, block -> new BitSet());
        } else if (inPlace
                && !key.isEmpty()
                && (sameLayout || !destination.replaces() || previous.storage().adopted())) {
            TableData deleted = WorkingBlock.rows(stored, WorkingBlock::deleted, key);
            return offering(
                    TableCommit.Removal.matching(Column.names(key), List.of(deleted)), CommitPlanner::differing);
        } else if (destination.replaces()) {
            return offering(TableCommit.Removal.ALL, block -> block.live(Kind.ROW));
        } else if (outcome.rewrites()) {
            return rewrite();
        }
        return offering(
                inPlace ? TableCommit.Removal.matching(List.of(), expendable()) : TableCommit.Removal.NONE,
                block -> block.live(Kind.ROW));
    }

    /** The columns by which a store that merges can change and remove single rows, if there are such. */
    private List<Column> inPlaceKey() {
        if (!destination.upserts()) {
            return destination.replaces() && !outcome.keysRepeat() ? request.primaryKey() : List.of();
        }
        // The rows that a full build removes may share or lack the key, unless the table enforces it.
        boolean enforced = Set.copyOf(request.key()).equals(Set.copyOf(request.primaryKey()));
        return enforced || !destination.replaces() ? request.key() : List.of();
    }

    /** A row that has a version is written even if it is the same, so that the stored one gets the version. */
    private static BitSet differing(WorkingBlock block) {
        return block.block().provenance().version() == null ? block.rowsWithout(Flag.SAME) : block.live(Kind.ROW);
    }

    private Change offering(TableCommit.Removal removal, Function<WorkingBlock, BitSet> places) {
        return new Change(
                removal,
                WorkingBlock.rows(arrived, places, request.written()),
                arrived.stream().map(places).toList());
    }

    private Change rewrite() {
        if (request.columns().stream().anyMatch(column -> column.profile() == null)) {
            throw new RunStoppedException(
                    "the run would have to write all rows of '"
                            + destination.output().name()
                            + "' again, which has columns that someone else made; change its rows in the database, or upsert by a key");
        }
        List<SpoolBlock.Selection> all =
                new ArrayList<>(WorkingBlock.select(stored, block -> block.rowsWithout(Flag.EXPENDABLE, Flag.MATCHED)));
        all.addAll(WorkingBlock.select(arrived, block -> block.live(Kind.ROW)));
        TableCommit.Removal removal = loadedAll()
                ? TableCommit.Removal.ALL
                : new TableCommit.Removal(false, List.of(), List.of(), outcome.segments());
        return new Change(removal, RowGroups.rows(all, request.written()), List.of());
    }

    private boolean loadedAll() {
        return stored.stream().mapToLong(block -> block.block().size()).sum()
                >= destination.previous().rows();
    }

    /** Without a key, stored rows go by their parent or by their version. */
    private List<TableData> expendable() {
        List<TableData> matches = new ArrayList<>();
        if (!request.parentKey().isEmpty()) {
            matches.add(WorkingBlock.marks(arrived, request.parentKey(), Kind.PARENT));
        }
        Column version = Column.find(request.columns(), TableCommit.VERSION_COLUMN);
        if (request.retires() && version != null) {
            matches.add(WorkingBlock.rows(stored, block -> request.retired(block.block()), List.of(version)));
        }
        return matches;
    }

    /** The bookmark with the cursor of the rows that the table has afterwards. */
    ResumePoint bookmark() {
        Column column = request.cursor();
        if (column == null) {
            return request.from().withCursor(null, null, null);
        }
        CursorValue before = CursorValue.parse(request.from().cursor());
        CursorValue arriving = highest(column, arrived, block -> block.live(Kind.ROW));
        boolean anyGo =
                WorkingBlock.count(stored, block -> block.rowsWith(Flag.EXPENDABLE)) > 0 && !destination.replaces();
        if (anyGo && loadedAll()) {
            before = highest(column, stored, block -> block.rowsWithout(Flag.EXPENDABLE, Flag.MATCHED));
        } else if (anyGo && (arriving == null || CursorValue.isBelow(arriving, before))) {
            // The rows that are left were not all loaded, so the next run asks them.
            return request.from().withCursor(null, null, null);
        }
        CursorValue after = CursorValue.max(before, arriving);
        if (after == null) {
            return request.from().withCursor(null, null, null);
        }
        CursorValue start = after.lookingBack(destination.write());
        CursorWindow window = outcome.window();
        return request.from()
                .withCursor(
                        column.name(),
                        after.text(),
                        window == null || (anyGo && before != null)
                                ? null
                                : window.advance(
                                        arrived,
                                        before,
                                        start,
                                        destination.mode().replay()));
    }

    private @Nullable CursorValue highest(
            Column column, List<WorkingBlock> blocks, Function<WorkingBlock, BitSet> rows) {
        @Nullable CursorValue[] highest = {null};
        workers.inOrder(
                blocks,
                block -> {
                    @Nullable CursorValue[] own = {null};
                    block.forEachCursor(
                            column,
                            rows.apply(block),
                            (place, cursor) -> own[0] = higher(own[0], cursor, block.stored));
                    return own[0];
                },
                own -> highest[0] = own == null ? highest[0] : higher(highest[0], own, blocks.get(0).stored));
        return highest[0];
    }

    private @Nullable CursorValue higher(@Nullable CursorValue highest, CursorValue own, boolean isStored) {

        if (!textual && !isStored && highest != null && !own.isLike(highest)) {
            throw new RunStoppedException("the cursor '" + destination.write().cursor() + "' is "
                    + Values.describe(highest.text()) + " in one row and " + Values.describe(own.text())
                    + " in another, which cannot be compared");
        }
        return textual || !own.isText() ? CursorValue.max(highest, own) : highest;
    }
}
