package io.graflo.spi.file;

import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicLong;

/** A temporary file that any thread may add to or read. The system removes it, also if the process is killed. */
public final class SpillFile implements AutoCloseable {
    private final Path folder;
    private final FileChannel file;
    private final AtomicLong end = new AtomicLong();

    /** An empty one in that folder. */
    public SpillFile(Path folder) {
        this.folder = folder;
        try {
            file = FileChannel.open(
                    Files.createTempFile(folder, "graflo-", ".spool"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw stop(e);
        }
    }

    /** Adds the bytes, and gives their offset. */
    public long add(ByteBuilder bytes) {
        long offset = end.getAndAdd(bytes.length());
        ByteBuffer buffer = ByteBuffer.wrap(bytes.array(), 0, bytes.length());
        try {
            while (buffer.hasRemaining()) {
                file.write(buffer, offset + buffer.position());
            }
        } catch (IOException e) {
            throw stop(e);
        }
        return offset;
    }

    /** Puts that part of the file in the place of what {@code into} holds. */
    public void read(long offset, int length, ByteBuilder into) {
        into.truncate(0);
        into.extend(length);
        ByteBuffer buffer = ByteBuffer.wrap(into.array(), 0, length);
        try {
            while (buffer.hasRemaining()) {
                if (file.read(buffer, offset + buffer.position()) < 0) {
                    throw new IOException("it ends early");
                }
            }
        } catch (IOException e) {
            throw stop(e);
        }
    }

    private RunStoppedException stop(IOException e) {
        return RunStoppedException.of("cannot use a temporary file in " + folder, e);
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw stop(e);
        }
    }
}
