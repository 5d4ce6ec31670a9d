package io.graflo.parquet.internal.store;

import io.graflo.spi.file.Folders;
import io.graflo.spi.file.StagedChanges;
import io.graflo.spi.file.StagedDirectory;
import io.graflo.spi.table.StateFormat;
import io.graflo.spi.table.TableState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

    TableFiles(Path root, Path hidden) {
        this.root = root;
        this.hidden = hidden;
        state = hidden.resolve("state.json");
        next = hidden.resolve("next.json");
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

    /** Adds staged files of rows to the table: as one file if that will do, and else as a whole new folder. */
    static void addRows(
            Path table, List<Path> files, boolean replaces, StagedDirectory directory, StagedChanges changes)
            throws IOException {
        if (files.isEmpty() && !replaces) {
            return;
        }
        List<Path> parts = parts(table);
        long number = nextNumber(parts, PART_NAME);
        if (files.size() == 1 && Files.isDirectory(table) && (!replaces || parts.size() <= 1)) {
            changes.move(files.get(0), replaces && parts.size() == 1 ? parts.get(0) : part(table, number));
            return;
        }
        Path folder = Files.createDirectory(directory.stage(".table"));
        for (Path kept : replaces ? List.<Path>of() : parts) {
            Files.createLink(folder.resolve(kept.getFileName()), kept);
        }
        for (Path file : files) {
            Files.move(file, part(folder, number++));
        }
        // No system call that Java has puts one folder in the place of another, so for an instant there is none.
        Path retired = directory.stage(".retired");
        if (Files.isDirectory(table)) {
            changes.move(table, retired);
        }
        changes.move(folder, table);
        for (Path name : othersIn(table)) {
            changes.move(retired.resolve(name), table.resolve(name));
        }
    }

    /** The names of what others have put in a table's folder. */
    private static List<Path> othersIn(Path table) throws IOException {
        List<Path> others = new ArrayList<>(Folders.list(table));
        others.removeAll(parts(table));
        return others.stream().map(table::relativize).toList();
    }

    private static Path part(Path table, long number) {
        return table.resolve("part-" + padded(number) + ".parquet");
    }

    /** Empties a quarantine if asked, and then adds the file of new lines if there is one. */
    static void addLines(Path quarantine, @Nullable Path lines, boolean cleared, StagedChanges changes)
            throws IOException {
        List<Path> files = quarantineFiles(quarantine);
        if (cleared && lines == null && Files.isDirectory(quarantine) && files.equals(Folders.list(quarantine))) {
            changes.remove(quarantine);
        } else if (cleared) {
            files.forEach(changes::remove);
        }
        if (lines != null) {
            long number = cleared ? 1 : nextNumber(files, QUARANTINE_NAME);
            changes.move(lines, quarantine.resolve("run-" + padded(number) + ".jsonl"));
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

    /** Whether a commit of state format 1 was begun and has not ended. */
    boolean isHalfCommitted() {
        return Files.exists(next);
    }

    /**
     * Finishes or undoes a commit of state format 1, which staged everything beside the state. It happened if the new
     * state is there and the staged rows have left.
     */
    void recover(StagedChanges changes) throws IOException {
        TableState after = read(next);
        Path retired = hidden.resolve("retired");
        Path lines = hidden.resolve("quarantined");
        if (after != null && !Files.exists(hidden.resolve("staged"))) {
            rename(after.name(), changes);
            for (Path name : othersIn(retired)) {
                changes.move(retired.resolve(name), root.resolve(after.name()).resolve(name));
            }
            boolean cleared = Files.exists(hidden.resolve("clears-quarantine"));
            addLines(quarantine(root, after.name()), Files.exists(lines) ? lines : null, cleared, changes);
            changes.move(next, state);
        } else if (after != null) {
            follow(retired, root.resolve(after.name()), changes);
        }
        // What an earlier change moves away is not there to be removed, which is no fault.
        for (String leftover : List.of("next.json", "staged", "retired", "quarantined", "clears-quarantine")) {
            changes.remove(hidden.resolve(leftover));
        }
    }
}
