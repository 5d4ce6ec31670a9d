package io.graflo.s3.internal;

import java.io.File;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A key, split at its slashes, or a part of one. A name may be empty, and {@code ..} is a name like any other.
 *
 * @param isAbsolute whether the names start at the bucket
 */
record BucketPath(BucketFileSystem getFileSystem, boolean isAbsolute, List<String> names) implements Path {
    String key() {
        return String.join("/", names);
    }

    /** What the keys in this folder start with. */
    String prefix() {
        return names.isEmpty() ? "" : key() + "/";
    }

    BucketPath child(String name) {
        return plus(List.of(name));
    }

    private BucketPath plus(List<String> more) {
        return new BucketPath(
                getFileSystem,
                isAbsolute,
                Stream.concat(names.stream(), more.stream()).toList());
    }

    @Override
    public @Nullable Path getRoot() {
        return isAbsolute ? new BucketPath(getFileSystem, true, List.of()) : null;
    }

    @Override
    public @Nullable Path getFileName() {
        return names.isEmpty() ? null : getName(names.size() - 1);
    }

    @Override
    public @Nullable BucketPath getParent() {
        return names.size() < (isAbsolute ? 1 : 2)
                ? null
                : new BucketPath(getFileSystem, isAbsolute, names.subList(0, names.size() - 1));
    }

    @Override
    public int getNameCount() {
        return names.size();
    }

    @Override
    public Path getName(int index) {
        return subpath(index, index + 1);
    }

    @Override
    public Path subpath(int begin, int end) {
        return new BucketPath(getFileSystem, false, names.subList(begin, end));
    }

    @Override
    public boolean startsWith(Path other) {
        return other instanceof BucketPath start && (this + "/").startsWith(start + "/");
    }

    @Override
    public boolean endsWith(Path other) {
        return other instanceof BucketPath end && ("/" + this).endsWith("/" + end);
    }

    @Override
    public Path normalize() {
        return this;
    }

    @Override
    public Path resolve(Path other) {
        return other.isAbsolute() ? other : plus(((BucketPath) other).names);
    }

    @Override
    public Path relativize(Path other) {
        if (!other.startsWith(this)) {
            throw new IllegalArgumentException(other + " is not in " + this);
        }
        return other.subpath(names.size(), other.getNameCount());
    }

    @Override
    public URI toUri() {
        try {
            return new URI("s3", URI.create(getFileSystem.bucket().url("")).getAuthority(), "/" + key(), null, null);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public File toFile() {
        return getFileSystem.localCopy.of(this);
    }

    @Override
    public Path toAbsolutePath() {
        return new BucketPath(getFileSystem, true, names);
    }

    @Override
    public Path toRealPath(LinkOption... options) {
        return toAbsolutePath();
    }

    @Override
    public WatchKey register(WatchService watcher, WatchEvent.Kind<?>[] events, WatchEvent.Modifier... modifiers) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int compareTo(Path other) {
        return toString().compareTo(other.toString());
    }

    /** Paths of one key are equal, whichever run's view of the bucket they belong to. */
    @Override
    public boolean equals(Object other) {
        return other instanceof BucketPath path && compareTo(path) == 0;
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return isAbsolute ? getFileSystem.bucket().url(key()) : key();
    }
}
