package io.graflo.s3.internal;

import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.RemoteFiles;
import io.graflo.spi.file.StagedDirectory;
import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.WatchService;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One run's view of a bucket. It asks for each folder and object once, and so keeps to the versions that it saw. */
final class BucketFileSystem extends FileSystem implements RemoteFiles.Commits {
    private static final FileSystemProvider PROVIDER = new BucketProvider();

    final LocalCopy localCopy = new LocalCopy();

    private final Bucket bucket;
    private final Map<String, SortedMap<String, ObjectAttributes>> folders = new ConcurrentHashMap<>();
    private final Map<String, Optional<Bucket.Version>> objects = new ConcurrentHashMap<>();

    BucketFileSystem(Bucket bucket) {
        this.bucket = bucket;
    }

    Bucket bucket() {
        return bucket;
    }

    BucketPath ofKey(String key) {
        return new BucketPath(this, true, split(key));
    }

    private static List<String> split(String key) {
        return key.isEmpty() ? List.of() : List.of(key.split("/"));
    }

    /** What is directly in a folder, by name. */
    SortedMap<String, ObjectAttributes> children(BucketPath folder) {
        return folders.computeIfAbsent(folder.prefix(), this::list);
    }

    private SortedMap<String, ObjectAttributes> list(String prefix) {
        SortedMap<String, ObjectAttributes> children = new TreeMap<>();
        List<String> subfolders = new ArrayList<>();
        bucket.list(
                prefix,
                object -> children.put(object.key().substring(prefix.length()), new ObjectAttributes(object)),
                subfolder -> subfolders.add(subfolder.substring(prefix.length(), subfolder.length() - 1)));
        // Consoles mark a folder with an object whose key ends in a slash, and other tools with an empty one.
        children.remove("");
        for (String name : subfolders) {
            ObjectAttributes file = children.put(name, ObjectAttributes.FOLDER);
            if (file != null && file.size() > 0) {
                throw new RunStoppedException(bucket.url(prefix + name) + " is both a file and a folder; rename one");
            }
        }
        return children;
    }

    ObjectAttributes attributes(BucketPath path) throws NoSuchFileException {
        BucketPath parent = path.getParent();
        ObjectAttributes found;
        if (parent == null) {
            found = ObjectAttributes.FOLDER;
        } else if (isListed(parent) || isListed(parent.getParent())) {
            found = children(parent).get(String.valueOf(path.getFileName()));
        } else {
            // A file is read without the permission to list, or the cost of listing, the folder that it is in.
            Bucket.Version object = objects.computeIfAbsent(path.key(), key -> Optional.ofNullable(bucket.head(key)))
                    .orElse(null);
            boolean isFolder =
                    (object == null || object.size() == 0) && !children(path).isEmpty();
            found = isFolder ? ObjectAttributes.FOLDER : object == null ? null : new ObjectAttributes(object);
        }
        if (found == null) {
            throw new NoSuchFileException(path.toString());
        }
        return found;
    }

    private boolean isListed(@Nullable BucketPath folder) {
        return folder != null && folders.containsKey(folder.prefix());
    }

    /** The version of a file that this view reads. */
    Bucket.Version version(BucketPath file) throws IOException {
        Bucket.Version version = attributes(file).fileKey();
        if (version == null) {
            throw new IOException(file + " is a folder");
        }
        return version;
    }

    /** Sees the bucket as it is from now on. */
    void refresh() {
        folders.clear();
        objects.clear();
    }

    @Override
    public StagedDirectory open(Path root, Path hidden) throws IOException {
        return StagedBucket.open((BucketPath) root, (BucketPath) hidden);
    }

    @Override
    public boolean isCommitting(Path hidden) {
        return StagedBucket.isCommitting((BucketPath) hidden);
    }

    @Override
    public Path getPath(String first, String... more) {
        return new BucketPath(this, false, split(more.length == 0 ? first : first + "/" + String.join("/", more)));
    }

    @Override
    public FileSystemProvider provider() {
        return PROVIDER;
    }

    @Override
    public void close() {}

    @Override
    public boolean isOpen() {
        return true;
    }

    @Override
    public boolean isReadOnly() {
        return true;
    }

    @Override
    public String getSeparator() {
        return "/";
    }

    @Override
    public Iterable<Path> getRootDirectories() {
        return List.of(ofKey(""));
    }

    @Override
    public Iterable<FileStore> getFileStores() {
        return List.of();
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
        return Set.of("basic");
    }

    @Override
    public PathMatcher getPathMatcher(String pattern) {
        throw new UnsupportedOperationException();
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
        throw new UnsupportedOperationException();
    }

    @Override
    public WatchService newWatchService() {
        throw new UnsupportedOperationException();
    }
}
