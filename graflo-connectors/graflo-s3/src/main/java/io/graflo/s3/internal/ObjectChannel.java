package io.graflo.s3.internal;

import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Reads one version of an object, a block to a request. No connection stays open while the reader works, so none times
 * out, and one that breaks costs a block.
 */
final class ObjectChannel implements SeekableByteChannel {
    private static final int BLOCK_BYTES = 2 << 20;
    private static final int BLOCKS_AHEAD = 4;

    /** A reader of Parquet is at one place in each column. */
    private static final int BLOCKS_KEPT = 32;

    private final Bucket bucket;
    private final Bucket.Version object;
    private final boolean sequential;
    private final Map<Long, CompletableFuture<byte[]>> blocks = new LinkedHashMap<>(16, 0.75f, true);
    private long position;
    private boolean closed;

    /** @param sequential whether it is read from start to end, so that blocks are fetched ahead and not kept */
    ObjectChannel(Bucket bucket, Bucket.Version object, boolean sequential) {
        this.bucket = bucket;
        this.object = object;
        this.sequential = sequential;
    }

    @Override
    public synchronized int read(ByteBuffer into) {
        if (position >= object.size()) {
            return -1;
        }
        long start = position - position % BLOCK_BYTES;
        CompletableFuture<byte[]> wanted = block(start);
        if (sequential) {
            blocks.keySet().removeIf(other -> other < start);
            for (long next = start + BLOCK_BYTES;
                    next < Math.min(object.size(), start + (long) BLOCKS_AHEAD * BLOCK_BYTES + 1);
                    next += BLOCK_BYTES) {
                var unused = block(next);
            }
        } else if (blocks.size() > BLOCKS_KEPT) {
            blocks.keySet().remove(blocks.keySet().iterator().next());
        }
        byte[] bytes = ParallelRequests.await(wanted);
        int offset = (int) (position - start);
        int count = Math.min(into.remaining(), bytes.length - offset);
        into.put(bytes, offset, count);
        position += count;
        return count;
    }

    private CompletableFuture<byte[]> block(long start) {
        return blocks.computeIfAbsent(
                start,
                at -> ParallelRequests.start(() ->
                        bucket.read(object, at, (int) Math.min(BLOCK_BYTES, object.size() - at))));
    }

    @Override
    public synchronized long position() {
        return position;
    }

    @Override
    public synchronized SeekableByteChannel position(long at) {
        position = at;
        return this;
    }

    @Override
    public long size() {
        return object.size();
    }

    @Override
    public synchronized boolean isOpen() {
        return !closed;
    }

    @Override
    public synchronized void close() {
        closed = true;
        blocks.clear();
    }

    @Override
    public int write(ByteBuffer from) {
        throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
        throw new NonWritableChannelException();
    }
}
