package com.example.journal;

import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Origin;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.source.Source;
import io.graflo.spi.source.SourceRecord;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.StreamRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads a journal, which only grows. Its checkpoint is the number of lines that are stored. */
public final class JournalSource implements Source {
    @Override
    public boolean accepts(Connector connector) {
        return connector.origin() instanceof Origin.Directory path
                && path.subPath().endsWith(".journal");
    }

    @Override
    public SourceStream open(StreamRequest request) {
        String name = ((Origin.Directory) request.connector().origin()).subPath();
        int stored = request.checkpoint() == null ? 0 : Integer.parseInt(request.checkpoint());
        try {
            List<String> lines =
                    Files.readAllLines(request.context().directory().resolve(name));
            SourceSplit split = SourceSplit.of(
                    name, () -> IntStream.range(stored, lines.size()).mapToObj(i -> parse(lines.get(i), i + 1)));
            return SourceStream.of(split, () -> Integer.toString(lines.size()));
        } catch (IOException e) {
            throw RunStoppedException.of("cannot read " + name, e);
        }
    }

    private static SourceRecord parse(String text, long line) {
        String[] parts = text.split(" ", 2);
        return parts.length == 2
                ? SourceRecord.of(Map.of("id", parts[0], "name", parts[1]), line)
                : SourceRecord.malformed(text, line, "the line has no name");
    }
}
