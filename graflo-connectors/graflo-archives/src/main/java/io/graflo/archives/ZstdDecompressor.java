package io.graflo.archives;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import io.graflo.spi.Decompressor;
import java.io.IOException;
import java.io.InputStream;

/** Unpacks {@code .zst} files, also those that several were joined into. */
public final class ZstdDecompressor implements Decompressor {
    /** Called by the service loader. */
    public ZstdDecompressor() {}

    @Override
    public String extension() {
        return "zst";
    }

    @Override
    public InputStream unpack(InputStream packed) throws IOException {
        return new ZstdInputStreamNoFinalizer(packed);
    }
}
