package io.graflo.errorfile;

import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.Folders;
import java.io.IOException;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** A set of name-based UUIDs. Once it is large it lies in a temporary file that the system pages, and not in the heap. */
final class DigestSet {
    private static final int MOST_IN_HEAP = 1 << 16;
    private static final int MOST_LONGS = 1 << 27;

    /** Open addressing, with two longs to a slot. The version bits keep the first of a UUID from being 0. */
    private LongBuffer slots = LongBuffer.allocate(1 << 8);

    private int size;

    /** Adds one, and says whether it is new. */
    boolean add(UUID digest) {
        if (size == slots.capacity() / 8 * 3) {
            LongBuffer old = slots;
            slots = allocate(2 * old.capacity());
            for (int at = 0; at < old.capacity(); at += 2) {
                if (old.get(at) != 0) {
                    put(old.get(at), old.get(at + 1));
                }
            }
        }
        boolean added = put(digest.getMostSignificantBits(), digest.getLeastSignificantBits());
        size += added ? 1 : 0;
        return added;
    }

    private boolean put(long high, long low) {
        int at = slotOf(high, low);
        boolean free = slots.get(at) == 0;
        slots.put(at, high).put(at + 1, low);
        return free;
    }

    private int slotOf(long high, long low) {
        int mask = slots.capacity() - 2;
        int at = (int) low & mask;
        while (slots.get(at) != 0 && (slots.get(at) != high || slots.get(at + 1) != low)) {
            at = (at + 2) & mask;
        }
        return at;
    }

    private LongBuffer allocate(int longs) {
        if (longs <= MOST_IN_HEAP) {
            return LongBuffer.allocate(longs);
        } else if (longs > MOST_LONGS) {
            throw new RunStoppedException("a replay takes up to " + size + " records; split the error file");
        }
        try (FileChannel file = FileChannel.open(
                Files.createTempFile("graflo-", ".replayed"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            return file.map(FileChannel.MapMode.READ_WRITE, 0, (long) longs * Long.BYTES)
                    .asLongBuffer();
        } catch (IOException e) {
            throw RunStoppedException.of("cannot use a temporary file in " + Folders.temporary(), e);
        }
    }
}
