package io.graflo.graph;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Hands out ranges of a few large arrays, so that millions of lines cost the garbage collector nothing. */
final class Arena {
    private static final int FIRST_PAGE = 1 << 10;

    /** Two of these fit the smallest region of the G1 collector, which would give a larger one a region to itself. */
    private static final int LARGEST_PAGE = (512 << 10) - 64;

    private final List<ByteBuffer> pages = new ArrayList<>();
    private int room;
    private int size = FIRST_PAGE;

    /** The address of that many new bytes. */
    long allocate(int length) {
        if (length > room) {
            room = Math.max(length, size);
            pages.add(ByteBuffer.allocate(room));
            size = Math.min(2 * size, LARGEST_PAGE);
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
