package io.graflo.run;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** Compresses at the quickest level, which takes half the time of the usual one for a sixth more bytes. */
public final class FastGzip {
    private static final int BUFFER = 32 << 10;

    private FastGzip() {}

    /** Those bytes as one gzip member. Members that follow each other are one gzip file. */
    public static byte[] member(byte[] bytes, int from, int to) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream((to - from) / 6 + 64);
        try (OutputStream out = stream(packed)) {
            out.write(bytes, from, to - from);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.toByteArray();
    }

    /** A stream that writes one gzip member. */
    public static OutputStream stream(OutputStream out) throws IOException {
        return new Quick(out);
    }

    private static final class Quick extends GZIPOutputStream {
        Quick(OutputStream out) throws IOException {
            super(out, BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
