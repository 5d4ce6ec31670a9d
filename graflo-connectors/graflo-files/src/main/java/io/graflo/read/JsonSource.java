package io.graflo.read;

import io.graflo.runtime.input.Input;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file of JSON or of JSON Lines. */
final class JsonSource implements RecordSource {
    private static final int PEEK_BYTES = 256;
    private static final int OPENING_BYTES = 4096;

    private final String name;
    private final BlockReader blocks;
    private final Input input;
    private final JsonShapes shapes;
    private String opening = "";

    /** Null for JSON Lines, which any line break cuts. */
    private final @Nullable JsonBoundaries document;

    private boolean empty = true;
    private boolean whole = true;

    JsonSource(String name, BlockReader blocks, boolean lines, ReadRequest request) {
        this.name = name;
        this.blocks = blocks;
        input = request.input();
        shapes = new JsonShapes(input);
        for (String field : request.folderFields()) {
            shapes.assume(field);
        }
        document = lines ? null : new JsonBoundaries();
    }

    /** Whether the file is an array of records, whatever its name says. */
    static boolean startsWithArray(BlockReader blocks) {
        Block start = blocks.peek(PEEK_BYTES);
        String text = start.text(Block.START, start.end).stripLeading();
        return text.startsWith("[") && text.substring(1).stripLeading().startsWith("{");
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public @Nullable Chunk next() {
        if (empty && whole) {
            Block start = blocks.peek(OPENING_BYTES);
            opening = start.text(Block.START, Math.min(start.end, OPENING_BYTES));
        }
        Chunk chunk = document == null ? nextLines() : nextOfDocument(document);
        empty &= chunk == null;
        return chunk;
    }

    private @Nullable Chunk nextLines() {
        Block block = blocks.next(Block::lastLineEnd);
        return block == null ? null : blocks.chunk(block, () -> new JsonLinesRecords(block, shapes, true));
    }

    private @Nullable Chunk nextOfDocument(JsonBoundaries boundaries) {
        boolean startsInArray = boundaries.inArray();
        Block block = blocks.next(boundaries);
        if (empty
                && (block == null
                        || (block.last
                                && JsonBoundaries.previous(block.bytes, Block.START, block.end) < Block.START))) {
            throw new BadInputException(0, "the file is empty, or truncated; JSON without records is []");
        }
        if (block == null) {
            return null;
        }
        boolean endsInArray = !block.last && boundaries.inArray();
        return blocks.chunk(block, () -> new JsonDocumentRecords(block, shapes, startsInArray, endsInArray, true));
    }

    @Override
    public List<FilePart> parts(long bytes) {
        return blocks.parts(document == null ? Block::lastLineEnd : document, bytes);
    }

    @Override
    public void confine(FilePart part) {
        blocks.confine(part);
        empty = part.start() == 0;
        whole = empty && part.end() == FilePart.WHOLE.end();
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
        String refusal = whole && !shapes.keys().isEmpty() ? JsonShapes.refusal(input, shapes.unseen()) : null;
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
        return empty ? List.of("is empty") : shapes.notes();
    }

    @Override
    public void close() {
        blocks.close();
    }
}
