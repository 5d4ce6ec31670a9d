package io.graflo.parquet.store;

import io.graflo.spi.file.Folders;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;

/**
 * Changes to the file system that last, in the order in which they are made, even if the power fails.
 *
 * @param before hears of each change before it is made, so that a test can stop the process there
 */
record DurableFiles(Consumer<Path> before) {
    /** Moves a file or folder at once, in the place of a file that is there. */
    void move(Path from, Path to) throws IOException {
        before.accept(to);
        if (Files.isRegularFile(from)) {
            sync(from, StandardOpenOption.WRITE);
        }
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        // Elsewhere a folder cannot be opened, and need not be.
        if (to.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            sync(to.toAbsolutePath().resolveSibling(""), StandardOpenOption.READ);
        }
    }

    void remove(Path path) throws IOException {
        if (Files.exists(path)) {
            before.accept(path);
            Folders.remove(path);
        }
    }

    private static void sync(Path path, StandardOpenOption access) throws IOException {
        try (FileChannel channel = FileChannel.open(path, access)) {
            channel.force(true);
        }
    }
}
