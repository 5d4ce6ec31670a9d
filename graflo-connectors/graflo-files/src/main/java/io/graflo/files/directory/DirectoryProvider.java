package io.graflo.files.directory;

import io.graflo.ingest.lines.LineStore;
import io.graflo.run.WorkerPool;
import io.graflo.runtime.schema.Schema;
import io.graflo.spi.Address;
import io.graflo.spi.GraphReader;
import io.graflo.spi.GraphStore;
import io.graflo.spi.GraphTypes;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.RemoteFiles;
import java.io.IOException;
import java.nio.file.Path;

/** Opens a graph directory, which is what every target is that is no address. */
public final class DirectoryProvider implements LineStore.Provider {

    /** For the service loader. */
    public DirectoryProvider() {}

    @Override
    public boolean accepts(String url) {
        return Address.isDirectory(url);
    }

    @Override
    public GraphStore open(Address address, Schema schema) {
        return open(RemoteFiles.path(address.url()), new GraphTypes(schema), true, true, new WorkerPool(1));
    }

    @Override
    public LineStore open(Path root, GraphTypes types, boolean merge, boolean gzip, WorkerPool workers) {
        GraphDirectory directory = GraphDirectory.open(root, types);
        return merge
                ? new MergingStore(directory, types, workers, gzip)
                : new AppendingStore(directory, types, workers, gzip);
    }

    @Override
    public GraphReader read(Address address, Schema schema) {
        try {
            return new DirectoryReader(RemoteFiles.path(address.url()), new GraphTypes(schema));
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + address.url(), e);
        }
    }
}
