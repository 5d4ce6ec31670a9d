package io.graflo.singer;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import io.graflo.read.Chunk;
import io.graflo.read.ReadLimits;
import io.graflo.read.RecordSource;
import io.graflo.runtime.input.Projection;
import io.graflo.runtime.input.Views;
import io.graflo.spi.RunStoppedException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;

/** The records of one stream of a running tap. The records of a chunk have one version. */
final class TapSource implements RecordSource {
    private static final int STREAMS_SHOWN = 20;

    private final String name;
    private final String stream;
    private final TapProcess process;
    private final Lines lines;
    private final int chunkBytes;
    private final Set<String> otherStreams = new TreeSet<>();
    private long line;
    private boolean any;
    private TapRecords.@Nullable Entry ahead;

    @Nullable
    String state;

    @Nullable
    Long activated;

    TapSource(String name, String stream, TapProcess process, ReadLimits limits) {
        this.name = name;
        this.stream = stream;
        this.process = process;
        lines = new Lines(process.output(), limits.maxRecordBytes());
        chunkBytes = limits.chunkBytes();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public @Nullable Chunk next() {
        List<TapRecords.Entry> records = new ArrayList<>();
        for (long size = 0; size < chunkBytes; size += lines.end - lines.start) {
            TapRecords.Entry record = ahead == null ? nextRecord() : ahead;
            ahead = null;
            if (record == null) {
                break;
            }
            if (!records.isEmpty()
                    && !Objects.equals(record.version(), records.get(0).version())) {
                ahead = record;
                break;
            }
            records.add(record);
        }
        any |= !records.isEmpty();
        return records.isEmpty() ? null : () -> new TapRecords(records);
    }

    private TapRecords.@Nullable Entry nextRecord() {
        try {
            for (line++; lines.next(); line++) {
                Map<?, ?> message = parse(WideFloats.DECIMAL);
                TapRecords.Entry record = message == null ? null : take(message);
                if (record != null) {
                    return record;
                }
            }
        } catch (IOException e) {
            throw malformed(String.valueOf(e.getMessage()));
        }
        process.awaitSuccess();
        return null;
    }

    /** The current line's message, or null if the line is blank. */
    private @Nullable Map<?, ?> parse(WideFloats wide) {
        try (JsonParser parser = JsonValues.parser(lines.bytes(), lines.start, lines.end)) {
            if (parser.nextToken() == null) {
                return null;
            }
            if (JsonValues.read(parser, Projection.WHOLE, wide) instanceof Map<?, ?> message
                    && parser.nextToken() == null) {
                return message;
            }
        } catch (JacksonException e) {
            // The parser's message quotes the line, which may hold a secret or an excluded field.
            throw malformed("the line is not valid JSON; a tap writes its log to standard error");
        }
        throw malformed("the line is not one JSON object");
    }

    private TapRecords.@Nullable Entry take(Map<?, ?> message) {
        if (!(message.get("type") instanceof String type)) {
            throw malformed("the message has no type");
        }
        switch (type.toUpperCase(Locale.ROOT)) {
            case "RECORD" -> {
                if (!(message.get("record") instanceof Map<?, ?> record)) {
                    throw malformed("the RECORD has no object under 'record'");
                }
                return isOurs(message) ? new TapRecords.Entry(Views.of(record), line, version(message)) : null;
            }
            case "STATE" -> {
                if (!message.containsKey("value")) {
                    throw malformed("the STATE has no value");
                }
                state = JsonBuffer.text(
                        Objects.requireNonNull(parse(WideFloats.VERBATIM)).get("value"));
            }
            case "ACTIVATE_VERSION" -> {
                if (version(message) == null) {
                    throw malformed("the ACTIVATE_VERSION has no version");
                }
                activated = isOurs(message) ? version(message) : activated;
            }
            case "BATCH" -> throw malformed("BATCH messages are not read; set the tap to send RECORD messages");
            default -> {
                // Columns are learned from the records, so a SCHEMA adds nothing; other types are allowed.
            }
        }
        return null;
    }

    private boolean isOurs(Map<?, ?> message) {
        if (!(message.get("stream") instanceof String own)) {
            throw malformed("the message names no stream");
        }
        if (!own.equals(stream) && otherStreams.size() < STREAMS_SHOWN) {
            otherStreams.add(own);
        }
        return own.equals(stream);
    }

    private @Nullable Long version(Map<?, ?> message) {
        Object version = message.get("version");
        if (version != null && !(version instanceof Long)) {
            throw malformed("the version is not an integer");
        }
        return (Long) version;
    }

    private RunStoppedException malformed(String fault) {
        if (lines.ended()) {
            // A tap that died in the middle of a line has a better reason.
            process.awaitSuccess();
        }
        return new RunStoppedException(name + ", line " + line + " of its output: " + fault);
    }

    @Override
    public double progress() {
        return -1;
    }

    @Override
    public List<String> notes() {
        return any || otherStreams.isEmpty()
                ? List.of()
                : List.of("sent no record of the stream '" + stream + "', but some of "
                        + String.join(", ", otherStreams));
    }

    @Override
    public void close() {
        process.close();
    }
}
