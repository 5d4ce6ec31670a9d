package io.graflo.build.write;

import io.graflo.build.spool.RowGroups;
import io.graflo.build.spool.SpoolBlock;
import io.graflo.build.spool.SpooledCells;
import io.graflo.spi.Column;
import io.graflo.spi.table.TableData;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** A block of stored or arriving rows, with what a {@link Reconciliation} has found out about each of its places. */
final class WorkingBlock {
    enum Flag {
        /** An arriving place that has no effect. */
        DROPPED,
        /** A dropped row of which the run has a later version. That one may still keep its values. */
        SUPERSEDED,
        /** An arriving row whose cursor is not above the stored maximum. */
        OLD,
        /** An arriving row whose cursor is below the lookback too. */
        BEHIND,
        /** An arriving row whose fingerprint is among those of the stored rows. */
        KNOWN,
        /** An arriving row whose fingerprint would be among them if it were stored, and is not. */
        UNKNOWN,
        /** An unknown row at a cursor where a stored one has not come again, so that it may be that one in another form. */
        SUSPECT,
        /** An arriving row that a comparison, and not its fingerprint, has shown to be stored. */
        FOUND,
        /** The first place of a replayed record that may be older than what it would change. */
        UNORDERED,
        /** A stored row that goes unless an arriving one takes its place. */
        EXPENDABLE,
        /** A stored row whose place an arriving one takes, or that arriving one. */
        MATCHED,
        /** A matched row that has the values of its match. */
        SAME
    }

    /** Its position among the blocks, of which the stored ones come first. */
    final int index;

    final boolean stored;

    /** Whether its rows are of a version that has not been loaded yet, so that no stored cursor applies to them. */
    final boolean newVersion;

    private final Map<Flag, BitSet> flags = new EnumMap<>(Flag.class);
    private SpoolBlock block;

    WorkingBlock(SpoolBlock block, int index, boolean stored, boolean newVersion) {
        this.block = block;
        this.index = index;
        this.stored = stored;
        this.newVersion = newVersion;
        for (Flag flag : Flag.values()) {
            flags.put(flag, new BitSet(0));
        }
    }

    SpoolBlock block() {
        return block;
    }

    boolean isCatchUp() {
        return block.provenance().catchUp();
    }

    /** Whether its rows count however low their cursor is. */
    boolean ignoresCursor() {
        return newVersion || isCatchUp();
    }

    void replace(String column, Map<Integer, byte[]> cells) {
        block = block.replacing(column, cells);
    }

    /** The places with that flag, which the caller may change. */
    BitSet flagged(Flag flag) {
        return Objects.requireNonNull(flags.get(flag));
    }

    /** Unlike {@link #flagged}, this and {@link #set} are for any thread. */
    synchronized boolean has(Flag flag, int place) {
        return flagged(flag).get(place);
    }

    synchronized void set(Flag flag, int place, boolean value) {
        flagged(flag).set(place, value);
    }

    /** A new set of the places of those kinds that are not dropped. */
    BitSet live(SpoolBlock.Kind... kinds) {
        BitSet places = new BitSet();
        for (SpoolBlock.Kind kind : kinds) {
            places.or(block.places(kind));
        }
        places.andNot(flagged(Flag.DROPPED));
        return places;
    }

    /** A new set of the rows that are not dropped, and have the flag. */
    BitSet rowsWith(Flag flag) {
        BitSet rows = live(SpoolBlock.Kind.ROW);
        rows.and(flagged(flag));
        return rows;
    }

    /** A new set of the rows that are not dropped, and have none of the flags. */
    BitSet rowsWithout(Flag... absent) {
        BitSet rows = live(SpoolBlock.Kind.ROW);
        for (Flag flag : absent) {
            rows.andNot(flagged(flag));
        }
        return rows;
    }

    /** A new set of the stored rows that go, and whose place no arriving one takes. */
    BitSet deleted() {
        BitSet rows = rowsWith(Flag.EXPENDABLE);
        rows.andNot(flagged(Flag.MATCHED));
        return rows;
    }

    /** Whether any of its places has a value in that column. */
    /** The places that have a value in that column. */
    BitSet having(Column column) {
        SpooledCells cells = block.cells(column.name(), column.type());
        BitSet places = new BitSet();
        for (int place = 0; place < block.size(); place++) {
            places.set(place, cells.next());
        }
        return places;
    }

    boolean hasNulls(Column column) {
        BitSet rows = live(SpoolBlock.Kind.ROW);
        rows.andNot(having(column));
        return !rows.isEmpty();
    }

    boolean hasValues(Column column) {
        SpooledCells cells = block.cells(column.name(), column.type());
        for (int place = 0; place < block.size(); place++) {
            if (cells.next()) {
                return true;
            }
        }
        return false;
    }

    /** Gives the cursor of each of those rows that has one. */
    void forEachCursor(Column cursor, BitSet rows, BiConsumer<Integer, CursorValue> action) {
        SpooledCells cells = block.cells(cursor.name(), cursor.type());
        for (int place = 0, end = rows.length(); place < end; place++) {
            Object value = cells.next() && rows.get(place) ? cells.valueIfItFits() : null;
            if (value != null) {
                action.accept(place, CursorValue.of(value));
            }
        }
    }

    static List<SpoolBlock.Selection> select(List<WorkingBlock> blocks, Function<WorkingBlock, BitSet> places) {
        return blocks.stream()
                .map(each -> new SpoolBlock.Selection(each.block, places.apply(each)))
                .toList();
    }

    static TableData rows(List<WorkingBlock> blocks, Function<WorkingBlock, BitSet> places, List<Column> columns) {
        return RowGroups.rows(select(blocks, places), columns);
    }

    /** The keys of those marks, but for any that their columns cannot hold, and so no stored row has. */
    static TableData marks(List<WorkingBlock> blocks, List<Column> key, SpoolBlock.Kind... kinds) {
        return RowGroups.marks(
                select(blocks, block -> {
                    BitSet marks = block.live(kinds);
                    for (Column column : key) {
                        SpooledCells cells = block.block.cells(SpoolBlock.markColumn(column.name()), column.type());
                        for (int place = 0; place < marks.length(); place++) {
                            if (cells.next() && cells.valueIfItFits() == null) {
                                marks.clear(place);
                            }
                        }
                    }
                    return marks;
                }),
                key);
    }

    static long count(List<WorkingBlock> blocks, Function<WorkingBlock, BitSet> places) {
        return blocks.stream().map(places).mapToLong(BitSet::cardinality).sum();
    }
}
