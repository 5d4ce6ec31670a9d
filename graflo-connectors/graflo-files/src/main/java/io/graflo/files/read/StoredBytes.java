package io.graflo.files.read;

import io.graflo.spi.file.BulkInputStream;
import io.graflo.spi.source.BadInputException;
import java.io.IOException;
import java.io.InputStream;

/** The bytes of a file as they are stored, counted. If they end before the size that the file had, that is a fault. */
final class StoredBytes extends BulkInputStream {
    static final String SHRANK = "the file shrank while it was read; run again when it is complete";

    private final InputStream in;
    private final long size;
    private long count;

    StoredBytes(InputStream in, long size) {
        this.in = in;
        this.size = size;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int read = in.read(bytes, offset, length);
        if (read < 0 && count < size) {
            throw new BadInputException(0, SHRANK);
        }
        count += Math.max(read, 0);
        return read;
    }

    @Override
    public long skip(long bytes) throws IOException {
        long skipped = in.skip(bytes);
        count += skipped;
        return skipped;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    long count() {
        return count;
    }

    /** From 0 to 1, or a negative number if the size is not known. */
    double progress() {
        return size == 0 ? -1 : (double) count / size;
    }
}
