package io.graflo.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Text of another encoding as UTF-8. Where the text is not valid it ends with a byte that is not valid in UTF-8 either,
 * so that the one check of all text finds the line.
 */
final class Utf8Transcoder extends InputStream {
    private static final int BUFFER = 32 << 10;
    private static final byte INVALID = (byte) 0xff;

    private final InputStream in;
    private final CharsetDecoder decoder;
    private final ByteBuffer source = ByteBuffer.allocate(BUFFER);
    private final CharBuffer chars = CharBuffer.allocate(BUFFER);
    private ByteBuffer ready = ByteBuffer.allocate(0);
    private boolean ended;

    Utf8Transcoder(InputStream in, Charset charset) {
        this.in = in;
        decoder = charset.newDecoder();
    }

    @Override
    public int read() throws IOException {
        return refill() ? ready.get() & 0xff : -1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (length > 0 && !refill()) {
            return -1;
        }
        int count = Math.min(length, ready.remaining());
        ready.get(bytes, offset, count);
        return count;
    }

    private boolean refill() throws IOException {
        while (!ready.hasRemaining() && !ended) {
            source.position(source.position() + in.readNBytes(source.array(), source.position(), source.remaining()));
            ended = source.hasRemaining();
            CoderResult result = decoder.decode(source.flip(), chars.clear(), ended);
            source.compact();
            byte[] utf8 = chars.flip().toString().getBytes(StandardCharsets.UTF_8);
            if (result.isError()) {
                ended = true;
                utf8 = Arrays.copyOf(utf8, utf8.length + 1);
                utf8[utf8.length - 1] = INVALID;
            }
            ready = ByteBuffer.wrap(utf8);
        }
        return ready.hasRemaining();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
