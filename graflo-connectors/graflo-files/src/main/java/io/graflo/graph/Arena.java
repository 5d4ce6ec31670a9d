package io.graflo.graph;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Hands out ranges of a few large arrays, so that millions of lines cost the garbage collector nothing. */
final class Arena {
    private static final int FIRST_PAGE = 1 << 10;

    /** The G1 collector never copies an array of half a region or more. This one fills regions of up to 4 MiB. */
    private static final int LARGEST_PAGE = 4 << 20;

    private static final int ARRAY_HEADER = 64;

    private final List<ByteBuffer> pages = new ArrayList<>();
    private int room;
    private int allocated;

    /** The address of that many new bytes. */
    long allocate(int length) {
        if (length > room) {
            // A page is at most a quarter of what there is, so that little of a small table is unused.
            int size = Math.max(FIRST_PAGE, Integer.highestOneBit(allocated / 4));
            room = Math.max(length, size - ARRAY_HEADER);
            pages.add(ByteBuffer.allocate(room));
            allocated = (int) Math.min((long) allocated + room, 4L * LARGEST_PAGE);
        }
        int page = pages.size() - 1;
        int offset = pages.get(page).capacity() - room;
        room -= length;
        return (long) page << Integer.SIZE | offset;
    }

    ByteBuffer page(long address) {
        return pages.get((int) (address >>> Integer.SIZE));
    }

    static int offset(long address) {
        return (int) address;
    }
}
