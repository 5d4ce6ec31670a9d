package io.graflo.files.read;

import io.graflo.runtime.binding.Origin;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.SourceContext;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** Finds the files of a connector or of the command line, also in subfolders and zip archives. */
final class FileListing {
    /** In a subfolder that is not read, so many entries are looked at for a file to tell of. */
    private static final int MAX_GLANCE = 2000;

    private final SourceContext context;
    private final FileSplit.Settings settings;
    private final Consumer<String> notes;
    private final List<FileSplit> splits = new ArrayList<>();
    private final List<String> unread = new ArrayList<>();
    private final Set<Path> ancestors = new HashSet<>();
    private @Nullable Pattern pattern;
    private int glanced;

    FileListing(SourceContext context, FileSplit.Settings settings) {
        this.context = context;
        this.settings = settings;
        notes = context.notes();
    }

    /** A file that was named, or the files in it if it is an archive. */
    List<FileSplit> named(Path path) {
        add(InputFile.of(path.toString(), context.existing(path)), Map.of(), true);
        noteLeftOut();
        return splits;
    }

    /** The files of a folder, in name order, and then those of its subfolders. */
    List<FileSplit> in(Path folder, Origin.Directory files) {
        pattern = files.regex() == null ? null : Pattern.compile(files.regex());
        walk(folder, files.recursive(), Map.of());
        noteLeftOut();
        if (splits.isEmpty()) {
            notes.accept("no file in "
                    + context.resolve(folder).toAbsolutePath().normalize()
                    + (pattern == null ? " can be read" : " matches " + files.regex())
                    + (unread.isEmpty() ? "" : "; for one such as " + unread.get(0) + ", " + FileSplit.ADD_TYPE)
                    + (files.recursive() == null && glanced > 0 ? "; subfolders are read with recursive: true" : ""));
        }
        return splits;
    }

    private void noteLeftOut() {
        if (!unread.isEmpty()) {
            notes.accept(unread.get(0) + " was not read: its extension names no format"
                    + (unread.size() > 1 ? "; likewise " + (unread.size() - 1) + " more" : ""));
        }
        Set<String> told = new HashSet<>();
        for (FileSplit split : splits) {
            for (String key : split.idleKeys()) {
                if (told.add(key)) {
                    notes.accept("'" + key + "' of the format has no effect on the type of file that " + split.name()
                            + " is");
                }
            }
        }
    }

    private void walk(Path folder, @Nullable Boolean recursive, Map<String, String> values) {
        List<Path> subfolders = new ArrayList<>();
        for (Path path : children(folder)) {
            if (Files.isDirectory(context.resolve(path))) {
                subfolders.add(path);
            } else if (isTaken(path)) {
                add(InputFile.of(path.toString(), context.resolve(path)), values, pattern != null);
            } else if (choosesEntries()) {
                addChosenEntries(path, Objects.requireNonNull(pattern), values);
            }
        }
        subfolders.removeIf(
                subfolder -> Boolean.FALSE.equals(recursive) || SystemFiles.isFolder(context.resolve(subfolder)));
        if (recursive == null) {
            for (Path subfolder : subfolders) {
                if (holdsInput(subfolder)) {
                    notes.accept("subfolders such as " + subfolder + " were not read; a connector reads them with"
                            + " recursive: true, and says nothing of them with recursive: false");
                    break;
                }
            }
        } else if (!subfolders.isEmpty()) {
            Path real = realPath(folder);
            ancestors.add(real);
            for (Path subfolder : subfolders) {
                if (!ancestors.contains(realPath(subfolder))) {
                    walk(subfolder, true, PartitionedSplitReader.with(values, String.valueOf(subfolder.getFileName())));
                }
            }
            ancestors.remove(real);
        }
    }

    /** A pattern that starts in the name of an archive, as {@code a.zip/.*csv} does, chooses among its files. */
    private void addChosenEntries(Path path, Pattern choice, Map<String, String> values) {
        InputFile archive = InputFile.of(path.toString(), context.resolve(path));
        String name = String.valueOf(path.getFileName());
        if (isZip(archive) && !SystemFiles.isFile(name)) {
            addEntries(archive, values, false, entry -> {
                Matcher found = choice.matcher(name + "/" + entry);
                return found.find() && found.start() < name.length();
            });
        }
    }

    private boolean choosesEntries() {
        return pattern != null && pattern.pattern().contains("/");
    }

    private boolean isTaken(Path path) {
        String name = String.valueOf(path.getFileName());
        return (pattern == null || pattern.matcher(name).find())
                && !SystemFiles.isFile(name)
                && !context.isErrorFile(path)
                && Files.isRegularFile(context.resolve(path));
    }

    /** Whether a file in or below a folder would be read, as far as a glance shows. */
    private boolean holdsInput(Path folder) {
        for (Path path : Files.isReadable(context.resolve(folder)) ? children(folder) : List.<Path>of()) {
            if (++glanced > MAX_GLANCE) {
                return true;
            }
            InputFile file = InputFile.of(path.toString(), context.resolve(path));
            if (Files.isDirectory(file.path())
                    ? !SystemFiles.isFolder(file.path()) && holdsInput(path)
                    : isTaken(path) && (isZip(file) || new FileSplit(file, settings, Map.of()).hasFormat())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isZip(InputFile file) {
        return file.extension().equals("zip") && !file.isPacked();
    }

    /** A file that was asked for must have a format; any other is passed over without one. */
    private void add(InputFile file, Map<String, String> values, boolean askedFor) {
        FileSplit split = new FileSplit(file, settings, values);
        if (isZip(file)) {
            addEntries(file, values, askedFor, entry -> true);
        } else if (!askedFor && SystemFiles.isDocumentation(file.name()) && !choosesEntries()) {
            notes.accept(
                    file.name() + " was not read: its name says that it is no data; a connector's regex can name it");
        } else if (askedFor || split.hasFormat()) {
            splits.add(split.readable());
        } else {
            unread.add(file.name());
        }
    }

    private void addEntries(InputFile archive, Map<String, String> values, boolean askedFor, Predicate<String> chosen) {
        List<ZipEntry> entries;
        try {
            entries = new ArrayList<>(ZipArchive.entries(archive.path()));
        } catch (BadInputException e) {
            throw new RunStoppedException(archive.name() + ": " + e.getMessage(), e);
        } catch (ZipException e) {
            throw new RunStoppedException(
                    archive.name() + ": not valid zip, so it is damaged, truncated or encrypted: " + e.getMessage(), e);
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + archive.name(), e);
        }
        entries.removeIf(entry -> SystemFiles.isEntry(entry.getName()) || !chosen.test(entry.getName()));
        int before = splits.size();
        for (ZipEntry entry : entries) {
            List<String> steps = List.of(entry.getName().split("/"));
            Map<String, String> own = values;
            for (String folder : steps.subList(0, steps.size() - 1)) {
                own = PartitionedSplitReader.with(own, folder);
            }
            String name = steps.get(steps.size() - 1);
            // What was piped into orders.csv.zip has no extension of its own.
            String typed =
                    entries.size() == 1 && !name.contains(".") ? InputFile.withoutExtension(archive.name()) : name;
            add(
                    InputFile.of(
                            archive.name() + "/" + entry.getName(),
                            archive.path(),
                            entry.getName(),
                            entry.getSize(),
                            typed),
                    own,
                    false);
        }
        if (askedFor && splits.size() == before) {
            throw new RunStoppedException(
                    archive.name() + ": no file in it has an extension that names a format; " + FileSplit.ADD_TYPE);
        }
    }

    private Collection<Path> children(Path folder) {
        Map<String, Path> children = new TreeMap<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(context.resolve(folder))) {
            for (Path entry : entries) {
                children.put(
                        String.valueOf(entry.getFileName()),
                        folder.resolve(entry.getFileName()).normalize());
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot list the folder " + folder, e);
        }
        return children.values();
    }

    private Path realPath(Path folder) {
        try {
            return context.resolve(folder).toRealPath();
        } catch (IOException e) {
            throw RunStoppedException.of("cannot list the folder " + folder, e);
        }
    }
}
