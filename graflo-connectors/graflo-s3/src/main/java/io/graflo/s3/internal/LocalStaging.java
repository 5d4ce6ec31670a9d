package io.graflo.s3.internal;

import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.DirectoryLock;
import io.graflo.spi.file.Folders;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** The temporary folder in which a run's files wait for their upload. One that a killed run left goes with the next. */
record LocalStaging(Path folder, DirectoryLock lock) implements AutoCloseable {
    private static final String PREFIX = "graflo-s3-";

    static LocalStaging create() throws IOException {
        Path own = Files.createTempDirectory(Folders.temporary(), PREFIX);
        DirectoryLock lock = DirectoryLock.acquire(own);
        // This comes after the lock, so a folder that has it and no lock belongs to no run.
        LocalStaging staging = new LocalStaging(Files.createDirectory(own.resolve("staging")), lock);
        try (DirectoryStream<Path> others = Files.newDirectoryStream(Folders.temporary(), PREFIX + "*")) {
            others.forEach(other -> removeIfLeft(other, own));
        }
        return staging;
    }

    private static void removeIfLeft(Path other, Path own) {
        try {
            if (Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(own))
                    && Files.isDirectory(other.resolve("staging"))) {
                new LocalStaging(other.resolve("staging"), DirectoryLock.acquire(other)).close();
            }
        } catch (IOException | RunStoppedException inUse) {
            // Its run goes on, or has just removed it.
        }
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            Folders.remove(folder);
        }
        Files.deleteIfExists(folder.resolveSibling(""));
    }
}
