package io.graflo.parquet.internal.read;

import io.graflo.spi.FileFormat;
import io.graflo.spi.Rows;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.parquet.format.FileMetaData;

/** Reads {@code .parquet} files. */
public final class ParquetFormat implements FileFormat {
    /** Called by the service loader. */
    public ParquetFormat() {}

    @Override
    public String extension() {
        return "parquet";
    }

    /** What a file says of its columns and row groups. */
    public static FileMetaData footer(Path file) {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            return ParquetRows.footer(channel);
        } catch (IOException e) {
            throw ParquetRows.unreadable(file, e);
        }
    }

    @Override
    public Rows open(Path file) throws IOException {
        SeekableByteChannel channel = Files.newByteChannel(file);
        try {
            return new ParquetRows(file, channel);
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw ParquetRows.unreadable(file, e);
        }
    }
}
