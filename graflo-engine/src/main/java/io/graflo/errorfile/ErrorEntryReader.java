package io.graflo.errorfile;

import io.graflo.json.JsonBuffer;
import io.graflo.json.JsonValues;
import io.graflo.json.WideFloats;
import io.graflo.runtime.binding.Format;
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
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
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
    private final Format format;
    private final Input input;

    /** The positions of the records to leave out, among those that there would be. */
    private final BitSet superseded;

    private final Map<String, NumberStyle> styles = new HashMap<>();
    private @Nullable JsonParser parser;
    private @Nullable ReplayedEntry ahead;
    private ValueTyping typing = ValueTyping.JSON;
    private @Nullable NumberStyle numbers;
    private long linesGiven;
    private long outdated;
    private int position;
    private @Nullable UUID lastDigest;

    ErrorEntryReader(ReplaySplit split, Input input, Format format, BitSet superseded) throws IOException {
        text = ErrorFileText.open(split.path());
        this.split = split;
        this.superseded = superseded;
        this.format = format;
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
        return () -> new ReplayedRecords(records, before, input, format, split.setAside());
    }

    /** Gives all that are left, in the place of chunks. */
    void forEach(Consumer<ReplayedEntry> action) {
        while (ahead != null) {
            ReplayedEntry entry = ahead;
            // That reads the rest of its entries too.
            ahead = nextEntry();
            action.accept(entry);
        }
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

    /** Null if the entry is another resource's, is outdated, or repeats a record. */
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
        if (!split.resource().equals(json.get(ErrorEntry.RESOURCE))) {
            return null;
        }
        long load = json.get(ErrorEntry.LOAD) instanceof Long number ? number : 0;
        if (!split.loads().include(load)) {
            outdated++;
            return null;
        }
        RecordPreview preview = ErrorEntry.previewOf(json);
        JsonBuffer record = new JsonBuffer();
        record.value(Arrays.asList(
                json.get(ErrorEntry.SOURCE), json.get(ErrorEntry.INDEX), preview.json(), preview.limited()));
        UUID digest = UUID.nameUUIDFromBytes(record.toBytes());
        Set<String> nulled = new LinkedHashSet<>(ErrorEntry.nulledFieldsOf(json));
        Set<String> kinds = new HashSet<>(ErrorEntry.kindsOf(json));
        // Version 1 has an entry for each failure.
        if (version == null && digest.equals(lastDigest)) {
            if (ahead != null && ahead.digest().equals(digest)) {
                ahead.nulled().addAll(nulled);
                ahead.kinds().addAll(kinds);
            }
            return null;
        }
        lastDigest = digest;
        if (superseded.get(position++)) {
            return null;
        }
        Map.Entry<Long, Long> before = split.loadsByLine().floorEntry(line);
        if (before == null || before.getValue() != load) {
            split.loadsByLine().put(line, load);
        }
        return new ReplayedEntry(
                digest,
                preview,
                nulled,
                kinds,
                load > 0 && load == split.loads().last(),
                ErrorEntry.typingOf(json),
                numbersOf(json, line),
                line,
                record.length());
    }

    private @Nullable NumberStyle numbersOf(Map<?, ?> json, long line) {
        try {
            // The manifest may have been given a locale just because the record failed without one.
            String today = ErrorEntry.typingOf(json) == ValueTyping.TEXT ? format.text(Format.Option.LOCALE) : null;
            String tag = json.get(ErrorEntry.LOCALE) instanceof String then ? then : today;
            return tag == null ? null : styles.computeIfAbsent(tag, NumberStyle::new);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(line - linesGiven, ErrorEntry.LOCALE + ": " + e.getMessage());
        }
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (text instanceof ErrorFileText packed && packed.isTruncated()) {
            notes.add("is truncated where a run was killed or ran out of space; its complete entries were read");
        }
        if (outdated > 0) {
            notes.add("has " + outdated + " entries of '" + split.resource()
                    + "' that were passed over: they are of a run before"
                    + " the last that stored the whole source, or of a mirror that stopped; --force loads them");
        }
        return notes;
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
