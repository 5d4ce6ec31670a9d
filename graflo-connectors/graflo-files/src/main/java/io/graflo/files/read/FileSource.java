package io.graflo.files.read;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import io.graflo.spi.file.RemoteFiles;
import io.graflo.spi.source.Source;
import io.graflo.spi.source.SourceContext;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.StreamRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads file connectors, and the files that a command names. */
public final class FileSource implements Source {
    /** Called by {@link java.util.ServiceLoader}. */
    public FileSource() {}

    @Override
    public boolean accepts(Connector connector) {
        return connector.origin() instanceof Origin.Directory;
    }

    @Override
    public boolean isDistributable() {
        return true;
    }

    @Override
    public SourceStream open(StreamRequest request) {
        Origin.Directory files = (Origin.Directory) request.connector().origin();
        SourceContext context = request.context();
        FileListing listing = new FileListing(
                context,
                new FileSplit.Settings(files.format().over(request.format()), request.expected(), context.limits()));
        Path path = RemoteFiles.path(files.subPath());
        boolean oneFile = request.named() && !Files.isDirectory(context.resolve(path));
        List<SourceSplit> splits = List.copyOf(oneFile ? listing.named(path) : listing.in(path, files));
        return () -> splits;
    }
}
