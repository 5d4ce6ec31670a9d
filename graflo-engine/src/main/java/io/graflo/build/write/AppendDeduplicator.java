package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.write.WorkingBlock.Flag;
import io.graflo.spi.Column;
import io.graflo.spi.DataType;
import io.graflo.spi.RunStoppedException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Drops the rows that an earlier run has appended: those that the source gives again, and those from the quarantine or
 * an error file. A row that the {@link CursorWindow} cannot tell is compared with the stored rows, by its key and
 * cursor or else by its {@link RecordColumns}. Where that leaves a doubt, the run stops.
 */
final class AppendDeduplicator {
    private static final Column MENDED = new Column(SpoolBlock.MENDED, DataType.of(DataType.Kind.JSON));

    private final RowComparison rows;
    private final PassedOver passed;
    private final WriteRequest request;
    private final boolean keyed;
    private final boolean force;
    private final RecordColumns columns;

    /** Whether some rows are known by their fingerprints or equal to stored ones, which shows that columns repeat. */
    private boolean calibrated;

    AppendDeduplicator(RowComparison rows, PassedOver passed, WriteRequest request) {
        this.rows = rows;
        this.passed = passed;
        this.request = request;
        keyed = !request.key().isEmpty();
        force = request.destination().mode().force();
        calibrated = WorkingBlock.count(rows.arrived(), block -> block.rowsWith(Flag.KNOWN)) > 0;
        if (keyed || !comparesRows(rows.arrived())) {
            columns = new RecordColumns(
                    Stream.concat(request.key().stream(), Stream.ofNullable(rows.cursor()))
                            .distinct()
                            .toList(),
                    List.of(),
                    List.of());
        } else {
            RecordColumns all = RecordColumns.of(rows, request.computed());
            columns = calibrated ? all.withoutVolatile(rows) : all;
        }
    }

    /** Whether the stored rows are needed. */
    static boolean comparesRows(List<WorkingBlock> arrived) {
        return comparesOld(arrived) || WorkingBlock.count(arrived, AppendDeduplicator::catchUp) > 0;
    }

    private static boolean comparesOld(List<WorkingBlock> arrived) {
        return WorkingBlock.count(arrived, AppendDeduplicator::undecided) > 0
                || WorkingBlock.count(arrived, block -> block.rowsWith(Flag.SUSPECT)) > 0;
    }

    private static BitSet undecided(WorkingBlock block) {
        BitSet rows = block.rowsWithout(Flag.KNOWN, Flag.UNKNOWN);
        rows.and(block.flagged(Flag.OLD));
        return rows;
    }

    private static BitSet catchUp(WorkingBlock block) {
        return block.isCatchUp() ? block.live(SpoolBlock.Kind.ROW) : new BitSet();
    }

    void run() {
        if (comparesOld(rows.arrived())) {
            matchOld();
        }
        for (WorkingBlock block : rows.arrived()) {
            BitSet stored = block.rowsWith(Flag.MATCHED);
            stored.andNot(block.flagged(Flag.UNKNOWN));
            block.flagged(Flag.FOUND).or(stored);
            block.flagged(Flag.FOUND).andNot(block.flagged(Flag.KNOWN));
            stored.or(block.isCatchUp() ? new BitSet() : block.rowsWith(Flag.KNOWN));
            passed.readAgain(block, stored);
        }
        clearMatches();
        if (WorkingBlock.count(rows.arrived(), AppendDeduplicator::catchUp) > 0) {
            if (!keyed) {
                dropCopiesOfArriving();
            }
            matchCatchUp();
            matchBehind();
        }
        for (WorkingBlock block : rows.arrived()) {
            BitSet behind = block.rowsWith(Flag.BEHIND);
            behind.and(block.flagged(Flag.SAME));
            passed.readAgain(block, behind);
        }
    }

    /** Matches the source's old rows. Those that their fingerprints tell are a test of the comparison. */
    private void matchOld() {
        rows.index(block -> block.stored ? block.live(SpoolBlock.Kind.ROW) : block.rowsWith(Flag.OLD), spec())
                .forEachPartition(entries -> {
                    RowMatcher matcher = new RowMatcher(entries, RowEntry::isStored);
                    matcher.matchEqual(entry -> entry.is(Flag.KNOWN));
                    matcher.matchEqual(entry -> !entry.isStored() && !entry.is(Flag.KNOWN) && !entry.is(Flag.UNKNOWN));
                    matcher.matchEqual(entry -> entry.is(Flag.UNKNOWN));
                    matcher.matchVersions(
                            entry -> !entry.isStored() && !entry.is(Flag.UNKNOWN), this::areVersions, rows.carried());
                });
        if (!force
                && rows.arrived().stream()
                        .anyMatch(block -> block.flagged(Flag.SUSPECT).intersects(block.flagged(Flag.MATCHED)))) {
            throw new RunStoppedException(
                    "a record at the stored cursor gives a row that is stored already, but is written"
                            + " otherwise than then, so nothing tells whether it is new; name the columns that identify a row in"
                            + " write.key, or build with --force to append it");
        }
        boolean disproved = rows.arrived().stream()
                .filter(block -> !block.isCatchUp())
                .anyMatch(block -> {
                    BitSet missed = block.rowsWith(Flag.KNOWN);
                    missed.andNot(block.flagged(Flag.MATCHED));
                    return !missed.isEmpty() || block.flagged(Flag.UNKNOWN).intersects(block.flagged(Flag.MATCHED));
                });
        Function<WorkingBlock, BitSet> open = block -> {
            BitSet places = undecided(block);
            places.andNot(block.flagged(Flag.BEHIND));
            return places;
        };
        if (disproved && !keyed && WorkingBlock.count(rows.arrived(), open) > 0) {
            throw new RunStoppedException("many rows have the stored cursor, and their stored values do not tell which"
                    + " of them were appended already; name the columns that identify a row in write.key");
        }
        refuseDoubt(open, block -> block.stored);
    }

    /**
     * Stops if one of those rows has no match, yet differs from a free earlier one only in doubtful columns. If those are
     * shown to stay the same, the doubt is about a null alone, which may stand for a value that failed then.
     */
    private void refuseDoubt(Function<WorkingBlock, BitSet> open, Predicate<WorkingBlock> earlier) {
        Function<WorkingBlock, BitSet> unmatched = block -> {
            BitSet places = earlier.test(block) ? block.rowsWithout(Flag.EXPENDABLE, Flag.BEHIND) : open.apply(block);
            places.andNot(block.flagged(Flag.MATCHED));
            return places;
        };
        if (force || columns.doubtful().isEmpty()) {
            return;
        }
        calibrated |= WorkingBlock.count(rows.arrived(), block -> block.rowsWith(Flag.SAME)) > 0;
        rows.index(unmatched, RowIndex.Spec.ofValues(columns.firm(), new LooseColumns(columns.doubtful(), Map.of())))
                .forEachPartition(entries -> new RowMatcher(entries, entry -> earlier.test(entry.block()))
                        .matchVersions(entry -> !earlier.test(entry.block()), this::refuseIfAlike, rows.carried()));
    }

    private boolean refuseIfAlike(RowEntry old, RowEntry row) {
        if (calibrated
                && IntStream.range(0, row.loose().size())
                        .anyMatch(i -> old.loose().get(i).digest() != 0
                                && old.loose().get(i).digest()
                                        != row.loose().get(i).digest())) {
            return false;
        }
        throw new RunStoppedException("a row differs from an earlier one only in " + Column.names(columns.doubtful())
                + ", which one record may fill differently in two runs, so nothing tells whether it is new; name the"
                + " columns that identify a row in write.key, or build with --force to append such rows");
    }

    private boolean areVersions(RowEntry old, RowEntry row) {
        return keyed
                || RowMatcher.differOnlyByFailures(
                        old,
                        row,
                        cell -> !columns.idle().contains(rows.loose().columns().get(cell)));
    }

    private RowIndex.Spec spec() {
        return RowIndex.Spec.ofValues(columns.identity(rows.loose()), keyed ? LooseColumns.NONE : rows.loose());
    }

    private void match(Function<WorkingBlock, BitSet> places, RowIndex.Spec spec, Predicate<RowEntry> isNew) {
        rows.index(places, spec).forEachPartition(entries -> {
            RowMatcher matcher = new RowMatcher(entries, entry -> !entry.block().isCatchUp());
            matcher.matchEqual(isNew);
            matcher.matchVersions(isNew, this::areVersions, rows.carried());
        });
    }

    private void clearMatches() {
        for (WorkingBlock block : rows.all()) {
            block.flagged(Flag.MATCHED).clear();
            block.flagged(Flag.SAME).clear();
        }
    }

    /** Drops the quarantined rows that the source has just given again, which their fingerprints tell despite any stamp. */
    private void dropCopiesOfArriving() {
        match(
                block -> block.rowsWithout(Flag.BEHIND),
                RowIndex.Spec.ofKey(List.of(CursorWindow.FINGERPRINT), null),
                entry -> entry.block().isCatchUp());
        rows.arrived().stream()
                .filter(WorkingBlock::isCatchUp)
                .forEach(block -> passed.readAgain(block, block.rowsWith(Flag.SAME)));
        clearMatches();
    }

    /** A row that mends a stored one stays matched with it. Any other that has a match, or is known, is there already. */
    private void matchCatchUp() {
        match(
                block -> block.rowsWithout(Flag.EXPENDABLE, Flag.BEHIND),
                request.replaysByKey()
                        ? rows.versions(columns.identity(rows.loose()), true)
                        : RowIndex.Spec.ofValues(columns.identity(rows.loose()), rows.loose()),
                entry -> entry.block().isCatchUp());
        boolean mends = request.mendsRows();
        if (mends && !keyed) {
            matchByStoredValues();
        }

        refuseDoubt(block -> block.rowsWithout(Flag.KNOWN), block -> !block.isCatchUp());
        for (WorkingBlock block : rows.all()) {
            BitSet same = block.rowsWith(mends ? Flag.SAME : Flag.MATCHED);
            if (block.isCatchUp()) {
                BitSet known = block.rowsWith(Flag.KNOWN);
                known.andNot(block.flagged(Flag.MATCHED));
                same.or(known);
                passed.readAgain(block, same);
            }
            block.flagged(Flag.MATCHED)
                    .andNot(block.stored || block.isCatchUp() ? same : block.live(SpoolBlock.Kind.ROW));
            block.flagged(Flag.SAME).clear();
        }
    }

    /**
     * Finds the first attempts of the replayed rows that are left. The manifest may have gained or renamed columns since,
     * so the nulls of a stored row do not count.
     */
    private void matchByStoredValues() {
        List<Column> current = rows.compared().stream()
                .filter(column ->
                        !request.isRetired(column.name()) && !columns.idle().contains(column))
                .toList();
        LooseColumns nullable = new LooseColumns(
                current.stream()
                        .filter(column -> rows.stored().stream().anyMatch(block -> block.hasNulls(column)))
                        .toList(),
                Map.of());
        Function<WorkingBlock, BitSet> left = block -> {
            BitSet places = block.rowsWithout(Flag.EXPENDABLE, Flag.MATCHED);
            if (!block.stored) {
                places.and(block.having(MENDED));
            }
            return places;
        };
        if (!nullable.columns().isEmpty() && !nullable.firm(current).isEmpty()) {
            rows.index(left, RowIndex.Spec.ofValues(nullable.firm(current), nullable))
                    .forEachPartition(entries -> new RowMatcher(entries, RowEntry::isStored)
                            .matchVersions(entry -> !entry.isStored(), AppendDeduplicator::onlyFills, rows.carried()));
        }
    }

    private static boolean onlyFills(RowEntry old, RowEntry row) {
        return IntStream.range(0, row.loose().size())
                .allMatch(i -> old.loose().get(i).digest() == 0
                        || old.loose().get(i).digest() == row.loose().get(i).digest());
    }

    /** A row behind the cursor is not late if it is being stored from the quarantine. */
    private void matchBehind() {
        rows.index(block -> block.isCatchUp() ? catchUp(block) : block.rowsWith(Flag.BEHIND), spec())
                .forEachPartition(entries -> new RowMatcher(
                                entries, entry -> entry.block().isCatchUp())
                        .matchEqual(entry -> entry.is(Flag.BEHIND)));
    }
}
