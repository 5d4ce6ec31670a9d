package io.graflo.read;

import io.graflo.errorfile.ReplaySplit;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.input.Input;
import io.graflo.spi.Rows;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.ExpectedColumns;
import io.graflo.spi.source.Source;
import io.graflo.spi.source.SourceContext;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.StreamRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what a run reads. Whatever cannot be read is refused here, before the run has written anything. */
public final class SourceResolver implements AutoCloseable {
    private final SourceContext context;
    private final SourceFinder sources = new SourceFinder();
    private final List<SourceStream> opened = new ArrayList<>();

    /** Opens sources in that context. */
    public SourceResolver(SourceContext context) {
        this.context = context;
    }

    /** What sources are told of the run. */
    public SourceContext context() {
        return context;
    }

    /** One file, or all files directly in a folder, for a resource that has that format and those connectors. */
    public List<SourceSplit> of(Path path, Format format, List<Connector> connectors) {
        Origin files = new Origin.Directory(path.toString(), null, null, formatOf(path, connectors));
        Connector named = new Connector(null, List.of(), files, null);
        return of(new StreamRequest(named, true, format, ExpectedColumns.NONE, null, null, context));
    }

    /** That of the file connectors whose regex is found in the name, or of all of them if there is no such one. */
    private static Format formatOf(Path path, List<Connector> connectors) {
        List<Format> all = new ArrayList<>();
        List<Format> matching = new ArrayList<>();
        for (Connector connector : connectors) {
            if (connector.origin() instanceof Origin.Directory files) {
                all.add(files.format());
                if (files.regex() == null
                        || Pattern.compile(files.regex())
                                .matcher(String.valueOf(path.getFileName()))
                                .find()) {
                    matching.add(files.format());
                }
            }
        }
        List<Format> fitting = matching.isEmpty() ? all : matching;
        if (fitting.size() > 1 && Set.copyOf(fitting).size() > 1) {
            throw new RunStoppedException(path + ": its resource has connectors with different formats; give it a name"
                    + " that only one connector's regex matches, or let the connector read it");
        }
        return fitting.isEmpty() ? Format.DEFAULT : fitting.get(0);
    }

    /** What a connector reads for a resource that has that format. */
    public List<SourceSplit> of(Connector connector, Format format) {
        return of(new StreamRequest(connector, format, context));
    }

    /** The splits of a stream, for a reader that keeps no checkpoint. To it, a source that stops early has failed. */
    public List<SourceSplit> of(StreamRequest request) {
        Source source = sources.require(request.connector());
        SourceStream stream = source.open(request);
        opened.add(stream);
        checkComplete(stream);
        return source.isDistributable()
                ? stream.splits()
                : stream.splits().stream()
                        .<SourceSplit>map(split -> new CheckedSplit(split, stream))
                        .toList();
    }

    private static void checkComplete(SourceStream stream) {
        String failure = stream.failure();
        if (failure != null) {
            throw new RunStoppedException(failure);
        }
    }

    /** The records that an error file holds for a resource with those connectors, whose format counts if they agree on it. */
    public ReplaySplit replay(Path path, String resource, List<Connector> connectors) {
        Set<Format> formats = connectors.stream()
                .flatMap(connector -> connector.origin() instanceof Origin.Directory files
                        ? Stream.of(files.format())
                        : Stream.empty())
                .collect(Collectors.toSet());
        Format format = formats.size() == 1 ? formats.iterator().next() : Format.DEFAULT;
        return new ReplaySplit(path.toString(), context.existing(path), resource, format);
    }

    /** Binds rows to a resource. They are closed with the reader, or at once if their columns do not serve. */
    public static SplitReader bind(Rows rows, Input input) {
        return bind(rows, input, -1);
    }

    /** As {@link #bind(Rows, Input)}, for the rows of a file. */
    public static SplitReader bind(Rows rows, ReadRequest request) {
        return bind(rows, request, -1);
    }

    /** The same for a log of changes, in which the rows of one change have one value in that column. */
    static SplitReader bind(Rows rows, Input input, int changeColumn) {
        return bind(rows, new ReadRequest(input, ExpectedColumns.NONE, Format.DEFAULT, Set.of()), changeColumn);
    }

    private static SplitReader bind(Rows rows, ReadRequest request, int changeColumn) {
        try {
            return new RowSplitReader(rows, request, changeColumn);
        } catch (RuntimeException e) {
            rows.close();
            throw e;
        }
    }

    /** About how many bytes a table would take as text. */
    public static long sizeOf(long rows, int columns) {
        return rows * columns * Long.BYTES;
    }

    /** Closes the streams that it opened. */
    @Override
    public void close() {
        opened.forEach(SourceStream::close);
    }

    private record CheckedSplit(SourceSplit split, SourceStream stream) implements SourceSplit {
        @Override
        public String name() {
            return split.name();
        }

        @Override
        public SplitReader open(Input input, Format format) throws IOException {
            return new ForwardingSplitReader(split.open(input, format)) {
                @Override
                public void finish(long records) {
                    checkComplete(stream);
                    super.finish(records);
                }
            };
        }
    }
}
