package io.graflo.archives;

import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import io.graflo.spi.Decompressor;
import io.graflo.spi.file.BulkInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Unpacks {@code .zst} files, also those that several were joined into. */
public final class ZstdDecompressor implements Decompressor {
    /** Called by the service loader. */
    public ZstdDecompressor() {}

    @Override
    public String extension() {
        return "zst";
    }

    @Override
    public InputStream unpack(InputStream packed) {
        return new Frames(packed);
    }

    /** The library's own stream can take a later frame that is cut short for the end of the file. */
    private static final class Frames extends BulkInputStream {
        private static final int BUFFER = 64 << 10;

        private final InputStream in;
        private final ZstdDecompressCtx context = new ZstdDecompressCtx();
        private final ByteBuffer packed = ByteBuffer.allocateDirect(BUFFER).limit(0);
        private final ByteBuffer unpacked = ByteBuffer.allocateDirect(BUFFER).limit(0);
        private boolean inFrame;

        Frames(InputStream in) {
            this.in = in;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (!refill()) {
                return -1;
            }
            int count = Math.min(length, unpacked.remaining());
            unpacked.get(bytes, offset, count);
            return count;
        }

        private boolean refill() throws IOException {
            while (!unpacked.hasRemaining()) {
                if (!packed.hasRemaining()) {
                    packed.clear().put(in.readNBytes(BUFFER)).flip();
                }
                boolean exhausted = !packed.hasRemaining();
                if (exhausted && !inFrame) {
                    return false;
                }
                try {
                    inFrame = !context.decompressDirectByteBufferStream(unpacked.clear(), packed);
                } catch (ZstdException e) {
                    throw new IOException(e.getMessage(), e);
                }
                if (!unpacked.flip().hasRemaining() && exhausted && inFrame) {
                    throw new EOFException();
                }
            }
            return true;
        }

        @Override
        public void close() throws IOException {
            context.close();
            in.close();
        }
    }
}
