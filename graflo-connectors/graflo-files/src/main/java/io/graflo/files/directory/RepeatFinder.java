package io.graflo.files.directory;

import io.graflo.ingest.lines.KeyHash;
import io.graflo.ingest.lines.KeyHashSet;
import io.graflo.run.WorkerPool;
import io.graflo.spi.ByteBuilder;
import io.graflo.spi.file.SpillFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Finds which of any number of wide hashes came more than once. They wait in a temporary file, by their first byte. */
final class RepeatFinder implements AutoCloseable {
    private static final int BUCKETS = 1 << Byte.SIZE;
    private static final int PAGE_BYTES = 16 << 10;

    /** A bucket with more hashes than this is gone through several times, each for a part of them. */
    private static final int MOST_AT_ONCE = 1 << 20;

    private final SpillFile file;
    private final List<Bucket> buckets = Stream.generate(
                    () -> new Bucket(new ByteBuilder(Long.BYTES), new ArrayList<>()))
            .limit(BUCKETS)
            .toList();

    private record Bucket(ByteBuilder last, List<SpillFile.Extent> pages) {}

    RepeatFinder(Path scratch) {
        file = new SpillFile(scratch);
    }

    /** @param salt tells the hashes of one type from those of another, in bits that are not in a narrow hash */
    void add(long[] hashes, int salt) {
        for (long hash : hashes) {
            Bucket bucket = buckets.get((int) (hash >>> (Long.SIZE - Byte.SIZE)));
            bucket.last.putLong(hash ^ salt);
            if (bucket.last.length() == PAGE_BYTES) {
                bucket.pages.add(file.append(bucket.last));
                bucket.last.truncate(0);
            }
        }
    }

    /** The narrow hashes of those that came more than once, and perhaps of a few others. */
    KeyHashSet find(WorkerPool workers) {
        KeyHashSet repeated = new KeyHashSet();
        workers.inOrder(buckets, 48L * MOST_AT_ONCE, this::repeatsIn, found -> found.forEach(repeated::add));
        return repeated;
    }

    private LongStream repeatsIn(Bucket bucket) {
        LongStream.Builder found = LongStream.builder();
        long count = ((long) bucket.pages.size() * PAGE_BYTES + bucket.last.length()) / Long.BYTES;
        int parts = (int) Long.highestOneBit(2 * (count / MOST_AT_ONCE) + 1);
        long[] slots = new long[(int) Long.highestOneBit(3 * (count / parts) + 4)];
        ByteBuilder page = new ByteBuilder(0);
        for (int part = 0; part < parts; part++) {
            Arrays.fill(slots, 0);
            for (SpillFile.Extent extent : bucket.pages) {
                file.read(extent, page);
                insert(page, part, parts, slots, found);
            }
            insert(bucket.last, part, parts, slots, found);
        }
        return found.build();
    }

    /** Open addressing. A slot is a hash with its last bit set until it has come again, or 0 if it is free. */
    private static void insert(ByteBuilder page, int part, int parts, long[] slots, LongConsumer found) {
        for (int at = 0; at < page.length(); at += Long.BYTES) {
            long hash = ByteBuilder.longAt(page.array(), at) | 1;
            if ((hash >>> 1 & (parts - 1)) == part) {
                int slot = (int) KeyHash.narrow(hash) & (slots.length - 1);
                while (slots[slot] != 0 && (slots[slot] | 1) != hash) {
                    slot = (slot + 1) & (slots.length - 1);
                }
                if (slots[slot] == hash) {
                    found.accept(KeyHash.narrow(hash));
                }
                slots[slot] = slots[slot] == 0 ? hash : hash - 1;
            }
        }
    }

    @Override
    public void close() {
        file.close();
    }
}
