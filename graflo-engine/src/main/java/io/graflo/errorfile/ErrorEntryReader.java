package io.graflo.errorfile;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import io.graflo.runtime.input.Input;
import io.graflo.runtime.input.Projection;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.NumberStyle;
import io.graflo.spi.source.SplitReader;
import io.graflo.spi.source.ValueTyping;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.LongPredicate;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.exc.JacksonIOException;

/**
 * Reads one resource's records from an error file. A record that has several entries, as when it failed in several
 * runs, comes once. The records of a chunk have one typing and one locale.
 */
final class ErrorEntryReader implements SplitReader {
    private static final int CHUNK_BYTES = 256 << 10;

    private final InputStream text;
    private final ReplaySplit split;
    private final LongPredicate loads;
    private final Input input;

    /** A digest of each record that was given, with its place in its source. */
    private final DigestSet given;

    private final Map<String, NumberStyle> styles = new HashMap<>();
    private @Nullable JsonParser parser;
    private @Nullable ReplayedEntry ahead;
    private ValueTyping typing = ValueTyping.JSON;
    private @Nullable NumberStyle numbers;
    private long linesGiven;

    ErrorEntryReader(ReplaySplit split, Input input, DigestSet given, LongPredicate loads) throws IOException {
        text = ErrorFileText.open(split.path());
        this.split = split;
        this.given = given;
        this.loads = loads;
        this.input = input;
        try {
            ahead = nextEntry();
        } catch (BadInputException e) {
            text.close();
            throw e;
        }
        typing = ahead == null ? typing : ahead.typing();
        numbers = ahead == null ? null : ahead.numbers();
    }

    /** That of the chunk that was given last, or before that of the first. */
    @Override
    public ValueTyping typing() {
        return typing;
    }

    /** Likewise. */
    @Override
    public @Nullable NumberStyle numbers() {
        return numbers;
    }

    @Override
    public @Nullable InputChunk next() {
        if (ahead == null) {
            return null;
        }
        typing = ahead.typing();
        numbers = ahead.numbers();
        List<ReplayedEntry> records = new ArrayList<>();
        for (long size = 0;
                ahead != null
                        && ahead.typing() == typing
                        && Objects.equals(ahead.numbers(), numbers)
                        && size < CHUNK_BYTES;
                ahead = nextEntry()) {
            records.add(ahead);
            size += ahead.size();
        }
        long before = linesGiven;
        linesGiven = records.get(records.size() - 1).line() - 1;
        return () -> new ReplayedRecords(records, before, input, split.setAside());
    }

    private @Nullable ReplayedEntry nextEntry() {
        long line = 0;
        try {
            parser = parser == null ? JsonValues.storedParser(text) : parser;
            for (; parser.nextToken() != null; line = 0) {
                line = parser.currentTokenLocation().getLineNr();
                ReplayedEntry entry = toEntry(JsonValues.read(parser, Projection.WHOLE, WideFloats.VERBATIM), line);
                if (entry != null) {
                    return entry;
                }
            }
            return null;
        } catch (JacksonIOException e) {
            String what = e.getCause() instanceof ZipException ? "not valid gzip: " : "cannot be read: ";
            throw new BadInputException(0, what + e.getOriginalMessage());
        } catch (JacksonException e) {
            line = line == 0 && e.getLocation() != null ? e.getLocation().getLineNr() : line;
            throw new BadInputException(Math.max(0, line - linesGiven), JsonValues.describe(e));
        }
    }

    /** Null if the entry is another resource's, or repeats a record. */
    private @Nullable ReplayedEntry toEntry(@Nullable Object value, long line) {
        if (!(value instanceof Map<?, ?> json
                && json.containsKey(ErrorEntry.RESOURCE)
                && json.containsKey(ErrorEntry.PREVIEW))) {
            throw new BadInputException(line - linesGiven, "not an entry of an error file");
        }
        Object version = json.get(ErrorEntry.VERSION);
        if (version != null && !(version instanceof Long number && number <= ErrorEntry.CURRENT_VERSION)) {
            throw new BadInputException(
                    line - linesGiven,
                    "the entry has " + ErrorEntry.VERSION + " " + version + ", and this release reads up to "
                            + ErrorEntry.CURRENT_VERSION + "; replay it with the release that wrote it");
        }
        if (!split.resource().equals(json.get(ErrorEntry.RESOURCE))
                || !loads.test(json.get(ErrorEntry.LOAD) instanceof Long load ? load : 0)) {
            return null;
        }
        RecordPreview preview = ErrorEntry.previewOf(json);
        JsonBuffer record = new JsonBuffer();
        record.value(Arrays.asList(
                json.get(ErrorEntry.SOURCE), json.get(ErrorEntry.INDEX), preview.json(), preview.limited()));
        UUID digest = UUID.nameUUIDFromBytes(record.toBytes());
        Set<String> nulled = new LinkedHashSet<>(ErrorEntry.nulledFieldsOf(json));
        Set<String> kinds = new HashSet<>(ErrorEntry.kindsOf(json));
        if (ahead != null && ahead.digest().equals(digest)) {
            // Version 1 has an entry for each failure.
            ahead.nulled().addAll(nulled);
            ahead.kinds().addAll(kinds);
        }
        return given.add(digest)
                ? new ReplayedEntry(
                        digest,
                        preview,
                        nulled,
                        kinds,
                        ErrorEntry.typingOf(json),
                        numbersOf(json, line),
                        line,
                        record.length())
                : null;
    }

    private @Nullable NumberStyle numbersOf(Map<?, ?> json, long line) {
        try {
            return json.get(ErrorEntry.LOCALE) instanceof String tag
                    ? styles.computeIfAbsent(tag, NumberStyle::new)
                    : null;
        } catch (IllegalArgumentException e) {
            throw new BadInputException(line - linesGiven, ErrorEntry.LOCALE + ": " + e.getMessage());
        }
    }

    @Override
    public List<String> notes() {
        return text instanceof ErrorFileText packed && packed.isTruncated()
                ? List.of("is truncated where a run was killed or ran out of space; its complete entries were read")
                : List.of();
    }

    @Override
    public void close() {
        try {
            text.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
