package io.graflo.files.read;

import io.graflo.spi.file.BulkInputStream;
import io.graflo.spi.source.BadInputException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.Objects;

/** The content of a file, unpacked if it is packed. Damage and a vast expansion throw a {@link BadInputException}. */
final class UnpackedBytes extends BulkInputStream {
    /** An archive may always expand to this size, and beyond it to so many times its own. */
    private static final long FREE_BYTES = 64 << 20;

    private static final int MAX_RATIO = 200;
    private static final int BUFFER = 64 << 10;

    private final InputFile file;
    private final StoredBytes stored;
    private final InputStream in;
    private boolean mayLookAhead;
    private long count;

    UnpackedBytes(InputFile file) throws IOException {
        this.file = file;
        String entry = file.entry();
        mayLookAhead = file.compression() != null && Files.isRegularFile(file.path());
        if (entry == null) {
            long size = Files.size(file.path());
            stored = new StoredBytes(Files.newInputStream(file.path()), size);
        } else {
            stored = ZipArchive.open(file.path(), entry);
        }
        try {
            in = file.compression() == null ? stored : file.decompressor().unpack(new BufferedInputStream(stored));
        } catch (IOException e) {
            stored.close();
            throw fault(e);
        }
    }

    /** Refuses an archive that expands from the one size to the other. */
    static void checkExpansion(long packed, long unpacked) {
        if (unpacked > FREE_BYTES && unpacked / MAX_RATIO > packed) {
            throw new BadInputException(
                    0,
                    "the archive expands to more than " + (FREE_BYTES >> 20) + " MiB and " + MAX_RATIO
                            + " times its size, which is the limit; if you trust it, unpack it first");
        }
    }

    @Override
    public int read(byte[] bytes, int offset, int length) {
        try {
            int read = in.read(bytes, offset, length);
            if (read < 0 && file.compression() != null && stored.count() == 0) {
                throw new EOFException();
            }
            count += Math.max(read, 0);
            checkExpansion(stored.count(), count);
            if (mayLookAhead && count / MAX_RATIO > stored.count()) {
                lookAhead();
            }
            return read;
        } catch (IOException e) {
            throw fault(e);
        }
    }

    /** Unpacking is much quicker than casting, so a file that heads for the limit is taken there at once. */
    private void lookAhead() throws IOException {
        mayLookAhead = false;
        try (UnpackedBytes ahead = new UnpackedBytes(file)) {
            ahead.mayLookAhead = false;
            byte[] ignored = new byte[BUFFER];
            for (int read = 0; read >= 0 && ahead.count <= FREE_BYTES; ) {
                read = ahead.read(ignored, 0, BUFFER);
            }
        }
    }

    @Override
    public long skip(long bytes) throws IOException {
        return file.isPacked() ? super.skip(bytes) : stored.skip(bytes);
    }

    private BadInputException fault(IOException e) {
        String kind = "gz".equals(file.compression()) ? "gzip" : Objects.requireNonNullElse(file.compression(), "zip");
        if (!file.isPacked()) {
            return new BadInputException(0, "cannot be read: " + e.getMessage());
        }
        return new BadInputException(
                0,
                e instanceof EOFException
                        ? "the file is truncated: its " + kind + " data ends early"
                        : "not valid " + kind + ", so it is damaged or truncated: " + e.getMessage());
    }

    double progress() {
        return stored.progress();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
