package io.graflo.read;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts a text file into blocks of whole records. */
final class BlockReader implements AutoCloseable {
    /** Where a format's records end. */
    interface Boundaries {
        /** The offset after the last whole record of a range that starts with a record, or -1. */
        int lastEnd(byte[] bytes, int from, int to);

        /** Whether the last cut was inside a JSON array. */
        default boolean inArray() {
            return false;
        }
    }

    private final TextFile file;
    private final ReadLimits limits;

    /** Holds what is read and not yet given out, from {@code start} to {@code end}. */
    private byte[] bytes = new byte[Block.START];

    private int start = Block.START;
    private int end = Block.START;
    private boolean exhausted;

    /** How many bytes of the file's text precede {@code end}. */
    private long loaded;

    private FilePart part = FilePart.WHOLE;

    BlockReader(TextFile file, ReadLimits limits) {
        this.file = file;
        this.limits = limits;
    }

    /** At least that many of the next bytes, unless the file ends, without giving them out. They end anywhere. */
    Block peek(int size) {
        load(size);
        return new Block(bytes, end, exhausted, file.charset());
    }

    /** Passes over the peeked bytes before that offset. */
    void skipTo(int offset) {
        start = offset;
    }

    @Nullable
    Block next(Boundaries boundaries) {
        if (position() >= part.end()) {
            return null;
        }
        // Two more bytes than the longest record leave room for its line break.
        long most = limits.maxRecordBytes() + 2L;
        for (long size = Math.min(limits.chunkBytes(), most); ; size = Math.min(2 * size, most)) {
            load((int) size);
            if (start == end) {
                return null;
            }
            boolean last = exhausted && end - start <= size;
            int cut = last ? end : boundaries.lastEnd(bytes, start, start + (int) size);
            if (cut > start) {
                start = cut;
                return new Block(bytes, cut, last, file.charset());
            }
            if (size == most) {
                throw new BadInputException(
                        1,
                        "a record is longer than " + limits.maxRecordBytes() + " bytes; look for a quote or bracket"
                                + " that is not closed, or raise --max-record-bytes");
            }
        }
    }

    /** Moves the rest to a new array, since a block may own the old one, and reads one byte more than asked for. */
    private void load(int size) {
        int kept = end - start;
        byte[] fresh = new byte[Block.START + (exhausted ? kept : Math.max(kept, size + 1))];
        System.arraycopy(bytes, start, fresh, Block.START, kept);
        bytes = fresh;
        start = Block.START;
        end = start + kept;
        if (!exhausted) {
            end = file.fill(bytes, end);
            exhausted = end < bytes.length;
            loaded += end - start - kept;
        }
    }

    private long position() {
        return loaded - (end - start);
    }

    /** Cuts all blocks, since only that tells a line break inside quotes from one that ends a record. */
    List<FilePart> parts(Boundaries boundaries, long size) {
        List<FilePart> parts = new ArrayList<>();
        FilePart rest = FilePart.WHOLE;
        long lines = 0;
        try {
            for (Block block; file.seeks() && (block = next(boundaries)) != null && !block.last; ) {
                lines += block.breaks(Block.START, block.end);
                if (position() - rest.start() >= size) {
                    parts.add(rest.endingAt(position()));
                    rest = new FilePart(position(), Long.MAX_VALUE, lines, boundaries.inArray());
                }
            }
        } catch (BadInputException metAgainInTheLastPart) {
            // Whoever reads that part reports it, after the records before it.
        }
        parts.add(rest);
        return parts;
    }

    void confine(FilePart only) {
        part = only;
        if (only.start() > loaded) {
            file.skip(only.start() - loaded);
            loaded = only.start();
        }
        start = (int) Math.max(start, end - (loaded - only.start()));
    }

    long linesSkipped() {
        return part.lines();
    }

    double progress() {
        return file.progress();
    }

    @Override
    public void close() {
        file.close();
    }
}
