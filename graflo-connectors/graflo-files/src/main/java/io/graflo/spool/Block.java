package io.graflo.spool;

import io.graflo.table.Bytes;
import io.graflo.table.DataType;
import java.io.Serial;
import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive rows in a spool. Some may be marks, each of which says that a record with that parent key arrived, and
 * stands before the rows plucked from it.
 */
public final class Block {
    private final Spool spool;
    private final long offset;
    private final int[] ends;
    private final int size;
    private final BitSet marks;
    private final BitSet dropped;
    private final @Nullable Long version;
    private List<String> names;

    Block(
            Spool spool,
            long offset,
            List<String> names,
            int[] ends,
            int size,
            BitSet marks,
            BitSet dropped,
            @Nullable Long version) {
        this.spool = spool;
        this.offset = offset;
        this.names = names;
        this.ends = ends;
        this.size = size;
        this.marks = marks;
        this.dropped = dropped;
        this.version = version;
    }

    /** The name under which marks hold their value for that column, so that it has no say in the column's type. */
    public static String markColumn(String column) {
        return "\0" + column;
    }

    /** How many rows and marks it has, the dropped ones included. */
    public int size() {
        return size;
    }

    /** The version of the Singer records that it comes from, if they have one. */
    public @Nullable Long version() {
        return version;
    }

    /** Whether that place holds a mark. */
    public boolean isMark(int place) {
        return marks.get(place);
    }

    /** Whether that row or mark is not to be stored. */
    public boolean isDropped(int place) {
        return dropped.get(place);
    }

    /** Leaves a row or mark out of what is stored. */
    public void drop(int place) {
        dropped.set(place);
    }

    /** Leaves all of it out. */
    public void dropAll() {
        dropped.set(0, size);
    }

    /** Saves memory by using the other's list of columns, if that is the same. */
    public void shareNames(Block other) {
        if (names.equals(other.names)) {
            names = other.names;
        }
    }

    /** Reads one column at every place, the dropped ones included. */
    public SpooledCells cells(String column, DataType type) {
        return new SpooledCells(List.of(new Selection(this, new BitSet())), column, type);
    }

    Selection select(boolean ofMarks) {
        BitSet skipped = (BitSet) marks.clone();
        if (ofMarks) {
            skipped.flip(0, size);
        }
        skipped.or(dropped);
        return new Selection(this, skipped);
    }

    int bytes() {
        return ends.length == 0 ? 0 : ends[ends.length - 1];
    }

    /** Loads a column's values. They end early if the last rows have none. */
    void load(String column, Bytes into) {
        int index = names.indexOf(column);
        int start = index <= 0 ? 0 : ends[index - 1];
        spool.read(offset + start, index < 0 ? 0 : ends[index] - start, into);
    }

    /** Whether nothing of it is to be stored. */
    public boolean isEmpty() {
        return dropped.cardinality() == size;
    }

    /** A block with its bytes, on its way to the spool of another JVM. */
    public static final class Packed implements Serializable {
        @Serial
        private static final long serialVersionUID = 1L;

        private final byte[] bytes;
        private final String[] names;
        private final int[] ends;
        private final int size;
        private final BitSet marks;
        private final BitSet dropped;
        private final @Nullable Long version;

        /** Reads the block from its spool. */
        public Packed(Block block) {
            Bytes read = new Bytes(block.bytes());
            block.spool.read(block.offset, block.bytes(), read);
            bytes = Arrays.copyOf(read.array(), read.length());
            names = block.names.toArray(String[]::new);
            ends = block.ends;
            size = block.size;
            marks = block.marks;
            dropped = block.dropped;
            version = block.version;
        }

        /** Adds it to that spool. */
        public Block unpack(Spool spool) {
            Bytes whole = new Bytes(bytes.length);
            whole.put(bytes, 0, bytes.length);
            return new Block(spool, spool.add(whole), List.of(names), ends, size, marks, dropped, version);
        }
    }

    /** A block without some of its places. */
    record Selection(Block block, BitSet skipped) {}
}
