package io.graflo.parquet.store;

import io.graflo.table.Commit;
import io.graflo.table.Folders;
import io.graflo.table.StateFormat;
import io.graflo.table.TableState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The hidden folder that holds one table's state, and commits it together with the data.
 *
 * <p>New data is staged here, and then the new state is written beside the old. The commit is the one rename that takes
 * the staged data away into the table. So whoever finds a new state knows what to do: if staged data is still here, the
 * commit did not happen and is undone, and if not, it did and is finished.
 */
final class Ledger {
    private static final String PART = "part-";
    private static final String EXTENSION = ".parquet";

    private final Path root;
    private final Path folder;
    private final Disk disk;
    private final Path state;
    private final Path next;
    private final Path staged;
    private final Path retired;
    private final Path quarantined;
    private final Path clearsQuarantine;

    Ledger(Path root, Path folder, Disk disk) {
        this.root = root;
        this.folder = folder;
        this.disk = disk;
        state = folder.resolve("state.json");
        next = folder.resolve("next.json");
        staged = folder.resolve("staged");
        retired = folder.resolve("retired");
        quarantined = folder.resolve("quarantined");
        clearsQuarantine = folder.resolve("clears-quarantine");
    }

    static Path quarantine(Path root, String name) {
        return root.resolve(name + ".quarantine");
    }

    /** The Parquet files of a table's folder, in the order of their rows. */
    static List<Path> parts(Path table) throws IOException {
        return Folders.list(table).stream()
                .filter(file -> file.toString().endsWith(EXTENSION))
                .toList();
    }

    /** Whether a commit was begun and has not ended. */
    boolean isOpen() {
        return Files.exists(next);
    }

    /** The state that goes with the data, or null if there is none. */
    @Nullable
    TableState read() throws IOException {
        return read(isOpen() && !Files.exists(staged) ? next : state);
    }

    private static @Nullable TableState read(Path file) throws IOException {
        return Files.exists(file) ? StateFormat.read(Files.readString(file), file.toString()) : null;
    }

    /** Moves those files into the table, and makes the rest of the commit with them. */
    void commit(TableState after, Commit commit, List<Path> files) throws IOException {
        Files.createDirectories(folder);
        Path table = root.resolve(after.name());
        try {
            Path place = stage(table, files, commit.replaces());
            if (commit.quarantine() != null) {
                disk.move(commit.quarantine(), quarantined);
            }
            if (commit.clearsQuarantine()) {
                Files.createFile(clearsQuarantine);
            }
            announce(after);
            if (place != null) {
                // No system call that Java has puts one folder in the place of another, so for an instant there is
                // none.
                if (Files.isDirectory(place)) {
                    disk.move(place, retired);
                }
                disk.move(staged, place);
            }
        } finally {
            settle();
        }
    }

    /** Stages the files as one file if that will do, else as a whole folder, and says where that is to go. */
    private @Nullable Path stage(Path table, List<Path> files, boolean replaces) throws IOException {
        if (files.isEmpty() && !replaces) {
            return null;
        }
        List<Path> parts = parts(table);
        long number = nextNumber(parts);
        if (files.size() == 1 && Files.isDirectory(table) && (!replaces || parts.size() <= 1)) {
            disk.move(files.get(0), staged);
            return replaces && parts.size() == 1 ? parts.get(0) : table.resolve(name(PART, number, EXTENSION));
        }
        Files.createDirectory(staged);
        for (Path kept : replaces ? List.<Path>of() : parts) {
            Files.createLink(staged.resolve(table.relativize(kept)), kept);
        }
        for (Path file : files) {
            disk.move(file, staged.resolve(name(PART, number++, EXTENSION)));
        }
        return table;
    }

    private static long nextNumber(List<Path> files) {
        long highest = 0;
        for (Path file : files) {
            Matcher number = Pattern.compile("[a-z]+-(\\d{1,18})\\..*").matcher(String.valueOf(file.getFileName()));
            highest = number.matches() ? Math.max(highest, Long.parseLong(number.group(1))) : highest;
        }
        return highest + 1;
    }

    /** Zeros in front make names sort as their numbers do. */
    private static String name(String start, long number, String extension) {
        String digits = Long.toString(number);
        return start + "0".repeat(Math.max(0, 8 - digits.length())) + digits + extension;
    }

    /** Gives the table the name that this state has. */
    void rename(TableState after) throws IOException {
        announce(after);
        settle();
    }

    private void announce(TableState after) throws IOException {
        disk.move(Files.writeString(folder.resolve("draft"), StateFormat.write(after) + "\n"), next);
    }

    /** Finishes or undoes a commit, and tidies up. It can be stopped anywhere and run again. */
    void settle() throws IOException {
        TableState after = read(next);
        if (after != null && Files.exists(staged)) {
            if (Files.exists(retired)) {
                disk.move(retired, root.resolve(after.name()));
            }
            disk.remove(next);
        } else if (after != null) {
            finish(after);
        }
        for (Path leftover : List.of(staged, retired, quarantined, clearsQuarantine)) {
            disk.remove(leftover);
        }
    }

    private void finish(TableState after) throws IOException {
        TableState before = read(state);
        Path quarantine = quarantine(root, after.name());
        if (before != null && !before.name().equals(after.name())) {
            follow(root.resolve(before.name()), root.resolve(after.name()));
            follow(quarantine(root, before.name()), quarantine);
        }
        if (Files.exists(clearsQuarantine)) {
            disk.remove(quarantine);
            disk.remove(clearsQuarantine);
        }
        if (Files.exists(quarantined)) {
            Files.createDirectories(quarantine);
            disk.move(quarantined, quarantine.resolve(name("run-", nextNumber(Folders.list(quarantine)), ".jsonl")));
        }
        disk.move(next, state);
    }

    private void follow(Path from, Path to) throws IOException {
        if (Files.exists(from) && (!Files.exists(to) || Files.isSameFile(from, to))) {
            disk.move(from, to);
        }
    }
}
