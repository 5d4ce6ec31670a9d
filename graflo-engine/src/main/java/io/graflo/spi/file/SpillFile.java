package io.graflo.spi.file;

import io.graflo.spi.ByteBuilder;
import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A temporary file that any thread may append to or read. It is made on first use, only its owner can read it, and the
 * system removes it, also if the process is killed.
 */
public final class SpillFile implements AutoCloseable {
    private final Path folder;
    private final AtomicLong end = new AtomicLong();
    private @Nullable FileChannel file;
    private boolean closed;

    /** Where some bytes are in the file. */
    public record Extent(long offset, int length) {}

    /** An empty one in the folder that {@code java.io.tmpdir} names. */
    public SpillFile() {
        this(Folders.temporary());
    }

    /** An empty one in that folder. */
    public SpillFile(Path folder) {
        this.folder = folder;
    }

    private synchronized FileChannel file() throws IOException {
        if (closed) {
            throw new IllegalStateException("the spill file is closed");
        }
        if (file == null) {
            file = FileChannel.open(
                    Files.createTempFile(folder, "graflo-", ".spool"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        }
        return file;
    }

    /** Appends what the builder holds. */
    public Extent append(ByteBuilder bytes) {
        return append(bytes.array(), bytes.length());
    }

    /** Appends the start of that array. */
    public Extent append(byte[] bytes, int length) {
        long offset = end.getAndAdd(length);
        try {
            for (ByteBuffer buffer = ByteBuffer.wrap(bytes, 0, length); buffer.hasRemaining(); ) {
                file().write(buffer, offset + buffer.position());
            }
        } catch (IOException e) {
            throw stop(e);
        }
        return new Extent(offset, length);
    }

    /** Reads that part of the file into a new array. */
    public byte[] read(Extent extent) {
        ByteBuilder bytes = new ByteBuilder(extent.length());
        read(extent, bytes);
        return bytes.array();
    }

    /** Puts that part of the file in the place of what {@code into} holds. */
    public void read(Extent extent, ByteBuilder into) {
        into.truncate(0);
        into.extend(extent.length());
        try {
            for (ByteBuffer buffer = into.asBuffer(); buffer.hasRemaining(); ) {
                if (file().read(buffer, extent.offset() + buffer.position()) < 0) {
                    throw new IOException("it ends early");
                }
            }
        } catch (IOException e) {
            throw stop(e);
        }
    }

    private RunStoppedException stop(IOException e) {
        String hint = folder.equals(Folders.temporary()) ? " (set java.io.tmpdir to move it)" : "";
        return RunStoppedException.of("cannot use a temporary file in " + folder + hint, e);
    }

    @Override
    public synchronized void close() {
        closed = true;
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            throw stop(e);
        }
    }
}
