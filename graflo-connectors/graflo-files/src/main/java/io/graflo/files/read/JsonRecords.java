package io.graflo.files.read;

import io.graflo.json.ByteWords;
import io.graflo.json.JsonShapes;
import io.graflo.json.JsonValues;
import io.graflo.json.PlainJson;
import io.graflo.json.WideFloats;
import io.graflo.runtime.value.WideFloat;
import io.graflo.spi.source.RecordCursor;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** What the cursors over JSON and JSON Lines share: one value at a time, and where its text is. */
abstract class JsonRecords implements RecordCursor {
    final InputBlock block;
    private final JsonShapes shapes;

    @Nullable
    Map<String, ?> record;

    String fault = "";
    long line;
    int start;
    private boolean rounded;
    private boolean checked;
    private final WideFloats noting = (literal, nearest) -> {
        rounded = true;
        return new WideFloat(literal, nearest);
    };

    JsonRecords(InputBlock block, JsonShapes shapes) {
        this.block = block;
        this.shapes = shapes;
    }

    /** A parser of that range of the block. The shortcut needs no check of the encoding, so it is made only now. */
    final JsonParser parser(int from, int to) {
        if (!checked) {
            block.checkEncoding(block.end);
            checked = true;
        }
        return JsonValues.parser(block.bytes, from, to);
    }

    /** A shortcut through the block. */
    final PlainJson plain(boolean acrossLines) {
        return new PlainJson(block.bytes, acrossLines, noting);
    }

    /** Reads the object that comes next by the shortcut, and says whether that worked. */
    final boolean readPlain(PlainJson json) {
        rounded = false;
        record = json.object(shapes);
        return record != null;
    }

    /** Reads the value that starts at the parser's current token. */
    final void readValue(JsonParser parser) {
        rounded = false;
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            record = shapes.read(parser, noting);
        } else {
            parser.skipChildren().finishToken();
            record = null;
            fault = "the record is not a JSON object";
        }
    }

    @Override
    public final @Nullable Map<String, ?> record() {
        return record;
    }

    @Override
    public final String fault() {
        return fault;
    }

    @Override
    public final long line() {
        return line;
    }

    @Override
    public final boolean hasWideFloats() {
        return rounded;
    }

    /** The offset after the record's text. */
    abstract int end();

    @Override
    public final byte @Nullable [] json() {
        int end = end();
        boolean oneLine = ByteWords.indexOf(block.bytes, '\n', start, end) == end
                && ByteWords.indexOf(block.bytes, '\r', start, end) == end;
        return record != null && oneLine ? Arrays.copyOfRange(block.bytes, start, end) : null;
    }

    @Override
    public @Nullable Object whole() {
        return JsonValues.parse(block.bytes, start, end(), WideFloats.VERBATIM);
    }
}
