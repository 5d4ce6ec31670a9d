package io.graflo.read;

import io.graflo.runtime.input.Input;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file of JSON or of JSON Lines. */
final class JsonSource implements RecordSource {
    private static final int PEEK_BYTES = 256;

    private final String name;
    private final BlockReader blocks;
    private final JsonShapes shapes;

    /** Null for JSON Lines, which any line break cuts. */
    private final @Nullable JsonBoundaries document;

    private boolean empty = true;

    JsonSource(String name, BlockReader blocks, boolean lines, Input input) {
        this.name = name;
        this.blocks = blocks;
        shapes = new JsonShapes(input);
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
        Chunk chunk = document == null ? nextLines() : nextOfDocument(document);
        empty &= chunk == null;
        return chunk;
    }

    private @Nullable Chunk nextLines() {
        Block block = blocks.next(Block::lastLineEnd);
        return block == null ? null : () -> new JsonLinesRecords(block, shapes, true);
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
        return () -> new JsonDocumentRecords(block, shapes, startsInArray, endsInArray, true);
    }

    @Override
    public List<FilePart> parts(long bytes) {
        return blocks.parts(document == null ? Block::lastLineEnd : document, bytes);
    }

    @Override
    public void confine(FilePart part) {
        blocks.confine(part);
        empty = part.start() == 0;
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
