package io.graflo.files.singer;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import io.graflo.run.RunOptions;
import io.graflo.runtime.binding.Origin;
import io.graflo.runtime.input.Projection;
import io.graflo.spi.RunStoppedException;
import io.graflo.spi.file.SpillFile;
import io.graflo.spi.source.ReadLimits;
import io.graflo.spi.source.SourceSplit;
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
public final class TapRun implements AutoCloseable {
    private static final int STREAMS_SHOWN = 20;

    /** A record's fields are left for the workers. */
    private static final Projection ENVELOPE =
            Projection.of(List.of()).withOthers(Projection.WHOLE).with("record", Projection.of(List.of()));

    private final String name;
    private final Set<String> declared;
    private final SpillFile spool;
    private final Map<String, CapturedStream> streams = new LinkedHashMap<>();
    private final Set<String> otherStreams = new TreeSet<>();
    private Map<String, String> aliases = Map.of();
    private long line;
    private long messages;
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
    public TapRun(String name, Set<String> read, Set<String> declared, Path scratch, ReadLimits limits) {
        this.name = name;
        this.declared = declared;
        spool = new SpillFile(scratch);
        read.forEach(stream -> streams.put(stream, new CapturedStream(spool, limits.chunkBytes())));
    }

    /**
     * Runs the tap. If it fails after it has sent a state, {@link #failure} says so.
     *
     * @param from the JSON of the state to start it with
     * @param resumed the streams that were stored up to that state
     * @throws RunStoppedException if nothing that it sent can be used
     */
    public void run(TapCommand tap, @Nullable String from, Set<String> resumed, RunOptions options, Path scratch) {
        try (TapProcess process = start(tap, from, options, scratch)) {
            failure = read(process, options.limits());
            if (failure != null && state == null) {
                throw new RunStoppedException(failure);
            }
            if (failure == null) {
                checkStreams(tap, resumed, process);
            }
        }
    }

    private TapProcess start(TapCommand tap, @Nullable String from, RunOptions options, Path scratch) {
        List<String> arguments = new ArrayList<>();
        List<Path> temporary = new ArrayList<>();
        try {
            if (Origin.Singer.DISCOVER.equals(tap.catalog())) {
                TapCatalog catalog = TapCatalog.discover(name, tap, streams.keySet(), options);
                aliases = catalog.aliases();
                arguments.addAll(List.of(tap.catalogOption(), write(catalog.json(), scratch, temporary)));
            } else if (tap.catalog() != null) {
                arguments.addAll(List.of(
                        tap.catalogOption(),
                        TapProcess.existing(
                                name,
                                "catalog",
                                options.directory().toAbsolutePath().resolve(tap.catalog()))));
            }
            if (from != null) {
                arguments.addAll(List.of("--state", write(from, scratch, temporary)));
            }
        } catch (IOException e) {
            throw RunStoppedException.of("cannot start " + name, e);
        }
        return new TapProcess(name, tap, arguments, temporary, options);
    }

    private static String write(String json, Path scratch, List<Path> temporary) throws IOException {
        Path file = Files.writeString(Files.createTempFile(scratch, "graflo-", ".json"), json);
        temporary.add(file);
        return file.toAbsolutePath().toString();
    }

    /** Takes all messages, and says why the tap failed; or gives null if it did not. */
    private @Nullable String read(TapProcess process, ReadLimits limits) {
        LineSplitter lines = new LineSplitter(process.output(), limits.maxRecordBytes());
        try {
            for (line++; lines.next(); line++) {
                Map<?, ?> message = parse(lines);
                if (message != null) {
                    messages++;
                    take(message, lines);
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
                case "RECORD" -> stream.add(lines, line, version(message));
                case "SCHEMA" -> stream.schema = stream.schema.and(message);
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
    private void checkStreams(TapCommand tap, Set<String> resumed, TapProcess process) {
        String advice = tap.catalog() == null
                ? "; if it needs its streams selected, give the connector 'catalog: discover' or a catalog file"
                : "; check that its catalog selects the stream, and end the command of an older tap with --properties";
        if (messages == 0) {
            throw new RunStoppedException(name + " sent nothing" + advice + process.standardError());
        }
        streams.forEach((stream, captured) -> {
            if (!captured.named && !(resumed.contains(stream) && otherStreams.isEmpty())) {
                throw new RunStoppedException(name + " never named the stream '" + stream + "'"
                        + (otherStreams.isEmpty() ? advice : ", only " + String.join(", ", otherStreams))
                        + process.standardError());
            }
        });
    }

    private CapturedStream captured(String stream) {
        return Objects.requireNonNull(streams.get(stream), stream);
    }

    /** Why the tap failed, or null if it did not. */
    public @Nullable String failure() {
        return failure;
    }

    /** Whether the tap has named the stream. */
    public boolean names(String stream) {
        return captured(stream).named;
    }

    /** The records of a stream. Of a tap that failed, they are those that its last state covers. */
    public SourceSplit feed(String stream, String feedName) {
        return captured(stream).feed(feedName, failure == null ? Long.MAX_VALUE : stateLine);
    }

    /** What the tap said of a stream's fields. */
    public StreamSchema schema(String stream) {
        return captured(stream).schema;
    }

    /** The version that the tap last activated, or null. One that failed has not sent all of it. */
    public @Nullable Long activated(String stream) {
        return failure == null ? captured(stream).activated : null;
    }

    /** The JSON of the last state that was not empty, or null if none came. */
    public @Nullable String state() {
        return state;
    }

    @Override
    public void close() {
        spool.close();
    }
}
