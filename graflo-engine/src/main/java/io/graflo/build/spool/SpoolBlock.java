package io.graflo.build.spool;

import io.graflo.spi.ByteBuilder;
import io.graflo.spi.DataType;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.file.SpillFile.Extent;
import java.io.Serial;
import java.io.Serializable;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Consecutive rows in a spool, with marks between them. It does not change, but for learning where it starts. */
public final class SpoolBlock {
    /** The hidden column that holds a mark's cursor, as text. */
    public static final String CURSOR = "\0\0cursor";

    /** The hidden column with a number by which a row is known when it is read again. */
    public static final String FINGERPRINT = "\0\0fingerprint";

    /** The hidden column that lists the fields of a row that are null because their value failed. */
    public static final String FAILED = "\0\0failed";

    /** The hidden column that lists the fields which were stored as null when the row was first tried. */
    public static final String MENDED = "\0\0mended";

    /** The hidden column with the JSON of a quarantined row. */
    public static final String LINE = "\0\0line";

    /** The hidden column that holds, at a record's first place, what the error file would say of the record. */
    public static final String RECORD = "\0\0record";

    private final SpillFile spool;
    private final Layout layout;
    private final long offset;
    private final Map<String, Extent> rewritten;
    private long recordsBefore;
    private long linesBefore;

    /** What a place holds. All but a row are marks, which have a key, and no say in the types of columns. */
    public enum Kind {
        ROW,
        /** A record with that parent key arrived. Its rows follow. */
        PARENT,
        /** The record with that parent key was deleted. */
        PARENT_DELETION,
        /** The row with that key was deleted. */
        DELETION,
        /** A row that goes to the quarantine. */
        QUARANTINED
    }

    /**
     * Where a block's rows come from.
     *
     * @param version the one that the source gave their records
     * @param catchUp whether they are an earlier run's, from the quarantine or an error file
     */
    public record Provenance(@Nullable Long version, boolean catchUp) implements Serializable {
        /** Nothing special. */
        public static final Provenance PLAIN = new Provenance(null, false);
    }

    /** All of a block but its bytes. */
    @SuppressWarnings("ArrayRecordComponent") // Layouts are never compared.
    record Layout(
            List<String> names, int[] ends, int size, Map<Kind, BitSet> marks, BitSet dropped, Provenance provenance)
            implements Serializable {}

    SpoolBlock(SpillFile spool, long offset, Layout layout) {
        this(spool, offset, layout, Map.of());
    }

    private SpoolBlock(SpillFile spool, long offset, Layout layout, Map<String, Extent> rewritten) {
        this.spool = spool;
        this.offset = offset;
        this.layout = layout;
        this.rewritten = rewritten;
    }

    /** The name under which marks hold their value for that column. */
    public static String markColumn(String column) {
        return "\0" + column;
    }

    /** How many places it has, the dropped ones included. */
    public int size() {
        return layout.size();
    }

    /** Where its rows come from. */
    public Provenance provenance() {
        return layout.provenance();
    }

    /** What that place holds. */
    public Kind kind(int place) {
        for (Map.Entry<Kind, BitSet> marks : layout.marks().entrySet()) {
            if (marks.getValue().get(place)) {
                return marks.getKey();
            }
        }
        return Kind.ROW;
    }

    /** A new set of the places of that kind, without those whose record was taken back. */
    public BitSet places(Kind kind) {
        BitSet places = new BitSet();
        if (kind == Kind.ROW) {
            places.set(0, size());
            layout.marks().values().forEach(places::andNot);
        } else if (layout.marks().get(kind) != null) {
            places.or(layout.marks().get(kind));
        }
        places.andNot(layout.dropped());
        return places;
    }

    /** Whether any place has a value in that column. */
    public boolean has(String column) {
        return layout.names().contains(column);
    }

    /** Says how many records and lines precede those that {@link #RECORD} counts from. */
    public void startsAt(long records, long lines) {
        recordsBefore = records;
        linesBefore = lines;
    }

    /** See {@link #startsAt}. */
    public long recordsBefore() {
        return recordsBefore;
    }

    /** See {@link #startsAt}. */
    public long linesBefore() {
        return linesBefore;
    }

    /** Reads one column at every place. */
    public SpooledCells cells(String column, DataType type) {
        return new SpooledCells(List.of(new Selection(this, null)), column, type);
    }

    /** This block with other cells, as {@link SpooledCells#raw} gives them, at some places of a column. */
    public SpoolBlock replacing(String column, Map<Integer, byte[]> replacements) {
        SpooledCells cells = cells(column, DataType.TEXT);
        ByteBuilder out = new ByteBuilder(256);
        for (int place = 0; place < size(); place++) {
            cells.next();
            byte[] raw = Objects.requireNonNullElseGet(replacements.get(place), cells::raw);
            out.put(raw, 0, raw.length);
        }
        Map<String, Extent> extents = new HashMap<>(rewritten);
        extents.put(column, spool.append(out));
        SpoolBlock block = new SpoolBlock(spool, offset, layout, extents);
        block.startsAt(recordsBefore, linesBefore);
        return block;
    }

    /** How many bytes it has. */
    public int bytes() {
        int[] ends = layout.ends();
        return ends.length == 0 ? 0 : ends[ends.length - 1];
    }

    /** Loads a column's values. They end early if the last rows have none. */
    void load(String column, ByteBuilder into) {
        Extent extent = rewritten.get(column);
        if (extent == null) {
            int index = layout.names().indexOf(column);
            int start = index <= 0 ? 0 : layout.ends()[index - 1];
            extent = new Extent(offset + start, index < 0 ? 0 : layout.ends()[index] - start);
        }
        spool.read(extent, into);
    }

    /** A block with its bytes, on its way to the spool of another JVM. */
    public static final class Packed implements Serializable {
        @Serial
        private static final long serialVersionUID = 1L;

        private final byte[] bytes;
        private final Layout layout;
        private final long recordsBefore;
        private final long linesBefore;

        /** Reads the block from its spool. */
        public Packed(SpoolBlock block) {
            bytes = block.spool.read(new Extent(block.offset, block.bytes()));
            layout = block.layout;
            recordsBefore = block.recordsBefore;
            linesBefore = block.linesBefore;
        }

        /** Adds it to that spool. */
        public SpoolBlock unpack(SpillFile spool) {

            SpoolBlock block =
                    new SpoolBlock(spool, spool.append(bytes, bytes.length).offset(), layout);
            block.startsAt(recordsBefore, linesBefore);
            return block;
        }
    }

    /** Some places of a block, or all for null. */
    public record Selection(SpoolBlock block, @Nullable BitSet places) {
        int size() {
            return places == null ? block.size() : places.cardinality();
        }
    }
}
