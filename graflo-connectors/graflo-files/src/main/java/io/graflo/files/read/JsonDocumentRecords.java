package io.graflo.files.read;

import io.graflo.json.JsonShapes;
import io.graflo.json.JsonValues;
import io.graflo.json.PlainJson;
import io.graflo.spi.source.BadInputException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;

/** The items of an array, or values one after another. After a syntax error nobody knows where a record starts. */
final class JsonDocumentRecords extends JsonRecords {
    private final int parserStart;
    private @Nullable PlainJson json;
    private @Nullable JsonParser parser;
    private boolean inArray;
    private long given;
    private long lines;

    /** The flags say whether the block starts and ends inside an array, which brackets then make whole. */
    JsonDocumentRecords(
            InputBlock block, JsonShapes shapes, boolean startsInArray, boolean endsInArray, boolean shortcut) {
        super(block, shapes);
        parserStart = startsInArray ? InputBlock.START - 1 : InputBlock.START;
        if (startsInArray) {
            block.bytes[parserStart] = '[';
        }
        if (endsInArray) {
            block.bytes[JsonBoundaries.previous(block.bytes, InputBlock.START, block.end)] = ']';
        }
        if (shortcut) {
            json = plain(true);
            json.moveTo(parserStart);
        }
    }

    @Override
    public boolean next() {
        if (json != null && given > 0 && json.take(']')) {
            if (json.peek() == 0 && json.position() == block.end) {
                lines = json.breaks();
                return false;
            }
        } else if (json != null && json.take(given == 0 ? '[' : ',') && json.peek() == '{') {
            line = json.breaks() + 1L;
            start = json.position();
            if (readPlain(json)) {
                given++;
                return true;
            }
        }
        if (parser == null) {
            // The block is not just an array of plain objects. The parser starts over, and passes those already given.
            json = null;
            parser = parser(parserStart, block.end);
            for (long i = 0; i < given; i++) {
                next(parser);
            }
        }
        return next(parser);
    }

    private boolean next(JsonParser parser) {
        try {
            JsonToken token = parser.nextToken();
            while (token == (inArray ? JsonToken.END_ARRAY : JsonToken.START_ARRAY)) {
                inArray = !inArray;
                token = parser.nextToken();
            }
            if (token == null) {
                lines = parser.currentLocation().getLineNr() - 1L;
                parser.close();
                return false;
            }
            TokenStreamLocation location = parser.currentTokenLocation();
            line = location.getLineNr();
            start = parserStart + (int) location.getByteOffset();
            readValue(parser);
            return true;
        } catch (JacksonException e) {
            TokenStreamLocation location = e.getLocation() == null ? parser.currentLocation() : e.getLocation();
            throw new BadInputException(
                    location.getLineNr(),
                    block.last && JsonValues.endsEarly(block.bytes, parserStart, block.end)
                            ? "the file is truncated: it ends inside a JSON value"
                            : JsonValues.describe(e));
        }
    }

    @Override
    int end() {
        return json != null
                ? json.position()
                : parserStart
                        + (int) Objects.requireNonNull(parser).currentLocation().getByteOffset();
    }

    @Override
    public long lines() {
        return lines;
    }
}
