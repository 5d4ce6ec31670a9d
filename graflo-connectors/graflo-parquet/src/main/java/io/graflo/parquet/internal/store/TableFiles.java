package io.graflo.parquet.internal.store;

import io.graflo.spi.file.Folders;
import io.graflo.spi.file.RemoteFiles;
import io.graflo.spi.file.StagedChanges;
import io.graflo.spi.file.StagedDirectory;
import io.graflo.spi.table.StateFormat;
import io.graflo.spi.table.TableState;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The files of one table: its folder of Parquet parts, its quarantine, and its state in a hidden folder. */
final class TableFiles {
    private static final Pattern PART_NAME = Pattern.compile("part-(\\d{8,18})\\.parquet");
    private static final Pattern QUARANTINE_NAME = Pattern.compile("run-(\\d{8,18})\\.jsonl");

    private final Path root;
    private final Path hidden;
    private final Path state;

    /** A new state that the commit of state format 1 has not yet put in its place. */
    private final Path next;

    /** The folder that a commit has replaced. Only now can nobody add to it, so {@link #recover} brings back what is not ours. */
    private final Path retired;

    TableFiles(Path root, Path hidden) {
        this.root = root;
        this.hidden = hidden;
        state = hidden.resolve("state.json");
        next = hidden.resolve("next.json");
        retired = hidden.resolve("retired");
    }

    static Path quarantine(Path root, String name) {
        return root.resolve(name + ".quarantine");
    }

    /** The Parquet files that runs have put in a table's folder, in the order of their rows. */
    static List<Path> parts(Path table) throws IOException {
        return named(table, PART_NAME);
    }

    /** The files that runs have put in a quarantine, in order. */
    static List<Path> quarantineFiles(Path quarantine) throws IOException {
        return named(quarantine, QUARANTINE_NAME);
    }

    private static List<Path> named(Path folder, Pattern name) throws IOException {
        return Folders.list(folder).stream()
                .filter(file -> name.matcher(String.valueOf(file.getFileName())).matches())
                .toList();
    }

    /** The table's state, or null if there is none. */
    @Nullable
    TableState read() throws IOException {
        return read(state);
    }

    private static @Nullable TableState read(Path file) throws IOException {
        return Files.exists(file) ? StateFormat.read(Files.readString(file), file.toString()) : null;
    }

    /** Puts staged files of rows in the place of some parts: as one file if that will do, and else as a whole new folder. */
    void addRows(Path table, List<Path> files, Set<Path> replaced, StagedDirectory directory, StagedChanges changes)
            throws IOException {
        if (files.isEmpty() && replaced.isEmpty()) {
            return;
        }
        List<Path> parts = parts(table);
        long number = nextNumber(parts, PART_NAME);
        if (files.size() == 1 && Files.isDirectory(table) && replaced.size() <= 1) {
            changes.move(
                    files.get(0),
                    replaced.isEmpty()
                            ? part(table, number)
                            : replaced.iterator().next());
            return;
        }
        if (RemoteFiles.isRemote(table)) {
            // A bucket could change folders only by copying every part, and no reader would see that happen at once.
            for (Path file : files) {
                changes.move(file, part(table, number++));
            }
            replaced.forEach(changes::remove);
            return;
        }
        Path folder = Files.createDirectory(directory.stage(".table"));
        for (Path kept : parts) {
            if (!replaced.contains(kept)) {
                Files.createLink(folder.resolve(kept.getFileName()), kept);
            }
        }
        for (Path file : files) {
            Files.move(file, part(folder, number++));
        }
        // No system call that Java has puts one folder in the place of another, so for an instant there is none.
        if (Files.isDirectory(table)) {
            changes.move(table, retired);
        }
        changes.move(folder, table);
    }

    /** Moves back what others have put in the folder that was replaced. */
    private void restoreOthers(TableState table, StagedChanges changes) throws IOException {
        List<Path> others = new ArrayList<>(Folders.list(retired));
        others.removeAll(Set.copyOf(parts(retired)));
        for (Path other : others) {
            Path place = root.resolve(table.name()).resolve(retired.relativize(other));
            while (Files.exists(place, LinkOption.NOFOLLOW_LINKS)) {
                place = place.resolveSibling(place.getFileName() + "~");
            }
            changes.move(other, place);
        }
    }

    private static Path part(Path table, long number) {
        return table.resolve("part-" + padded(number) + ".parquet");
    }

    /** Empties a quarantine if asked, and then adds the file of new lines if there is one. */
    static void addLines(Path quarantine, @Nullable Path lines, boolean cleared, StagedChanges changes)
            throws IOException {
        List<Path> files = quarantineFiles(quarantine);
        if (cleared) {
            files.forEach(changes::remove);
        }
        if (lines != null) {
            long number = cleared ? 1 : nextNumber(files, QUARANTINE_NAME);
            changes.move(lines, quarantine.resolve("run-" + padded(number) + ".jsonl"));
        }
    }

    /** Removes a quarantine's folder if it is empty, in one step, so that no file that somebody puts there goes with it. */
    static void removeIfEmpty(Path quarantine) throws IOException {
        try {
            if (Files.isDirectory(quarantine, LinkOption.NOFOLLOW_LINKS)
                    && Folders.list(quarantine).isEmpty()) {
                Files.delete(quarantine);
            }
        } catch (DirectoryNotEmptyException filled) {
            // It stays.
        }
    }

    private static long nextNumber(List<Path> files, Pattern name) {
        long highest = 0;
        for (Path file : files) {
            Matcher number = name.matcher(String.valueOf(file.getFileName()));
            highest = number.matches() ? Math.max(highest, Long.parseLong(number.group(1))) : highest;
        }
        return highest + 1;
    }

    /** Zeros in front make names sort as their numbers do. */
    private static String padded(long number) {
        String digits = Long.toString(number);
        return "0".repeat(Math.max(0, 8 - digits.length())) + digits;
    }

    void setState(TableState after, StagedDirectory directory, StagedChanges changes) throws IOException {
        changes.move(Files.writeString(directory.stage(".json"), StateFormat.write(after) + "\n"), state);
    }

    /** Moves the table's folder and its quarantine, if the stored state has another name. */
    void rename(String name, StagedChanges changes) throws IOException {
        TableState before = read();
        if (before != null && !before.name().equals(name)) {
            follow(root.resolve(before.name()), root.resolve(name), changes);
            follow(quarantine(root, before.name()), quarantine(root, name), changes);
        }
    }

    private static void follow(Path from, Path to, StagedChanges changes) throws IOException {
        if (Files.exists(from) && (!Files.exists(to) || Files.isSameFile(from, to))) {
            changes.move(from, to);
        }
    }

    /** Whether a commit was begun and has not ended. */
    boolean isHalfCommitted() {
        return Files.exists(next) || Files.exists(retired);
    }

    /**
     * Clears away a replaced folder. Also finishes or undoes a commit of state format 1, which staged everything beside the
     * state: it happened if the new state is there and the staged rows have left.
     */
    void recover(StagedChanges changes) throws IOException {
        TableState after = read(next);

        Path lines = hidden.resolve("quarantined");
        if (after != null && !Files.exists(hidden.resolve("staged"))) {
            rename(after.name(), changes);
            restoreOthers(after, changes);
            boolean cleared = Files.exists(hidden.resolve("clears-quarantine"));
            addLines(quarantine(root, after.name()), Files.exists(lines) ? lines : null, cleared, changes);
            changes.move(next, state);
        } else if (after != null) {
            follow(retired, root.resolve(after.name()), changes);
        } else if (Files.exists(retired)) {
            restoreOthers(Objects.requireNonNull(read()), changes);
        }
        // What an earlier change moves away is not there to be removed, which is no fault.
        for (String leftover : List.of("next.json", "staged", "retired", "quarantined", "clears-quarantine")) {
            changes.remove(hidden.resolve(leftover));
        }
    }
}
