package io.graflo.write;

import io.graflo.json.JsonBuffer;
import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rows that a run sets aside in whole batches, as JSON Lines in a temporary file until they commit. */
final class Quarantine implements AutoCloseable {
    private static final int PAGE_BYTES = 1 << 20;

    private final Path folder;
    private @Nullable Path file;
    private long rows;

    Quarantine(Path folder) {
        this.folder = folder;
    }

    void add(List<Map<String, ?>> batch) {
        JsonBuffer lines = JsonBuffer.strict();
        for (Map<String, ?> row : batch) {
            lines.value(row);
            lines.raw('\n');
        }
        append(lines.bytes(), lines.length());
        count(batch.size());
    }

    /** Adds text without counting its rows. */
    void append(byte[] text, int length) {
        try {
            if (file == null) {
                // Only its owner can read a temporary file, which suits rows that were not yet cleaned or masked.
                file = Files.createTempFile(folder, "graflo-", ".quarantine");
            }
            try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.APPEND)) {
                out.write(text, 0, length);
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot write the quarantine in " + folder, e);
        }
    }

    void count(long more) {
        rows += more;
    }

    /** Gives its text in pages, which end anywhere. */
    void read(Consumer<byte[]> pages) {
        if (file == null) {
            return;
        }
        try (InputStream in = Files.newInputStream(file)) {
            for (byte[] page = in.readNBytes(PAGE_BYTES); page.length > 0; page = in.readNBytes(PAGE_BYTES)) {
                pages.accept(page);
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + file, e);
        }
    }

    long rows() {
        return rows;
    }

    @Nullable
    Path file() {
        return file;
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                Files.deleteIfExists(file);
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot remove " + file, e);
        }
    }
}
