package io.graflo.spi;

import java.io.IOException;
import java.nio.file.Path;

/** Reads the files that have one extension. */
public interface FileFormat {
    /** The extension in lower case and without its dot, such as {@code parquet}. */
    String extension();

    /** Starts reading the file. */
    Rows open(Path file) throws IOException;
}
