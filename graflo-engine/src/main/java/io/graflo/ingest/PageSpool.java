package io.graflo.ingest;

import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Pages of bytes in a temporary file that only its owner can read, and that no crash leaves behind. */
public final class PageSpool implements AutoCloseable {
    private final Deque<Integer> lengths = new ArrayDeque<>();
    private @Nullable FileChannel file;
    private long readPosition;

    boolean isEmpty() {
        return lengths.isEmpty();
    }

    /** Appends the start of that array as a page. */
    public void add(byte[] bytes, int length) {
        try {
            if (file == null) {
                file = FileChannel.open(
                        Files.createTempFile("graflo-spool", null),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            for (ByteBuffer page = ByteBuffer.wrap(bytes, 0, length); page.hasRemaining(); ) {
                file.write(page);
            }
            lengths.add(length);
        } catch (IOException e) {
            throw failed(e);
        }
    }

    /** Takes the oldest page, or gives null if there is none. */
    public byte @Nullable [] take() {
        if (file == null || lengths.isEmpty()) {
            return null;
        }
        ByteBuffer page = ByteBuffer.allocate(lengths.remove());
        try {
            while (page.hasRemaining()) {
                if (file.read(page, readPosition + page.position()) < 0) {
                    throw new IOException("it was cut short");
                }
            }
        } catch (IOException e) {
            throw failed(e);
        }
        readPosition += page.capacity();
        return page.array();
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw failed(e);
        }
    }

    private static RunStoppedException failed(IOException e) {
        return RunStoppedException.of("cannot keep data in a temporary file (set java.io.tmpdir to move it)", e);
    }
}
