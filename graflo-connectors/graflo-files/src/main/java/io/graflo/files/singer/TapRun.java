package io.graflo.files.singer;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.input.Projection;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.source.SourceContext;
import io.graflo.spi.source.SourceSplit;
import io.graflo.spi.source.SourceStream;
import io.graflo.spi.source.StreamSchema;
import java.io.IOException;
import java.io.Serial;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;

/** One run of a tap to its end, with what it sent of the streams that are read. */
final class TapRun {
    private static final int STREAMS_SHOWN = 20;

    /** A record's fields are left for the workers. */
    private static final Projection ENVELOPE =
            Projection.of(List.of()).withOthers(Projection.WHOLE).with("record", Projection.of(List.of()));

    private final String name;
    private final Set<String> declared;
    private final SourceContext context;
    private final SpillFile spool;
    private final Map<String, CapturedStream> streams = new LinkedHashMap<>();
    private final Set<String> otherStreams = new TreeSet<>();
    private Map<String, String> aliases = Map.of();
    private long line;
    private long messages;
    private long records;
    private @Nullable String state;
    private long stateLine;
    private @Nullable String failure;

    /** A line of the tap's output is no message that can be read. */
    private static final class MalformedMessageException extends Exception {
        @Serial
        private static final long serialVersionUID = 1L;

        MalformedMessageException(String fault) {
            super(fault);
        }
    }

    /**
     * A run that is not started yet, of the tap that messages call by that name.
     *
     * @param declared all streams that the manifest has of the tap, whether or not this run reads them
     */
    TapRun(String name, List<TapStates.Position> readers, Set<String> declared, SourceContext context) {
        this.name = name;
        this.declared = declared;
        this.context = context;
        spool = new SpillFile(context.scratch());
        for (TapStates.Position reader : readers) {
            streams.computeIfAbsent(
                                    reader.stream(),
                                    unused -> new CapturedStream(
                                            spool, context.limits().chunkBytes()))
                            .resumed |=
                    reader.state() != null;
        }
    }

    /**
     * Runs the tap. If it fails after it has sent a state, its streams say so.
     *
     * @param from the JSON of the state to start it with
     * @throws RunStoppedException if nothing that it sent can be used
     */
    void run(TapCommand tap, @Nullable String from) {
        try (TapProcess process = start(tap, from)) {
            failure = read(process);
            if (failure != null && state == null) {
                throw new RunStoppedException(failure);
            }
            if (failure == null) {
                checkStreams(tap, process);
            }
        }
    }

    private TapProcess start(TapCommand tap, @Nullable String from) {
        List<String> arguments = new ArrayList<>();
        List<Path> temporary = new ArrayList<>();
        try {
            if (Origin.Singer.DISCOVER.equals(tap.catalog())) {
                TapCatalog catalog = TapCatalog.discover(name, tap, streams.keySet(), context);
                aliases = catalog.aliases();
                arguments.addAll(List.of(tap.catalogOption(), write(catalog.json(), temporary)));
            } else if (tap.catalog() != null) {
                arguments.addAll(List.of(
                        tap.catalogOption(),
                        TapProcess.existing(
                                name,
                                "catalog",
                                context.directory().toAbsolutePath().resolve(tap.catalog()))));
            }
            if (from != null) {
                arguments.addAll(List.of("--state", write(from, temporary)));
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot start " + name, e);
        }
        return new TapProcess(name, tap, arguments, temporary, context);
    }

    private String write(String json, List<Path> temporary) throws IOException {
        Path file = Files.writeString(Files.createTempFile(context.scratch(), "graflo-", ".json"), json);
        temporary.add(file);
        return file.toAbsolutePath().toString();
    }

    /** Takes all messages, and says why the tap failed; or gives null if it did not. */
    private @Nullable String read(TapProcess process) {
        LineSplitter lines = new LineSplitter(process.output(), context.limits().maxRecordBytes());
        try {
            for (line++; lines.next(); line++) {
                Map<?, ?> message = parse(lines);
                if (message != null) {
                    messages++;
                    take(message, lines);
                }
                if (records >= context.limits().sample()) {
                    return null;
                }
            }
            return process.await();
        } catch (IOException | MalformedMessageException e) {
            // A tap that died in the middle of a line has a better reason.
            String died = lines.ended() ? process.await() : null;
            return died != null ? died : name + ", line " + line + " of its output: " + e.getMessage();
        }
    }

    /** The current line's message, or null if the line is blank. */
    private static @Nullable Map<?, ?> parse(LineSplitter lines) throws MalformedMessageException {
        try (JsonParser parser = JsonValues.parser(lines.bytes(), lines.start, lines.end)) {
            if (parser.nextToken() == null) {
                return null;
            }
            if (JsonValues.read(parser, ENVELOPE, WideFloats.VERBATIM) instanceof Map<?, ?> message
                    && parser.nextToken() == null) {
                return message;
            }
        } catch (JacksonException e) {
            // The parser's message quotes the line, which may hold a secret or an excluded field.
            throw new MalformedMessageException("the line is not valid JSON; a tap writes its log to standard error");
        }
        throw new MalformedMessageException("the line is not one JSON object");
    }

    private void take(Map<?, ?> message, LineSplitter lines) throws MalformedMessageException {
        if (!(message.get("type") instanceof String type)) {
            throw new MalformedMessageException("the message has no type");
        }
        String kind = type.toUpperCase(Locale.ROOT);
        if (kind.equals("BATCH")) {
            throw new MalformedMessageException("BATCH messages are not read; set the tap to send RECORD messages");
        } else if (kind.equals("STATE")) {
            takeState(message);
        } else if (kind.equals("RECORD") && !(message.get("record") instanceof Map<?, ?>)) {
            throw new MalformedMessageException("the RECORD has no object under 'record'");
        } else if (kind.equals("ACTIVATE_VERSION") && version(message) == null) {
            throw new MalformedMessageException("the ACTIVATE_VERSION has no version");
        }
        CapturedStream stream = Set.of("RECORD", "SCHEMA", "ACTIVATE_VERSION").contains(kind) ? stream(message) : null;
        if (stream != null) {
            stream.named = true;
            switch (kind) {
                case "RECORD" -> {
                    stream.add(lines, line, version(message));
                    records++;
                }
                case "SCHEMA" -> stream.schema = SchemaMessages.merge(stream.schema, message);
                default -> stream.activated = version(message);
            }
        }
    }

    private void takeState(Map<?, ?> message) throws MalformedMessageException {
        if (!message.containsKey("value")) {
            throw new MalformedMessageException("the STATE has no value");
        }
        Object value = message.get("value");
        if (value != null && !value.equals(Map.of()) && !value.equals(List.of())) {
            state = JsonBuffer.text(value);
            stateLine = line;
        }
    }

    private @Nullable CapturedStream stream(Map<?, ?> message) throws MalformedMessageException {
        if (!(message.get("stream") instanceof String own)) {
            throw new MalformedMessageException("the message names no stream");
        }
        CapturedStream stream = streams.get(aliases.getOrDefault(own, own));
        if (stream == null && !declared.contains(own) && otherStreams.size() < STREAMS_SHOWN) {
            otherStreams.add(own);
        }
        return stream;
    }

    private static @Nullable Long version(Map<?, ?> message) throws MalformedMessageException {
        Object version = message.get("version");
        if (version != null && !(version instanceof Long)) {
            throw new MalformedMessageException("the version is not an integer");
        }
        return (Long) version;
    }

    /** A tap that goes on from a state may keep quiet about a stream without news, but not send another in its place. */
    private void checkStreams(TapCommand tap, TapProcess process) {
        String advice = tap.catalog() == null
                ? "; if it needs its streams selected, give the connector 'catalog: discover' or a catalog file"
                : "; check that its catalog selects the stream, and end the command of an older tap with --properties";
        if (messages == 0) {
            throw new RunStoppedException(name + " sent nothing" + advice + process.standardError());
        }
        streams.forEach((stream, captured) -> {
            if (!captured.named && !(captured.resumed && otherStreams.isEmpty())) {
                throw new RunStoppedException(name + " never named the stream '" + stream + "'"
                        + (otherStreams.isEmpty() ? advice : ", only " + String.join(", ", otherStreams))
                        + process.standardError());
            }
        });
    }

    /** What the tap will have sent of a stream. If it fails, that is what its last state covers. */
    SourceStream stream(String stream, String splitName) {
        CapturedStream captured = Objects.requireNonNull(streams.get(stream), stream);
        return new SourceStream() {
            @Override
            public List<SourceSplit> splits() {
                return List.of(captured.split(splitName, failure == null ? Long.MAX_VALUE : stateLine));
            }

            @Override
            public StreamSchema schema() {
                return captured.schema;
            }

            /** A state must not be kept for a stream that it may not be of. */
            @Override
            public @Nullable String checkpoint() {
                return captured.named || captured.resumed ? state : null;
            }

            @Override
            public @Nullable Long completedVersion() {
                return captured.activated;
            }

            @Override
            public @Nullable String failure() {
                return failure;
            }

            @Override
            public void close() {
                spool.close();
            }
        };
    }
}
