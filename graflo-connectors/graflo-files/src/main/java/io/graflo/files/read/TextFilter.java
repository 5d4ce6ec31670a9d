package io.graflo.files.read;

import io.graflo.spi.file.BulkInputStream;
import io.graflo.spi.source.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a stream piece by piece. A fault is thrown only after all that precedes it was read, so the reader knows its
 * line.
 */
abstract class TextFilter extends BulkInputStream {
    static final int BUFFER = 32 << 10;

    final InputStream in;
    private final Ready ready = new Ready();
    private boolean ended;
    private @Nullable BadInputException fault;

    TextFilter(InputStream in) {
        this.in = in;
    }

    /** Writes the next piece, which may be empty, and says whether more follow. */
    abstract boolean produce(ByteArrayOutputStream out) throws IOException;

    @Override
    public final int read(byte[] bytes, int offset, int length) throws IOException {
        while (ready.taken == ready.size() && length > 0) {
            if (fault != null) {
                throw fault;
            }
            if (ended) {
                return -1;
            }
            ready.reset();
            ready.taken = 0;
            try {
                ended = !produce(ready);
            } catch (BadInputException e) {
                fault = e;
            }
        }
        return ready.take(bytes, offset, length);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private static final class Ready extends ByteArrayOutputStream {
        private int taken;

        int take(byte[] bytes, int offset, int length) {
            int given = Math.min(length, count - taken);
            System.arraycopy(buf, taken, bytes, offset, given);
            taken += given;
            return given;
        }
    }
}
