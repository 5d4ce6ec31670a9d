package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.write.WorkingBlock.Flag;
import io.graflo.spi.Column;
import io.graflo.spi.RunStoppedException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Drops the rows that an earlier run has appended: those that the source gives again, and those from the quarantine or
 * an error file. A row that the {@link CursorWindow} cannot tell is compared with the stored rows.
 */
final class AppendDeduplicator {
    /** Each costs a pass over the rows, so among more computed columns a single stamp is not looked for. */
    private static final int MAX_SUSPECTS = 8;

    private final RowComparison rows;
    private final PassedOver passed;
    private final List<List<Column>> identities = new ArrayList<>();

    /**
     * Rows are the same if their key and cursor are, or without a key all their values. Failing that, columns that
     * functions write may hold a stamp, and are left out: one of them if that will do, and else all.
     */
    AppendDeduplicator(RowComparison rows, PassedOver passed, List<Column> key, Collection<String> computed) {
        this.rows = rows;
        this.passed = passed;
        Column cursor = rows.cursor();
        if (!key.isEmpty()) {
            identities.add(Stream.concat(key.stream(), Stream.ofNullable(cursor))
                    .distinct()
                    .toList());
            return;
        }
        List<Column> whole = rows.loose().firm(rows.compared()).stream()
                .filter(column -> rows.previous().rows() == 0
                        || Column.find(rows.previous().columns(), column.name()) != null)
                .filter(column ->
                        rows.arrived().stream().anyMatch(block -> block.block().has(column.name())))
                .toList();
        identities.add(whole);
        // A changed definition fills columns that were empty, and leaves others empty.
        List<Column> stored = whole.stream()
                .filter(column -> rows.stored().isEmpty()
                        || column.equals(cursor)
                        || Stream.of(rows.stored(), rows.arrived())
                                .allMatch(blocks -> blocks.stream().anyMatch(block -> block.hasValues(column))))
                .toList();
        List<Column> unstamped = stored.stream()
                .filter(column -> column.equals(cursor) || computed.stream().noneMatch(column.name()::equalsIgnoreCase))
                .toList();
        if (!stored.equals(whole)) {
            identities.add(stored);
        }
        int suspects = stored.size() - unstamped.size();
        for (int i = stored.size() - 1; i >= 0 && suspects > 1 && suspects <= MAX_SUSPECTS; i--) {
            List<Column> others = new ArrayList<>(stored);
            if (!unstamped.contains(others.remove(i))) {
                identities.add(others);
            }
        }
        if (suspects > 0) {
            identities.add(unstamped);
        }
    }

    /** Whether the stored rows are needed. */
    static boolean comparesRows(List<WorkingBlock> arrived) {
        return WorkingBlock.count(arrived, AppendDeduplicator::undecided) > 0
                || WorkingBlock.count(arrived, AppendDeduplicator::catchUp) > 0;
    }

    /** Whether some row is to take the place of one that was stored with null for a failed value. */
    static boolean mendsRows(List<WorkingBlock> arrived) {
        return arrived.stream().anyMatch(block -> block.block().has(SpoolBlock.MENDED));
    }

    private static BitSet undecided(WorkingBlock block) {
        BitSet rows = block.rowsWithout(Flag.KNOWN, Flag.UNKNOWN);
        rows.and(block.flagged(Flag.OLD));
        return rows;
    }

    private static BitSet catchUp(WorkingBlock block) {
        return block.isCatchUp() ? block.live(SpoolBlock.Kind.ROW) : new BitSet();
    }

    /** Decides, by a key if there is one. */
    void run(boolean keyed) {
        List<Column> identity = comparesRows(rows.arrived()) ? calibrate(keyed) : identities.get(0);
        for (WorkingBlock block : rows.arrived()) {
            BitSet stored = block.rowsWith(Flag.MATCHED);
            stored.andNot(block.flagged(Flag.UNKNOWN));
            block.flagged(Flag.FOUND).or(stored);
            block.flagged(Flag.FOUND).andNot(block.flagged(Flag.KNOWN));
            stored.or(block.isCatchUp() ? new BitSet() : block.rowsWith(Flag.KNOWN));
            block.flagged(Flag.DROPPED).or(stored);
            passed.readAgain += stored.cardinality();
        }
        clearMatches();
        if (WorkingBlock.count(rows.arrived(), AppendDeduplicator::catchUp) > 0) {
            if (!keyed) {
                dropCopiesOfArriving();
            }
            matchCatchUp(identity, keyed);
        }
        dropBehind(identity, keyed);
    }

    /** Finds the identity under which the stored rows agree with the fingerprints, and matches the old rows by it. */
    private List<Column> calibrate(boolean keyed) {
        int first = IntStream.range(0, identities.size())
                .filter(i -> findsKnownCatchUp(identities.get(i), keyed))
                .findFirst()
                .orElse(0);
        for (List<Column> identity : identities.subList(first, identities.size())) {
            if (agrees(identity, keyed)) {
                return identity;
            }
        }
        boolean matters = rows.arrived().stream().anyMatch(block -> {
            BitSet open = undecided(block);
            open.andNot(block.flagged(Flag.BEHIND));
            return !open.isEmpty();
        });
        if (matters && !keyed) {
            throw new RunStoppedException("many rows have the stored cursor, and their stored values do not tell which"
                    + " of them were appended already; name the columns that identify a row in write.key");
        }
        return loosest();
    }

    private List<Column> loosest() {
        return identities.get(identities.size() - 1);
    }

    /** Whether each row that is tried again, and whose fingerprint is stored, has its match under that identity. */
    private boolean findsKnownCatchUp(List<Column> identity, boolean keyed) {
        Function<WorkingBlock, BitSet> known = block -> block.isCatchUp() ? block.rowsWith(Flag.KNOWN) : new BitSet();
        if (keyed || WorkingBlock.count(rows.arrived(), known) == 0) {
            return true;
        }
        clearMatches();
        rows.index(block -> block.stored ? block.live(SpoolBlock.Kind.ROW) : known.apply(block), spec(identity, false))
                .forEachPartition(
                        entries -> match(entries, entry -> entry.block().isCatchUp(), false));
        return WorkingBlock.count(rows.arrived(), block -> block.rowsWith(Flag.MATCHED))
                == WorkingBlock.count(rows.arrived(), known);
    }

    private void match(RowIndex.Partition entries, Predicate<RowEntry> isNew, boolean keyed) {
        RowMatcher matcher = new RowMatcher(entries, entry -> !entry.block().isCatchUp());
        matcher.matchEqual(isNew);
        matcher.matchVersions(isNew, keyed, rows.carried());
    }

    private boolean agrees(List<Column> identity, boolean keyed) {
        clearMatches();
        Predicate<RowEntry> undecided = entry -> !entry.isStored() && !entry.is(Flag.KNOWN) && !entry.is(Flag.UNKNOWN);
        rows.index(
                        block -> block.stored ? block.live(SpoolBlock.Kind.ROW) : block.rowsWith(Flag.OLD),
                        spec(identity, keyed))
                .forEachPartition(entries -> {
                    RowMatcher matcher = new RowMatcher(entries, RowEntry::isStored);
                    matcher.matchEqual(entry -> entry.is(Flag.KNOWN));
                    matcher.matchEqual(undecided);
                    matcher.matchEqual(entry -> entry.is(Flag.UNKNOWN));
                    matcher.matchVersions(entry -> !entry.isStored() && !entry.is(Flag.UNKNOWN), false, rows.carried());
                });
        return rows.arrived().stream().filter(block -> !block.isCatchUp()).allMatch(block -> {
            BitSet missed = block.rowsWith(Flag.KNOWN);
            missed.andNot(block.flagged(Flag.MATCHED));
            return missed.isEmpty() && !block.flagged(Flag.UNKNOWN).intersects(block.flagged(Flag.MATCHED));
        });
    }

    private RowIndex.Spec spec(List<Column> identity, boolean keyed) {
        return new RowIndex.Spec(identity, true, List.of(), keyed ? LooseColumns.NONE : rows.loose(), null);
    }

    private void clearMatches() {
        for (WorkingBlock block : rows.all()) {
            block.flagged(Flag.MATCHED).clear();
            block.flagged(Flag.SAME).clear();
        }
    }

    /** Drops the quarantined rows that the source has just given again, which their fingerprints tell despite any stamp. */
    private void dropCopiesOfArriving() {
        rows.index(
                        block -> block.rowsWithout(Flag.BEHIND),
                        RowIndex.Spec.ofKey(List.of(CursorWindow.FINGERPRINT), null))
                .forEachPartition(
                        entries -> match(entries, entry -> entry.block().isCatchUp(), false));
        for (WorkingBlock block : rows.arrived()) {
            BitSet copies = block.isCatchUp() ? block.rowsWith(Flag.SAME) : new BitSet();
            block.flagged(Flag.DROPPED).or(copies);
            passed.readAgain += copies.cardinality();
        }
        clearMatches();
    }

    /** A row that mends a stored one stays matched with it. Any other that has a match is there already. */
    private void matchCatchUp(List<Column> identity, boolean keyed) {
        Predicate<RowEntry> isCatchUp = entry -> entry.block().isCatchUp();
        Function<WorkingBlock, BitSet> places =
                block -> block.stored ? block.rowsWithout(Flag.EXPENDABLE) : block.rowsWithout(Flag.BEHIND);
        rows.index(places, new RowIndex.Spec(identity, true, List.of(), rows.loose(), null))
                .forEachPartition(entries -> match(entries, isCatchUp, keyed));
        boolean mends = mendsRows(rows.arrived());
        if (mends && rows.cursor() != null && !identity.equals(loosest())) {
            // A row that mends was appended at its cursor, so if it has no match, that is because of a stamp.
            rows.index(block -> block.rowsWithout(Flag.EXPENDABLE, Flag.MATCHED), spec(loosest(), false))
                    .forEachPartition(entries -> match(
                            entries, entry -> entry.loose().stream().anyMatch(RowEntry.LooseCell::mended), false));
        }
        for (WorkingBlock block : rows.all()) {
            BitSet same = block.rowsWith(mends ? Flag.SAME : Flag.MATCHED);
            if (block.isCatchUp()) {
                block.flagged(Flag.DROPPED).or(same);
                passed.readAgain += same.cardinality();
            }
            block.flagged(Flag.MATCHED)
                    .andNot(block.stored || block.isCatchUp() ? same : block.live(SpoolBlock.Kind.ROW));
            block.flagged(Flag.SAME).clear();
        }
    }

    /** A row behind the cursor is not late if it is being stored from the quarantine. */
    private void dropBehind(List<Column> identity, boolean keyed) {
        if (WorkingBlock.count(rows.arrived(), AppendDeduplicator::catchUp) > 0) {
            rows.index(block -> block.isCatchUp() ? catchUp(block) : block.rowsWith(Flag.BEHIND), spec(identity, keyed))
                    .forEachPartition(entries -> new RowMatcher(
                                    entries, entry -> entry.block().isCatchUp())
                            .matchEqual(entry -> entry.is(Flag.BEHIND)));
        }
        for (WorkingBlock block : rows.arrived()) {
            BitSet behind = block.rowsWith(Flag.BEHIND);
            block.flagged(Flag.DROPPED).or(behind);
            int all = behind.cardinality();
            behind.and(block.flagged(Flag.SAME));
            passed.readAgain += behind.cardinality();
            passed.late += all - behind.cardinality();
        }
    }
}
