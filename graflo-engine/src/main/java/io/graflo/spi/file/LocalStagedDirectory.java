package io.graflo.spi.file;

import io.graflo.spi.RunStoppedException;
import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * A {@link StagedDirectory} on a file system with locks and renames. A commit lists its renames in a journal before it
 * makes any. Whoever finds a journal finishes the commit if its commit point was reached, and else takes back what was
 * prepared.
 */
final class LocalStagedDirectory extends StagedDirectory {
    private static final String JOURNAL = "commit";
    private static final String VERSION = "graflo commit 1";
    private static final String ADD = "add";
    private static final String MOVE = "move";

    private final Path root;
    private final Path journal;
    private final DirectoryLock lock;
    private boolean durable = true;

    /** A line of the journal: a prepared file that takes a free place, or a move from the commit point on. */
    private record Rename(String kind, Path from, Path to) {}

    private LocalStagedDirectory(Path root, Path staging) throws IOException {
        super(staging.toAbsolutePath());
        this.root = root.toAbsolutePath();
        journal = staging().resolve(JOURNAL);
        lock = DirectoryLock.acquire(root);
    }

    static StagedDirectory lock(Path root, Path staging, Recovery earlierFormat) throws IOException {
        LocalStagedDirectory directory = new LocalStagedDirectory(root, staging);
        try {
            directory.settle();
            earlierFormat.run();
            Folders.remove(staging);
            Files.createDirectories(staging);
            return directory;
        } catch (IOException | RuntimeException e) {
            directory.lock.close();
            throw e;
        }
    }

    static boolean hasJournal(Path staging) {
        return Files.exists(staging.resolve(JOURNAL));
    }

    @Override
    public void commit(StagedChanges changes, boolean durable) throws IOException {
        if (changes.isEmpty()) {
            return;
        }
        this.durable = durable;
        settle();
        List<Rename> renames = new ArrayList<>();
        changes.prepared().forEach((from, to) -> renames.add(new Rename(ADD, from, to)));
        for (StagedChanges.Move move : changes.moves()) {
            renames.add(new Rename(MOVE, move.from(), move.to() == null ? stage(".removed") : move.to()));
        }
        List<String> lines = new ArrayList<>(List.of(VERSION));
        for (Rename rename : renames) {
            if (isStaged(rename.from())) {
                syncAll(rename.from());
            }
            if (rename.kind().equals(MOVE) || !Files.exists(rename.to())) {
                lines.add(rename.kind() + " " + encode(rename.from()) + " " + encode(rename.to()));
            }
        }
        Path draft = Files.write(stage(".journal"), lines);
        sync(draft);
        int point = changes.prepared().size();
        try {
            make(List.of(new Rename(MOVE, draft, journal)));
            make(renames.subList(0, point));
            make(renames.subList(point, Math.min(point + 1, renames.size())));
        } finally {
            settle();
        }
    }

    /** Finishes or takes back the commit that the journal lists. It can be stopped anywhere and run again. */
    private void settle() throws IOException {
        if (!Files.exists(journal)) {
            return;
        }
        List<Rename> renames = readJournal();
        List<Rename> moves =
                renames.stream().filter(rename -> rename.kind().equals(MOVE)).toList();
        if (moves.isEmpty() || isMade(moves.get(0))) {
            make(moves);
        } else {
            for (Rename rename : renames) {
                if (rename.kind().equals(ADD) && isMade(rename)) {
                    Files.deleteIfExists(rename.to());
                }
            }
        }
        beforeChange(journal);
        Files.delete(journal);
        sync(staging());
        for (Rename move : moves) {
            if (isStaged(move.to())) {
                Folders.remove(move.to());
            }
        }
    }

    /** The place of what was moved into the staging folder, or of a folder that was moved aside, may have been filled again. */
    private boolean isMade(Rename rename) throws IOException {
        return !Files.exists(rename.from(), LinkOption.NOFOLLOW_LINKS)
                || (isStaged(rename.to())
                        ? Files.exists(rename.to(), LinkOption.NOFOLLOW_LINKS)
                        : !isStaged(rename.from())
                                && Files.isDirectory(rename.to())
                                && !Files.isSameFile(rename.from(), rename.to()));
    }

    private boolean isStaged(Path path) {
        return path.toAbsolutePath().startsWith(staging());
    }

    private void make(List<Rename> renames) throws IOException {
        Set<Path> folders = new LinkedHashSet<>();
        for (Rename rename : renames) {
            if (!isMade(rename)) {
                beforeChange(rename.to());
                Path folder = rename.to().toAbsolutePath().resolveSibling("");
                if (folders.add(folder) && !Files.isDirectory(folder)) {
                    folders.add(Files.createDirectories(folder).resolveSibling(""));
                }
                Files.move(rename.from(), rename.to(), StandardCopyOption.ATOMIC_MOVE);
            }
        }
        for (Path folder : folders) {
            sync(folder);
        }
    }

    private String encode(Path path) {
        String relative =
                root.normalize().relativize(path.toAbsolutePath().normalize()).toString();
        return URLEncoder.encode(relative.replace(File.separatorChar, '/'), StandardCharsets.UTF_8);
    }

    private List<Rename> readJournal() throws IOException {
        List<String> lines = Files.readAllLines(journal);
        List<Rename> renames = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String[] words = lines.get(i).split(" ", -1);
            if (i == 0 ? !lines.get(0).equals(VERSION) : words.length != 3) {
                throw new RunStoppedException(journal + " is damaged, or was written by a newer GraFlo");
            } else if (i > 0) {
                renames.add(new Rename(words[0], decode(words[1]), decode(words[2])));
            }
        }
        return renames;
    }

    private Path decode(String word) {
        Path path = root.resolve(URLDecoder.decode(word, StandardCharsets.UTF_8));
        if (!path.normalize().startsWith(root.normalize())) {
            throw new RunStoppedException(journal + " is damaged: it names " + path + ", outside its directory");
        }
        return path;
    }

    private void syncAll(Path path) throws IOException {
        for (Path entry : Folders.list(path)) {
            syncAll(entry);
        }
        if (Files.exists(path)) {
            sync(path);
        }
    }

    /** Outside POSIX, a file must be open to write, and a folder cannot be opened and need not be. */
    private void sync(Path path) throws IOException {
        boolean posix = path.getFileSystem().supportedFileAttributeViews().contains("posix");
        if (durable && (posix || !Files.isDirectory(path))) {
            try (FileChannel channel =
                    FileChannel.open(path, posix ? StandardOpenOption.READ : StandardOpenOption.WRITE)) {
                channel.force(true);
            }
        }
    }

    /** A commit that cannot be finished now keeps the staging folder. */
    @Override
    public void close() throws IOException {
        try (lock) {
            settle();
            Folders.remove(staging());
        }
    }
}
