package io.graflo.ingest.lines;

import java.util.Arrays;

/** Hands out ranges of a few large arrays, so that millions of lines cost the garbage collector nothing. */
final class ByteArena {
    private static final int FIRST_PAGE = 1 << 10;

    /** The G1 collector never copies an array of half a region or more. This one fills regions of up to 4 MiB. */
    private static final int LARGEST_PAGE = 4 << 20;

    private static final int ARRAY_HEADER = 64;

    private byte[][] pages = new byte[4][];
    private int count;
    private int room;
    private int allocated;

    /** The address of that many new bytes. */
    long allocate(int length) {
        if (length > room) {
            addPage(length);
        }
        int offset = pages[count - 1].length - room;
        room -= length;
        return (long) (count - 1) << Integer.SIZE | offset;
    }

    private void addPage(int least) {
        // A page is at most a quarter of what there is, so that little of a small table is unused.
        int size = Math.max(FIRST_PAGE, Integer.highestOneBit(allocated / 4));
        room = Math.max(least, size - ARRAY_HEADER);
        if (count == pages.length) {
            pages = Arrays.copyOf(pages, 2 * count);
        }
        pages[count++] = new byte[room];
        allocated = (int) Math.min((long) allocated + room, 4L * LARGEST_PAGE);
    }

    byte[] page(long address) {
        return pages[(int) (address >>> Integer.SIZE)];
    }

    static int offset(long address) {
        return (int) address;
    }
}
