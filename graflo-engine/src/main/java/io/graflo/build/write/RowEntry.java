package io.graflo.build.write;

import io.graflo.build.spool.SpoolBlock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row or a mark, as a {@link RowIndex} has it.
 *
 * @param identity the digest of the columns that tell which rows belong together
 * @param content the digest of the compared columns, but for the loose ones
 * @param loose its cells in the columns in which some row's value has failed
 */
record RowEntry(
        Digest identity, WorkingBlock block, int place, long content, String cursorText, List<LooseCell> loose) {
    /** Stands for any values in the same little room. */
    record Digest(long high, long low) {}

    /**
     * A cell of a column in which some row's value has failed.
     *
     * @param digest 0 for null
     * @param failed whether it is null because its value failed
     * @param mended whether it was stored as null when its row was first tried
     * @param raw the cell as a block holds it
     */
    @SuppressWarnings("ArrayRecordComponent") // Cells are compared by their digests.
    record LooseCell(long digest, boolean failed, boolean mended, byte[] raw) {}

    @Nullable
    CursorValue cursor() {
        return CursorValue.parse(cursorText);
    }

    SpoolBlock.Kind kind() {
        return block.block().kind(place);
    }

    boolean isStored() {
        return block.stored;
    }

    boolean is(WorkingBlock.Flag flag) {
        return block.has(flag, place);
    }

    void set(WorkingBlock.Flag flag) {
        block.set(flag, place, true);
    }

    boolean isAt(RowEntry other) {
        return block == other.block && place == other.place;
    }

    /** Whether it is the later version: it has the higher cursor, or else it arrived after the other. */
    boolean beats(RowEntry other) {
        int order = 0;
        if (!cursorText.equals(other.cursorText) && !(block.newVersion && other.isStored())) {
            CursorValue own = cursor();
            CursorValue others = other.cursor();
            order = own == null || others == null ? 0 : own.compareTo(others);
        }
        if (order == 0) {
            order = isStored() != other.isStored()
                    ? Boolean.compare(other.isStored(), isStored())
                    : block == other.block ? place - other.place : block.index - other.block.index;
        }
        return order > 0;
    }

    /** The digest of its identity and of all its compared values. */
    Digest whole() {
        long all = content;
        for (LooseCell cell : loose) {
            all = all * 0x9e3779b97f4a7c15L + cell.digest();
        }
        return new Digest(identity.high(), identity.low() ^ all);
    }
}
