package io.graflo.parquet.store;

import io.graflo.spi.file.Folders;
import io.graflo.spi.table.StateFormat;
import io.graflo.spi.table.TableCommit;
import io.graflo.spi.table.TableState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The hidden folder that holds one table's state, and commits it together with the data.
 *
 * <p>New data and the new state are first prepared here. Once the store has marked all tables of a commit as prepared,
 * each is published. Whoever finds that mark goes on publishing, and whoever finds none removes what was prepared.
 */
final class TableLedger {
    private static final String PART = "part-";
    private static final String EXTENSION = ".parquet";
    private static final Pattern PART_NAME = Pattern.compile("part-(\\d{8,18})\\.parquet");
    private static final Pattern QUARANTINE_NAME = Pattern.compile("run-(\\d{8,18})\\.jsonl");

    private final Path root;
    private final Path folder;
    private final DurableFiles disk;
    private final Path state;
    private final Path prepared;
    private final Path next;
    private final Path staged;
    private final Path stagedName;
    private final Path retired;
    private final Path quarantined;
    private final Path clearsQuarantine;

    TableLedger(Path root, Path folder, DurableFiles disk) {
        this.root = root;
        this.folder = folder;
        this.disk = disk;
        state = folder.resolve("state.json");
        prepared = folder.resolve("prepared.json");
        next = folder.resolve("next.json");
        staged = folder.resolve("staged");
        stagedName = folder.resolve("staged-name");
        retired = folder.resolve("retired");
        quarantined = folder.resolve("quarantined");
        clearsQuarantine = folder.resolve("clears-quarantine");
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

    /** Whether a change was published and has not been tidied up. */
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

    /**
     * Prepares a commit. Nothing that a reader sees changes.
     *
     * @param files the new rows, which are moved
     * @param lines the new lines of the quarantine, if there are any
     */
    void prepare(TableCommit commit, List<Path> files, @Nullable Path lines) throws IOException {
        Files.createDirectories(folder);
        stage(root.resolve(commit.state().name()), files, commit.removal().all());
        if (lines != null) {
            disk.move(lines, quarantined);
        }
        if (commit.quarantine().cleared()) {
            Files.createFile(clearsQuarantine);
        }
        write(StateFormat.write(commit.state()) + "\n", prepared);
    }

    /** Stages the files as one file if that will do, and else as a whole folder. */
    private void stage(Path table, List<Path> files, boolean replaces) throws IOException {
        if (files.isEmpty() && !replaces) {
            return;
        }
        List<Path> parts = parts(table);
        long number = nextNumber(parts, PART_NAME);
        if (files.size() == 1 && Files.isDirectory(table) && (!replaces || parts.size() <= 1)) {
            disk.move(files.get(0), staged);
            write(
                    replaces && parts.size() == 1
                            ? String.valueOf(parts.get(0).getFileName())
                            : name(PART, number, EXTENSION),
                    stagedName);
            return;
        }
        Files.createDirectory(staged);
        for (Path kept : replaces ? List.<Path>of() : parts) {
            Files.createLink(staged.resolve(table.relativize(kept)), kept);
        }
        for (Path file : files) {
            disk.move(file, staged.resolve(name(PART, number++, EXTENSION)));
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
    private static String name(String start, long number, String extension) {
        String digits = Long.toString(number);
        return start + "0".repeat(Math.max(0, 8 - digits.length())) + digits + extension;
    }

    private void write(String text, Path file) throws IOException {
        disk.move(Files.writeString(folder.resolve("draft"), text), file);
    }

    /** Puts what was prepared in its place, if anything was. It can be stopped anywhere and run again. */
    void publish() throws IOException {
        TableState after = read(prepared);
        if (after == null) {
            return;
        }
        Path table = root.resolve(after.name());
        if (Files.isRegularFile(staged)) {
            disk.move(staged, table.resolve(Files.readString(stagedName)));
        } else if (Files.exists(staged)) {
            // No system call that Java has puts one folder in the place of another, so for an instant there is none.
            if (Files.isDirectory(table)) {
                disk.move(table, retired);
            }
            disk.move(staged, table);
        }
        disk.move(prepared, next);
    }

    /** Gives the table the name that this state has. */
    void rename(TableState after) throws IOException {
        write(StateFormat.write(after) + "\n", next);
        settle();
    }

    /** Finishes what was published, and removes what was only prepared. It can be stopped anywhere and run again. */
    void settle() throws IOException {
        TableState after = read(next);
        if (after != null && Files.exists(staged)) {
            // Under state format 1, the new state came before the data, so this commit did not happen.
            if (Files.exists(retired)) {
                disk.move(retired, root.resolve(after.name()));
            }
            disk.remove(next);
        } else if (after != null) {
            finish(after);
        }
        for (Path leftover : List.of(prepared, staged, stagedName, retired, quarantined, clearsQuarantine)) {
            disk.remove(leftover);
        }
    }

    private void finish(TableState after) throws IOException {
        TableState before = read(state);
        Path table = root.resolve(after.name());
        Path quarantine = quarantine(root, after.name());
        if (before != null && !before.name().equals(after.name())) {
            follow(root.resolve(before.name()), table);
            follow(quarantine(root, before.name()), quarantine);
        }
        List<Path> others = new ArrayList<>(Folders.list(retired));
        others.removeAll(parts(retired));
        for (Path other : others) {
            disk.move(other, table.resolve(retired.relativize(other)));
        }
        if (Files.exists(clearsQuarantine)) {
            for (Path file : quarantineFiles(quarantine)) {
                disk.remove(file);
            }
            if (Files.isDirectory(quarantine) && Folders.list(quarantine).isEmpty()) {
                disk.remove(quarantine);
            }
            disk.remove(clearsQuarantine);
        }
        if (Files.exists(quarantined)) {
            Files.createDirectories(quarantine);
            disk.move(
                    quarantined,
                    quarantine.resolve(
                            name("run-", nextNumber(quarantineFiles(quarantine), QUARANTINE_NAME), ".jsonl")));
        }
        disk.move(next, state);
    }

    private void follow(Path from, Path to) throws IOException {
        if (Files.exists(from) && (!Files.exists(to) || Files.isSameFile(from, to))) {
            disk.move(from, to);
        }
    }
}
