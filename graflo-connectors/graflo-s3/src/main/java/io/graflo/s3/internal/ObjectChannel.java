package io.graflo.s3.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Reads one version of an object, a block to a request. No connection stays open while the reader works, so none times
 * out, and one that breaks costs a block.
 */
final class ObjectChannel extends FileChannel {
    private static final int BLOCK_BYTES = 2 << 20;
    private static final int BLOCKS_AHEAD = 4;

    /** A reader of Parquet is at one place in each column. */
    private static final int BLOCKS_KEPT = 32;

    private final Bucket bucket;
    private final Bucket.Version object;
    private final boolean sequential;
    private final Map<Long, CompletableFuture<byte[]>> blocks = new LinkedHashMap<>(16, 0.75f, true);
    private long position;

    /** @param sequential whether it is read from start to end, so that blocks are fetched ahead and not kept */
    ObjectChannel(Bucket bucket, Bucket.Version object, boolean sequential) {
        this.bucket = bucket;
        this.object = object;
        this.sequential = sequential;
    }

    @Override
    public synchronized int read(ByteBuffer into, long at) {
        if (at >= object.size()) {
            return -1;
        }
        long start = at - at % BLOCK_BYTES;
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
        int offset = (int) (at - start);
        int count = Math.min(into.remaining(), bytes.length - offset);
        into.put(bytes, offset, count);
        return count;
    }

    private CompletableFuture<byte[]> block(long start) {
        return blocks.computeIfAbsent(
                start,
                at -> ParallelRequests.start(() ->
                        bucket.read(object, at, (int) Math.min(BLOCK_BYTES, object.size() - at))));
    }

    @Override
    public synchronized int read(ByteBuffer into) {
        int count = read(into, position);
        position += Math.max(count, 0);
        return count;
    }

    @Override
    public synchronized long position() {
        return position;
    }

    @Override
    public synchronized FileChannel position(long at) {
        position = at;
        return this;
    }

    @Override
    public long size() {
        return object.size();
    }

    @Override
    protected synchronized void implCloseChannel() {
        blocks.clear();
    }

    @Override
    public long transferTo(long at, long count, WritableByteChannel target) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate((int) Math.min(count, BLOCK_BYTES));
        read(bytes, at);
        return target.write(bytes.flip());
    }

    @Override
    public void force(boolean metadata) {}

    @Override
    public long read(ByteBuffer[] into, int offset, int length) {
        throw new UnsupportedOperationException();
    }

    @Override
    public MappedByteBuffer map(MapMode mode, long at, long size) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int write(ByteBuffer from) {
        throw new NonWritableChannelException();
    }

    @Override
    public int write(ByteBuffer from, long at) {
        throw new NonWritableChannelException();
    }

    @Override
    public long write(ByteBuffer[] from, int offset, int length) {
        throw new NonWritableChannelException();
    }

    @Override
    public long transferFrom(ReadableByteChannel from, long at, long count) {
        throw new NonWritableChannelException();
    }

    @Override
    public FileChannel truncate(long size) {
        throw new NonWritableChannelException();
    }

    @Override
    public FileLock lock(long at, long size, boolean shared) {
        throw new NonWritableChannelException();
    }

    @Override
    public FileLock tryLock(long at, long size, boolean shared) {
        throw new NonWritableChannelException();
    }
}
