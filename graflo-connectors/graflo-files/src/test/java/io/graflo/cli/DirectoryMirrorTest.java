package io.graflo.cli;

import io.graflo.testing.GraphText;
import io.graflo.testing.MirrorContract;
import java.io.IOException;
import java.io.UncheckedIOException;

class DirectoryMirrorTest extends MirrorContract {
    @Override
    protected String emptyDatabase() {
        return "target";
    }

    @Override
    protected void read(GraphText graph) {
        try {
            graph.addDirectory(folder.resolve(target));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
