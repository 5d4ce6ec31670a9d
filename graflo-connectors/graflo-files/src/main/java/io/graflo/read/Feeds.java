package io.graflo.read;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.binding.Table;
import io.graflo.runtime.input.Input;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds what to read. Whatever cannot be read is refused here, before a run has written anything. */
public final class Feeds {
    private final Path directory;
    private final Map<String, String> environment;
    private final ReadLimits limits;
    private final Path errorFile;
    private final Consumer<String> notes;

    /**
     * Finds files relative to that directory, and tables through that environment.
     *
     * @param errorFile the run's own, which is never an input
     * @param notes hears of files that are passed over
     */
    public Feeds(
            Path directory,
            Map<String, String> environment,
            ReadLimits limits,
            Path errorFile,
            Consumer<String> notes) {
        this.directory = directory;
        this.environment = environment;
        this.limits = limits;
        this.errorFile = errorFile.toAbsolutePath().normalize();
        this.notes = notes;
    }

    /** One file, or all files directly in a folder. */
    public List<Feed> of(Path path) {
        return Files.isDirectory(directory.resolve(path))
                ? list(path, null, ExpectedColumns.NONE)
                : List.of(readable(file(path, ExpectedColumns.NONE)));
    }

    /** What a connector reads. */
    public List<Feed> of(Connector connector) {
        return of(connector, ExpectedColumns.NONE);
    }

    /** What a connector reads for a dataset, whose columns are looked for in files. */
    public List<Feed> of(Connector connector, ExpectedColumns expected) {
        Origin origin = connector.origin();
        if (origin instanceof Origin.Directory files) {
            return list(Path.of(files.subPath()), files.regex(), expected);
        }
        if (origin instanceof Table table) {
            return List.of(new TableFeed(table, connector.proxy(), environment));
        }
        throw new RunStoppedException(
                (connector.name() == null ? "a connector" : "connector '" + connector.name() + "'")
                        + " of " + String.join(", ", connector.resources()) + " is of kind "
                        + (origin instanceof Origin.Unsupported unsupported ? unsupported.kind() : "Singer")
                        + ", which cannot be read; save its records to a file, and name that on the command line");
    }

    /** The records that an error file holds for the resource. */
    public Feed replay(Path path, String resource) {
        FileFeed file = file(path, ExpectedColumns.NONE);
        return new Feed() {
            @Override
            public String name() {
                return file.name();
            }

            @Override
            public RecordSource open(Input input, Format format) throws IOException {
                BlockReader blocks = file.blocks(StandardCharsets.UTF_8);
                return new ReplaySource(new JsonSource(name(), blocks, true, ReplaySource.ENTRIES), resource);
            }
        };
    }

    private List<Feed> list(Path folder, @Nullable String regex, ExpectedColumns expected) {
        Pattern pattern = regex == null ? null : Pattern.compile(regex);
        List<Feed> feeds = new ArrayList<>();
        for (String name : fileNames(folder)) {
            Path path = folder.resolve(name).normalize();
            if ((pattern == null || pattern.matcher(name).find()) && !isErrorFile(path)) {
                FileFeed file = file(path, expected);
                if (pattern == null && !file.hasFormat()) {
                    notes.accept(path + " was not read: its extension names no format");
                } else {
                    feeds.add(readable(file));
                }
            }
        }
        if (feeds.isEmpty()) {
            notes.accept(
                    "no file in " + directory.resolve(folder).toAbsolutePath().normalize()
                            + (regex == null ? " can be read" : " matches " + regex));
        }
        return feeds;
    }

    private Set<String> fileNames(Path folder) {
        Set<String> names = new TreeSet<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory.resolve(folder))) {
            for (Path entry : entries) {
                if (Files.isRegularFile(entry)) {
                    names.add(String.valueOf(entry.getFileName()));
                }
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot list the folder " + folder, e);
        }
        return names;
    }

    private FileFeed file(Path path, ExpectedColumns expected) {
        Path resolved = directory.resolve(path);
        if (!Files.exists(resolved)) {
            throw new RunStoppedException(path + ": no such file");
        }
        if (isErrorFile(path)) {
            throw new RunStoppedException(path + " is this run's error file too; name another with --errors");
        }
        return new FileFeed(path.toString(), resolved, limits, expected);
    }

    private boolean isErrorFile(Path path) {
        return directory.resolve(path).toAbsolutePath().normalize().equals(errorFile);
    }

    private static Feed readable(FileFeed file) {
        if (!file.hasFormat()) {
            throw new RunStoppedException(file.name() + ": the extension names no format; these do: " + FileFeed.KNOWN);
        }
        return file;
    }

    /** Binds rows to a resource. They are closed with the source, or at once if their columns do not serve. */
    public static RecordSource bind(String name, Rows rows, Input input) {
        return bind(name, rows, input, ExpectedColumns.NONE);
    }

    static RecordSource bind(String name, Rows rows, Input input, ExpectedColumns expected) {
        try {
            return new RowSource(name, rows, input, expected);
        } catch (RuntimeException e) {
            rows.close();
            throw e;
        }
    }

    /** About how many bytes a table would take as text. */
    public static long sizeOf(long rows, int columns) {
        return rows * columns * Long.BYTES;
    }
}
