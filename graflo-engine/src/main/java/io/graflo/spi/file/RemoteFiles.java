package io.graflo.spi.file;

import io.graflo.spi.Address;
import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.regex.Matcher;

/**
 * Gives the objects of a bucket as paths, so that the readers and stores of files serve for both. Such a path can only
 * be read through {@link java.nio.file.Files}, and is changed through a {@link StagedDirectory}. The implementation is
 * found through {@link ServiceLoader}.
 */
public interface RemoteFiles {
    /** What the file system of a remote path does in place of locks and renames. */
    interface Commits {
        /** As {@link StagedDirectory#open}. */
        StagedDirectory open(Path root, Path hidden) throws IOException;

        /** As {@link StagedDirectory#isCommitting}. */
        boolean isCommitting(Path hidden);
    }

    /** The path of a key, or of a prefix. Paths that are derived from it read each object as they first saw it. */
    Path locate(String bucket, String key);

    /** Whether the name is one such as {@code s3://bucket/prefix}. */
    static boolean isRemote(String name) {
        return Address.IN_BUCKET.matcher(name).matches();
    }

    /** Whether the path is one that {@link #locate} gave. Its {@link Path#toFile} is a download. */
    static boolean isRemote(Path path) {
        return path.getFileSystem() instanceof Commits;
    }

    /**
     * The path that a user names, local or remote.
     *
     * @throws RunStoppedException if the module for it is missing
     */
    static Path path(String name) {
        Matcher remote = Address.IN_BUCKET.matcher(name);
        if (!remote.matches()) {
            return Path.of(name);
        }
        return ServiceLoader.load(RemoteFiles.class)
                .findFirst()
                .orElseThrow(() -> RunStoppedException.missingModule("reaching " + name, "graflo-s3"))
                .locate(remote.group("bucket"), Objects.requireNonNullElse(remote.group("key"), ""));
    }

    /** As {@link #path}, where a local name starts from that directory. */
    static Path resolve(Path directory, String name) {
        return isRemote(name) ? path(name) : directory.resolve(name);
    }
}
