package io.graflo.spi.file;

import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps other runs out of a directory. The system releases it when a process dies, and it leaves no file otherwise. */
public final class DirectoryLock implements AutoCloseable {
    /** The locks of this process. On POSIX, closing any channel to a file releases them, so no second one is opened. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel channel;

    private DirectoryLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /**
     * Locks a directory that exists.
     *
     * @throws RunStoppedException if another run has it
     */
    public static DirectoryLock acquire(Path directory) throws IOException {
        Path file = directory.toRealPath().resolve(".graflo-lock");
        if (HELD.add(file)) {
            FileChannel channel = null;
            try {
                channel = lock(file);
            } finally {
                if (channel == null) {
                    HELD.remove(file);
                }
            }
            if (channel != null) {
                return new DirectoryLock(file, channel);
            }
        }
        throw new RunStoppedException("another run is writing to " + directory + "; wait until it ends");
    }

    private static @Nullable FileChannel lock(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean locked = false;
        try {
            // A file with a byte in it was deleted by its holder after we opened it, so it keeps nobody out.
            locked = channel.tryLock() != null && channel.size() == 0;
        } finally {
            if (!locked) {
                channel.close();
            }
        }
        return locked ? channel : null;
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(file);
            channel.write(ByteBuffer.allocate(1));
        } finally {
            HELD.remove(file);
        }
    }
}
