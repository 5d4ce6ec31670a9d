package io.graflo.parquet.internal.read;

import io.graflo.spi.file.BulkInputStream;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;

/** A stretch of a file. Any number of them can read from one channel, on one thread. */
final class FileRegion extends BulkInputStream {
    private final SeekableByteChannel channel;
    private final long end;
    private long position;

    FileRegion(SeekableByteChannel channel, long start, long length) {
        this.channel = channel;
        position = start;
        end = start + length;
    }

    InputStream buffered() {
        return new BufferedInputStream(this);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (position >= end) {
            return -1;
        }
        int count =
                channel.position(position).read(ByteBuffer.wrap(into, offset, (int) Math.min(length, end - position)));
        position += Math.max(count, 0);
        return count;
    }
}
