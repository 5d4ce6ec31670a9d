package io.graflo.files.read;

import io.graflo.spi.source.BadInputException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** The bytes of a file as they are stored, counted. If they end before the size that the file had, that is a fault. */
final class StoredBytes extends FilterInputStream {
    static final String SHRANK = "the file shrank while it was read; run again when it is complete";

    private final long size;
    private long count;

    StoredBytes(InputStream in, long size) {
        super(in);
        this.size = size;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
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

    /** A pipe does not know, and on some platforms throws. */
    @Override
    public int available() {
        return 0;
    }

    long count() {
        return count;
    }

    /** From 0 to 1, or a negative number if the size is not known. */
    double progress() {
        return size == 0 ? -1 : (double) count / size;
    }
}
