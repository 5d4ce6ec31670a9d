package io.graflo.spi.file;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * A directory that one run has to itself, and changes all at once or not at all, even if the process is killed. New
 * files wait in a staging folder, which is always on this machine, and nothing but a commit changes the directory.
 */
public abstract class StagedDirectory implements AutoCloseable {
    private final Path staging;
    private final AtomicInteger staged = new AtomicInteger();
    private Consumer<Path> observer = place -> {};

    /** Deals with what an earlier format's commit has left in the staging folder. */
    public interface Recovery {
        /** Runs under the lock, before the staging folder is emptied. */
        void run() throws IOException;
    }

    /** One whose new files wait in that folder. */
    protected StagedDirectory(Path staging) {
        this.staging = staging;
    }

    /**
     * Takes a directory that exists, settles what a killed run left, and makes an empty staging folder.
     *
     * @param hidden a folder inside it, which is the staging folder unless the directory is remote
     * @throws io.graflo.spi.RunStoppedException if another run has it; a remote directory says so only at a commit
     */
    public static StagedDirectory open(Path root, Path hidden, Recovery earlierFormat) throws IOException {
        return root.getFileSystem() instanceof RemoteFiles.Commits remote
                ? remote.open(root, hidden)
                : LocalStagedDirectory.lock(root, hidden, earlierFormat);
    }

    /** Whether a commit through that hidden folder has begun and not ended. */
    public static boolean isCommitting(Path hidden) {
        return hidden.getFileSystem() instanceof RemoteFiles.Commits remote
                ? remote.isCommitting(hidden)
                : LocalStagedDirectory.hasJournal(hidden);
    }

    /** Tells the observer of each change before it is made, so that a test can stop the process there. */
    public final void observe(Consumer<Path> beforeChange) {
        observer = beforeChange;
    }

    /** Tells the observer. */
    protected final void beforeChange(Path place) {
        observer.accept(place);
    }

    /** The staging folder, which may hold any temporary file of the run. */
    public final Path staging() {
        return staging;
    }

    /** A new path in the staging folder. Any thread may ask. */
    public final Path stage(String suffix) {
        return staging.resolve(staged.getAndIncrement() + suffix);
    }

    /**
     * Makes the changes, and any folder that they need.
     *
     * @param durable whether they must outlast a power cut, as they must if earlier data depends on them
     */
    public abstract void commit(StagedChanges changes, boolean durable) throws IOException;

    /** Removes the staging folder, and leaves the directory to other runs. */
    @Override
    public abstract void close() throws IOException;
}
