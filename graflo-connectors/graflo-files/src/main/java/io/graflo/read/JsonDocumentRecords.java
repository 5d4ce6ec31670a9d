package io.graflo.read;

import io.graflo.json.JsonValues;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;

/** The items of an array, or values one after another. After a syntax error nobody knows where a record starts. */
final class JsonDocumentRecords extends JsonRecords {
    private final JsonParser parser;
    private final int parserStart;
    private boolean inArray;
    private long lines;

    /** The flags say whether the block starts and ends inside an array, which brackets then make whole. */
    JsonDocumentRecords(Block block, JsonShapes shapes, boolean startsInArray, boolean endsInArray) {
        super(block, shapes);
        parserStart = startsInArray ? Block.START - 1 : Block.START;
        if (startsInArray) {
            block.bytes[parserStart] = '[';
        }
        if (endsInArray) {
            block.bytes[JsonBoundaries.previous(block.bytes, Block.START, block.end)] = ']';
        }
        parser = JsonValues.parser(block.bytes, parserStart, block.end);
    }

    @Override
    public boolean next() {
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
                    block.last && JsonValues.endsEarly(e, block.end - parserStart)
                            ? "the file is truncated: it ends inside a JSON value"
                            : JsonValues.describe(e));
        }
    }

    @Override
    int end() {
        return parserStart + (int) parser.currentLocation().getByteOffset();
    }

    @Override
    public long lines() {
        return lines;
    }
}
