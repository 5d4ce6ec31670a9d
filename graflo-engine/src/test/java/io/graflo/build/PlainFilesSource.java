package io.graflo.build;

import io.graflo.read.ColumnMatcher;
import io.graflo.read.ReadRequest;
import io.graflo.runtime.binding.Connector;
import io.graflo.runtime.binding.Format;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Views;
import io.graflo.spi.Json;
import io.graflo.spi.source.ExpectedColumns;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.ListedRecords;
import io.graflo.spi.source.Source;
import io.graflo.spi.source.SourceRecord;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.StreamRequest;
import io.graflo.spi.source.ValueTyping;
import io.graflo.spi.table.JsonFields;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for graflo-files in the table contract. It reads JSON lines, CSV without quotes, and the messages in the
 * script of a tap.
 */
public final class PlainFilesSource implements Source {
    @Override
    public boolean accepts(Connector connector) {
        return connector.origin() instanceof Origin.Directory files
                && files.subPath().equals("in");
    }

    @Override
    public boolean isDistributable() {
        return true;
    }

    @Override
    public SourceStream open(StreamRequest request) {
        return () -> Stream.of("in/a.csv", "in/a.jsonl", "in/b.csv")
                .filter(name -> Files.exists(request.context().directory().resolve(name)))
                .<SourceSplit>map(name -> new Lines(name, lines(request, name), null))
                .toList();
    }

    private static List<String> lines(StreamRequest request, String name) {
        try {
            return Files.readAllLines(request.context().directory().resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives the records of each version as a split. */
    public static final class Tap implements Source {
        @Override
        public boolean accepts(Connector connector) {
            return connector.origin() instanceof Origin.Singer;
        }

        @Override
        public SourceStream open(StreamRequest request) {
            List<JsonFields> messages = lines(request, "tap.sh").stream()
                    .filter(line -> line.startsWith("{"))
                    .map(line -> new JsonFields(Json.parse(line)))
                    .toList();
            return new SourceStream() {
                @Override
                public List<SourceSplit> splits() {
                    return ofType("RECORD")
                            .<SourceSplit>map(message -> new Lines(
                                    "tap",
                                    List.of(Json.text(message.get("record", Map.class))),
                                    message.number("version")))
                            .toList();
                }

                @Override
                public @Nullable Long completedVersion() {
                    return ofType("ACTIVATE_VERSION")
                            .map(message -> message.number("version"))
                            .findFirst()
                            .orElse(null);
                }

                private Stream<JsonFields> ofType(String type) {
                    return messages.stream()
                            .filter(message -> message.text("type").equals(type));
                }
            };
        }
    }

    /** A few records make a chunk, so that a run has several. */
    private record Lines(
            String name, List<String> lines, @Nullable Long version) implements SourceSplit {
        @Override
        public long size() {
            return lines.size();
        }

        @Override
        public SplitReader open(Input input, Format format) {
            boolean csv = name.endsWith(".csv");
            int step = Math.max(2, lines.size() / 8);
            return new SplitReader() {
                private int next = csv ? 1 : 0;

                @Override
                public ValueTyping typing() {
                    return csv ? ValueTyping.TEXT : ValueTyping.JSON;
                }

                @Override
                public @Nullable InputChunk next() {
                    List<SourceRecord> records = IntStream.range(next, Math.min(next + step, lines.size()))
                            .mapToObj(i -> csv ? row(i, input) : object(i))
                            .toList();
                    next += step;
                    return records.isEmpty()
                            ? null
                            : () -> new ListedRecords(records, 0) {
                                @Override
                                public @Nullable Long version() {
                                    return version;
                                }
                            };
                }

                @Override
                public void close() {}
            };
        }

        private SourceRecord row(int index, Input input) {
            ReadRequest request = new ReadRequest(input, ExpectedColumns.NONE, Format.DEFAULT, Set.of());
            String[] names = new ColumnMatcher(List.of(lines.get(0).split(",", -1)), request)
                    .columns()
                    .toArray(String[]::new);
            String[] cells = lines.get(index).split(",", -1);
            Map<String, String> row = new LinkedHashMap<>();
            IntStream.range(0, names.length).forEach(i -> row.put(names[i], cells[i]));
            return SourceRecord.of(row, index + 1);
        }

        private SourceRecord object(int index) {
            try {
                return SourceRecord.of(Views.of(Objects.requireNonNull(Json.parse(lines.get(index)))), index + 1);
            } catch (IllegalArgumentException e) {
                return SourceRecord.malformed(lines.get(index), index + 1, "malformed JSON");
            }
        }
    }
}
