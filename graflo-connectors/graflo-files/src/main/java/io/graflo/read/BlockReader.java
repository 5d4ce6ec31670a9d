package io.graflo.read;

import io.graflo.json.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** Cuts a text file into blocks of whole records. */
final class BlockReader implements AutoCloseable {
    /** Where a format's records end. */
    interface Boundaries {
        /** The offset after the last whole record of a range that starts with a record, or -1. */
        int lastEnd(byte[] bytes, int from, int to);

        /** What else to try if a record does not end, as the end of a message. */
        default String remedy() {
            return "";
        }

        /** Whether the last cut was inside a JSON array. */
        default boolean inArray() {
            return false;
        }
    }

    /**
     * Blocks start this small and double. The JIT compiler then sees the ends of several before it compiles their loops,
     * which it would otherwise have to compile again.
     */
    private static final int FIRST_BYTES = 8 << 10;

    private final TextFile file;
    private final ReadLimits limits;

    /** The arrays of blocks that are done with. They are still in the cache, and need no clearing. */
    private final Queue<byte[]> spent = new ConcurrentLinkedQueue<>();

    /** Holds what is read and not yet given out, from {@code start} to {@code end}. */
    private byte[] bytes = new byte[Block.START + Words.PADDING];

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
        return new Block(bytes, end, exhausted);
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
        long usual = Math.min(limits.chunkBytes(), Math.max(FIRST_BYTES, position()));
        for (long size = Math.min(usual, most); ; size = Math.min(2 * size, most)) {
            load((int) size);
            if (start == end) {
                return null;
            }
            boolean last = exhausted && end - start <= size;
            int cut = last ? end : boundaries.lastEnd(bytes, start, start + (int) size);
            if (cut > start) {
                return give(cut, last);
            }
            if (size == most) {
                throw new BadInputException(
                        1,
                        "a record is longer than " + limits.maxRecordBytes() + " bytes; look for a quote or bracket"
                                + " that is not closed, or raise --max-record-bytes" + boundaries.remedy());
            }
        }
    }

    /** Gives the array to a block of the bytes before the cut, and moves the rest to another. */
    private Block give(int cut, boolean last) {
        Block block = new Block(bytes, cut, last);
        start = cut;
        moveToRoomFor(exhausted ? 0 : limits.chunkBytes() + 1);
        Arrays.fill(block.bytes, cut, cut + Words.PADDING, (byte) 0);
        return block;
    }

    /** The chunk of a block's records, which hands the block's array back in the end. */
    Chunk chunk(Block block, Chunk records) {
        return new Chunk() {
            @Override
            public Records open() {
                return records.open();
            }

            @Override
            public void release() {
                takeBack(block);
            }
        };
    }

    private void takeBack(Block block) {
        if (block.bytes.length == lengthFor(limits.chunkBytes() + 1)) {
            spent.add(block.bytes);
        }
    }

    /** Makes the bytes begin at a block's start, and reads until there is one more than asked for. */
    private void load(int size) {
        if (start != Block.START || (!exhausted && bytes.length < lengthFor(size + 1))) {
            moveToRoomFor(size + 1);
        }
        try {
            while (!exhausted && end <= start + size) {
                int read = file.read(bytes, end, start + size + 1 - end);
                exhausted = read < 0;
                end += Math.max(read, 0);
                loaded += Math.max(read, 0);
            }
        } catch (BadInputException e) {
            // A fault in the text comes right after the bytes that were read.
            throw e.line() == 0
                    ? e
                    : new BadInputException(1L + Block.breaks(bytes, start, end), String.valueOf(e.getMessage()));
        }
        if (exhausted && loaded < part.end() && part.end() != FilePart.WHOLE.end()) {
            throw new BadInputException(0, StoredBytes.SHRANK);
        }
    }

    private void moveToRoomFor(int size) {
        int kept = end - start;
        int length = lengthFor(Math.max(kept, size));
        byte[] other = length == lengthFor(limits.chunkBytes() + 1) ? spent.poll() : null;
        other = other == null ? new byte[length] : other;
        System.arraycopy(bytes, start, other, Block.START, kept);
        bytes = other;
        start = Block.START;
        end = start + kept;
    }

    private static int lengthFor(int size) {
        return Block.START + size + Words.PADDING;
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
                takeBack(block);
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

    int maxRecordBytes() {
        return limits.maxRecordBytes();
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
