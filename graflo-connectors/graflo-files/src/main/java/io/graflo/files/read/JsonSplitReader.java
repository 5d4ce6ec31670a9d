package io.graflo.files.read;

import io.graflo.json.JsonShapes;
import io.graflo.read.ReadRequest;
import io.graflo.read.UnseenFields;
import io.graflo.runtime.input.Input;
import io.graflo.spi.source.BadInputException;
import io.graflo.spi.source.InputChunk;
import io.graflo.spi.source.SplitRange;
import io.graflo.spi.source.SplitReader;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file of JSON or of JSON Lines. */
final class JsonSplitReader implements SplitReader {
    private static final int PEEK_BYTES = 256;
    private static final int OPENING_BYTES = 4096;

    private final InputBlockReader blocks;
    private final Input input;
    private final JsonShapes shapes;
    private String opening = "";

    /** Null for JSON Lines, which any line break cuts. */
    private final @Nullable JsonBoundaries document;

    private boolean empty = true;
    private boolean whole = true;

    JsonSplitReader(InputBlockReader blocks, boolean lines, ReadRequest request) {
        this.blocks = blocks;
        input = request.input();
        shapes = new JsonShapes(input);
        for (String field : request.folderFields()) {
            shapes.assume(field);
        }
        document = lines ? null : new JsonBoundaries();
    }

    /** Whether the file is an array of records, whatever its name says. */
    static boolean startsWithArray(InputBlockReader blocks) {
        InputBlock start = blocks.peek(PEEK_BYTES);
        String text = start.text(InputBlock.START, start.end).stripLeading();
        return text.startsWith("[") && text.substring(1).stripLeading().startsWith("{");
    }

    @Override
    public @Nullable InputChunk next() {
        if (empty && whole) {
            InputBlock start = blocks.peek(OPENING_BYTES);
            opening = start.text(InputBlock.START, Math.min(start.end, OPENING_BYTES));
        }
        InputChunk chunk = document == null ? nextLines() : nextOfDocument(document);
        empty &= chunk == null;
        return chunk;
    }

    private @Nullable InputChunk nextLines() {
        InputBlock block = blocks.next(InputBlock::lastLineEnd);
        return block == null ? null : () -> new JsonLinesRecords(block, shapes, true);
    }

    private @Nullable InputChunk nextOfDocument(JsonBoundaries boundaries) {
        boolean startsInArray = boundaries.inArray();
        InputBlock block = blocks.next(boundaries);
        if (empty
                && (block == null
                        || (block.last
                                && JsonBoundaries.previous(block.bytes, InputBlock.START, block.end)
                                        < InputBlock.START))) {
            throw new BadInputException(0, "the file is empty, or truncated; JSON without records is []");
        }
        if (block == null) {
            return null;
        }
        boolean endsInArray = !block.last && boundaries.inArray();
        return () -> new JsonDocumentRecords(block, shapes, startsInArray, endsInArray, true);
    }

    @Override
    public List<SplitRange> parts(long bytes) {
        return blocks.parts(document == null ? InputBlock::lastLineEnd : document, bytes);
    }

    @Override
    public void confine(SplitRange part) {
        blocks.confine(part);
        empty = part.start() == 0;
        whole = empty && part.end() == SplitRange.WHOLE.end();
        if (document != null) {
            document.startAt(part);
        }
    }

    @Override
    public long linesBefore() {
        return blocks.linesSkipped();
    }

    @Override
    public Set<String> unseen() {
        return empty ? Set.of() : shapes.unseen();
    }

    @Override
    public void finish(long records) {
        String refusal = whole && !shapes.keys().isEmpty() ? UnseenFields.refusal(input, shapes.unseen()) : null;
        if (refusal != null) {
            throw new BadInputException(0, refusal + (records == 1 ? wrappedList() : ""));
        }
    }

    /** A hint, if the record has one list of objects. What no step reads was not parsed, so its text must tell. */
    private String wrappedList() {
        List<String> lists = shapes.keys().stream()
                .filter(key -> Pattern.compile(Pattern.quote('"' + key + '"') + "\\s*:\\s*\\[\\s*\\{")
                        .matcher(opening)
                        .find())
                .toList();
        return lists.size() != 1
                ? ""
                : "; the file is one record with a list of objects under '" + lists.get(0)
                        + "', so " + ReadRequest.add("records: " + lists.get(0))
                        + ", or put the steps in a descend step with key: " + lists.get(0);
    }

    @Override
    public double progress() {
        return blocks.progress();
    }

    @Override
    public List<String> notes() {
        return empty ? List.of("is empty") : UnseenFields.notes(input, shapes.unseen());
    }

    @Override
    public void close() {
        blocks.close();
    }
}
