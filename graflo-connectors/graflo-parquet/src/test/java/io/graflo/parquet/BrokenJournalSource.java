package io.graflo.parquet;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import io.graflo.spi.source.Source;
import io.graflo.spi.source.SourceRecord;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.StreamRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A source that finds out only while it is read that it cannot go on: it stops at the line {@code break}. */
public final class BrokenJournalSource implements Source {
    @Override
    public boolean accepts(Connector connector) {
        return connector.origin() instanceof Origin.Directory path
                && path.subPath().endsWith(".broken");
    }

    @Override
    public SourceStream open(StreamRequest request) {
        List<String> lines;
        try {
            lines = Files.readAllLines(request.context().directory().resolve("ids.broken"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new SourceStream() {
            private int read = request.checkpoint() == null ? 0 : Integer.parseInt(request.checkpoint());
            private boolean broken;

            @Override
            public List<SourceSplit> splits() {
                return List.of(SourceSplit.of(
                        "ids",
                        () -> lines.stream()
                                .skip(read)
                                .takeWhile(line -> {
                                    broken = line.equals("break");
                                    return !broken;
                                })
                                .map(line -> SourceRecord.of(Map.of("id", line), ++read))));
            }

            @Override
            public String checkpoint() {
                return Integer.toString(read);
            }

            @Override
            public @Nullable String failure() {
                return broken ? "the line broke" : null;
            }
        };
    }
}
