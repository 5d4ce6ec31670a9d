package io.graflo.files.read;

import io.graflo.spi.Decompressor;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Unpacks gzip. The JDK takes a later member whose header is cut or broken for the end of the file; this does not. */
final class GzipDecompressor implements Decompressor {
    private static final int BUFFER = 64 << 10;
    private static final int TRAILER = 8;

    @Override
    public String extension() {
        return "gz";
    }

    @Override
    public InputStream unpack(InputStream packed) throws IOException {
        return new Members(new Counting(packed));
    }

    private static final class Members extends GZIPInputStream {
        private final Counting packed;

        /** How many bytes had been read when the inflater last got some. */
        private long filled;

        private boolean checked;

        Members(Counting packed) throws IOException {
            super(packed, BUFFER);
            this.packed = packed;
        }

        @Override
        protected void fill() throws IOException {
            super.fill();
            filled = packed.count;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int read = super.read(bytes, offset, length);
            if (read < 0 && !checked) {
                checked = true;
                if (packed.read() >= 0 || packed.count != filled - inf.getRemaining() + TRAILER) {
                    throw new ZipException("a later member is cut short or broken");
                }
            }
            return read;
        }
    }

    private static final class Counting extends FilterInputStream {
        private long count;

        Counting(InputStream in) {
            super(in);
        }

        @Override
        public int read() throws IOException {
            int read = in.read();
            count += read < 0 ? 0 : 1;
            return read;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int read = in.read(bytes, offset, length);
            count += Math.max(read, 0);
            return read;
        }

        @Override
        public long skip(long bytes) throws IOException {
            return readNBytes((int) Math.min(bytes, BUFFER)).length;
        }

        /** Java 17 takes 0 for the end of a gzip file, and would miss further members. */
        @Override
        public int available() {
            return 1;
        }
    }
}
