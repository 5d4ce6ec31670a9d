package io.graflo.spi;

import java.io.IOException;
import java.io.InputStream;

/** Unpacks the files that have one extension, such as {@code orders.csv.zst}. */
public interface Decompressor {
    /** The extension in lower case and without its dot, such as {@code zst}. */
    String extension();

    /** The unpacked bytes of all frames. Data that is cut short or damaged must throw, and never just end. */
    InputStream unpack(InputStream packed) throws IOException;
}
