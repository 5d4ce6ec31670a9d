package io.graflo.files.read;

import io.graflo.json.JsonShapes;
import io.graflo.json.JsonValues;
import io.graflo.json.PlainJson;
import io.graflo.spi.source.BadInputException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamLocation;

/**
 * One record a line. From the first line that is not plain, one parser reads all lines, since starting one costs as much as a record; after a line that is not
 * one whole value, a new parser starts at the next.
 */
final class JsonLinesRecords extends JsonRecords {
    private @Nullable PlainJson json;
    private @Nullable JsonParser parser;
    private int parserStart;
    private long linesBeforeParser;
    private int position = InputBlock.START;
    private boolean parsed;

    JsonLinesRecords(InputBlock block, JsonShapes shapes, boolean shortcut) {
        super(block, shapes);
        json = shortcut ? plain(false) : null;
        line = 1;
    }

    @Override
    public boolean next() {
        start = position;
        while (start < block.end && InputBlock.isSpace(block.bytes[start])) {
            start++;
        }
        line += block.breaks(position, start);
        if (start == block.end) {
            closeParser();
            return false;
        }
        parsed = (json != null && readPlainLine(json)) || readLine();
        if (!parsed) {
            closeParser();
            position = block.lineEnd(start);
            record = null;
            fault = diagnose();
        }
        return true;
    }

    private boolean readPlainLine(PlainJson shortcut) {
        shortcut.moveTo(start);
        if (readPlain(shortcut) && (InputBlock.isBreak(shortcut.peek()) || shortcut.position() == block.end)) {
            position = shortcut.position();
            return true;
        }
        json = null;
        return false;
    }

    private boolean readLine() {
        if (parser == null) {
            parser = parser(start, block.end);
            parserStart = start;
            linesBeforeParser = line - 1;
        }
        try {
            parser.nextToken();
            readValue(parser);
        } catch (JacksonException malformed) {
            return false;
        }
        TokenStreamLocation after = parser.currentLocation();
        position = parserStart + (int) after.getByteOffset();
        while (position < block.end && (block.bytes[position] == ' ' || block.bytes[position] == '\t')) {
            position++;
        }
        return linesBeforeParser + after.getLineNr() == line
                && (position == block.end || InputBlock.isBreak(block.bytes[position]));
    }

    /** Parses the line alone, so that what is said of it does not depend on the lines after it. */
    private String diagnose() {
        try (JsonParser alone = parser(start, position)) {
            alone.nextToken();
            readValue(alone);
            String whatIsRead =
                    record == null ? fault : "not valid JSON Lines: more text follows the record on its line";
            record = null;
            return whatIsRead;
        } catch (JacksonException e) {
            if (position == block.end
                    && block.bytes[start] == '{'
                    && JsonValues.endsEarly(block.bytes, start, position)) {
                throw new BadInputException(line, "the file is truncated: it ends inside a record");
            }
            return JsonValues.describe(e);
        }
    }

    private void closeParser() {
        if (parser != null) {
            parser.close();
            parser = null;
        }
    }

    @Override
    public @Nullable Object whole() {
        return parsed ? super.whole() : block.text(start, position);
    }

    @Override
    int end() {
        return position;
    }

    @Override
    public long lines() {
        return line - 1;
    }
}
