package io.graflo.files.read;

import io.graflo.json.ByteWords;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.SplitRange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts a text file into blocks of whole records. */
final class InputBlockReader implements AutoCloseable {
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

    /** Blocks start this small and double, so that the threads also share a small file. */
    private static final int FIRST_BYTES = 8 << 10;

    private final TextFile file;
    private final ReadLimits limits;

    /** Holds what is read and not yet given out, from {@code start} to {@code end}. */
    private byte[] bytes = new byte[InputBlock.START + ByteWords.PADDING];

    private int start = InputBlock.START;
    private int end = InputBlock.START;
    private boolean exhausted;

    /** How many bytes of the file's text precede {@code end}. */
    private long loaded;

    private SplitRange part = SplitRange.WHOLE;

    InputBlockReader(TextFile file, ReadLimits limits) {
        this.file = file;
        this.limits = limits;
    }

    /** At least that many of the next bytes, unless the file ends, without giving them out. They end anywhere. */
    InputBlock peek(int size) {
        load(size);
        return new InputBlock(bytes, end, exhausted);
    }

    /** Passes over the peeked bytes before that offset. */
    void skipTo(int offset) {
        start = offset;
    }

    @Nullable
    InputBlock next(Boundaries boundaries) {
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
    private InputBlock give(int cut, boolean last) {
        InputBlock block = new InputBlock(bytes, cut, last);
        start = cut;
        moveToRoomFor(exhausted ? 0 : limits.chunkBytes() + 1);
        Arrays.fill(block.bytes, cut, cut + ByteWords.PADDING, (byte) 0);
        return block;
    }

    /** Makes the bytes begin at a block's start, and reads until there is one more than asked for. */
    private void load(int size) {
        if (start != InputBlock.START || (!exhausted && bytes.length < lengthFor(size + 1))) {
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
                    : new BadInputException(
                            1L + InputBlock.breaks(bytes, start, end), String.valueOf(e.getMessage()), e.advice());
        }
        if (exhausted && loaded < part.end() && part.end() != SplitRange.WHOLE.end()) {
            throw new BadInputException(0, StoredBytes.SHRANK);
        }
    }

    private void moveToRoomFor(int size) {
        int kept = end - start;
        byte[] other = new byte[lengthFor(Math.max(kept, size))];
        System.arraycopy(bytes, start, other, InputBlock.START, kept);
        bytes = other;
        start = InputBlock.START;
        end = start + kept;
    }

    private static int lengthFor(int size) {
        return InputBlock.START + size + ByteWords.PADDING;
    }

    private long position() {
        return loaded - (end - start);
    }

    /** Cuts all blocks, since only that tells a line break inside quotes from one that ends a record. */
    List<SplitRange> parts(Boundaries boundaries, long size) {
        List<SplitRange> parts = new ArrayList<>();
        SplitRange rest = SplitRange.WHOLE;
        long lines = 0;
        try {
            for (InputBlock block; file.seeks() && (block = next(boundaries)) != null && !block.last; ) {
                lines += block.breaks(InputBlock.START, block.end);

                if (position() - rest.start() >= size) {
                    parts.add(rest.endingAt(position()));
                    rest = new SplitRange(position(), Long.MAX_VALUE, lines, boundaries.inArray());
                }
            }
        } catch (BadInputException metAgainInTheLastPart) {
            // Whoever reads that part reports it, after the records before it.
        }
        parts.add(rest);
        return parts;
    }

    void confine(SplitRange only) {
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
