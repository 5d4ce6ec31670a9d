package io.graflo.s3.internal;

import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/**
 * What a key is.
 *
 * @param fileKey null for a folder
 */
record ObjectAttributes(Bucket.@Nullable Version fileKey) implements BasicFileAttributes {
    static final ObjectAttributes FOLDER = new ObjectAttributes(null);

    @Override
    public long size() {
        return fileKey == null ? 0 : fileKey.size();
    }

    @Override
    public boolean isRegularFile() {
        return fileKey != null;
    }

    @Override
    public boolean isDirectory() {
        return fileKey == null;
    }

    @Override
    public boolean isSymbolicLink() {
        return false;
    }

    @Override
    public boolean isOther() {
        return false;
    }

    @Override
    public FileTime lastModifiedTime() {
        return fileKey == null ? FileTime.fromMillis(0) : FileTime.from(fileKey.modified());
    }

    @Override
    public FileTime lastAccessTime() {
        return lastModifiedTime();
    }

    @Override
    public FileTime creationTime() {
        return lastModifiedTime();
    }
}
