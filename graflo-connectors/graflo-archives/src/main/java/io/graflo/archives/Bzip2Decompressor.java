package io.graflo.archives;

import io.graflo.spi.Decompressor;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/** Unpacks {@code .bz2} files, also those that several were joined into. */
public final class Bzip2Decompressor implements Decompressor {
    /** Called by the service loader. */
    public Bzip2Decompressor() {}

    @Override
    public String extension() {
        return "bz2";
    }

    @Override
    public InputStream unpack(InputStream packed) throws IOException {
        return new BZip2CompressorInputStream(packed, true);
    }
}
