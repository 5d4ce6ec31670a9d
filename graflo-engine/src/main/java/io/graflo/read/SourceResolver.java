package io.graflo.read;

import io.graflo.errorfile.ReplayFeed;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.binding.Table;
import io.graflo.runtime.input.Input;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.ExpectedColumns;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SplitReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Finds what to read. Whatever cannot be read is refused here, before a run has written anything. */
public final class SourceResolver {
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
    public SourceResolver(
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

    /** One file, or all files directly in a folder, for a resource that has that format. */
    public List<SourceSplit> of(Path path, Format format) {
        return Files.isDirectory(directory.resolve(path))
                ? list(new Origin.Directory(path.toString(), null), ExpectedColumns.NONE, format)
                : List.copyOf(
                        listing(ExpectedColumns.NONE, Format.DEFAULT, format).named(path));
    }

    /** What a connector reads, if its reader says nothing of files. */
    public List<SourceSplit> of(Connector connector) {
        return of(connector, Format.DEFAULT);
    }

    /** What a connector reads for a resource that has that format. */
    public List<SourceSplit> of(Connector connector, Format format) {
        return of(connector, ExpectedColumns.NONE, format);
    }

    /** What a connector reads for a dataset, whose columns are looked for in files. */
    public List<SourceSplit> of(Connector connector, ExpectedColumns expected) {
        return of(connector, expected, expected.format());
    }

    private List<SourceSplit> of(Connector connector, ExpectedColumns expected, Format format) {
        Origin origin = connector.origin();
        if (origin instanceof Origin.Directory files) {
            return list(files, expected, format);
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
    public SourceSplit replay(Path path, String resource) {
        InputFile file =
                listing(ExpectedColumns.NONE, Format.DEFAULT, Format.DEFAULT).existing(path);
        return new ReplayFeed(file.name(), file.path(), resource);
    }

    private List<SourceSplit> list(Origin.Directory files, ExpectedColumns expected, Format format) {
        return List.copyOf(listing(expected, files.format(), format).in(files));
    }

    private FileListing listing(ExpectedColumns expected, Format ofConnector, Format ofReader) {
        return new FileListing(
                directory, errorFile, new FileFeed.Settings(ofConnector.over(ofReader), expected, limits), notes);
    }

    /** Binds rows to a resource. They are closed with the source, or at once if their columns do not serve. */
    public static SplitReader bind(String name, Rows rows, Input input) {
        return bind(name, rows, new ReadRequest(input, ExpectedColumns.NONE, Format.DEFAULT, Set.of()));
    }

    static SplitReader bind(String name, Rows rows, ReadRequest request) {
        try {
            return new RowSource(name, rows, request);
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
