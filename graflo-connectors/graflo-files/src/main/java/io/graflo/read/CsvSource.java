package io.graflo.read;

import io.graflo.runtime.input.Input;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table of text, whose columns are bound to the resource once. */
final class CsvSource implements RecordSource {
    private static final int HEADER_BYTES = 256 << 10;

    private final String name;
    private final BlockReader blocks;
    private final @Nullable CsvColumns columns;
    private final long linesBefore;
    private final List<String> notes = new ArrayList<>();

    CsvSource(String name, BlockReader blocks, char separator, Input input, ExpectedColumns expected) {
        this.name = name;
        this.blocks = blocks;
        Block start = blocks.peek(HEADER_BYTES);
        HeaderSearch.Candidate found = HeaderSearch.find(start, separator, input, expected);
        if (found == null) {
            start.checkEncoding(start.last ? start.end : Block.START);
            if (!start.last || start.text(Block.START, start.end).indexOf('"') >= 0) {
                throw new BadInputException(
                        1,
                        "found no header in the first " + HEADER_BYTES
                                + " bytes: the line is too long, or a quote is not closed");
            }
            notes.add("is empty");
            columns = null;
            linesBefore = 0;
            return;
        }
        start.checkEncoding(found.end());
        columns = new CsvColumns(found.dialect(), found.header().columns(), input);
        linesBefore = start.breaks(Block.START, found.end());
        if (found.rowsAbove() > 0) {
            notes.add("has its header on line " + linesBefore + "; what stands above it was not read");
        }
        notes.addAll(found.header().notes());
        blocks.skipTo(found.end());
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public @Nullable Chunk next() {
        CsvColumns bound = columns;
        if (bound == null) {
            return null;
        }
        Block block = blocks.next(bound.dialect);
        return block == null ? null : blocks.chunk(block, () -> new CsvRecords(block, bound));
    }

    @Override
    public Typing typing() {
        return Typing.TEXT;
    }

    @Override
    public long linesBefore() {
        return linesBefore + blocks.linesSkipped();
    }

    @Override
    public List<FilePart> parts(long bytes) {
        return columns == null ? List.of(FilePart.WHOLE) : blocks.parts(columns.dialect, bytes);
    }

    @Override
    public void confine(FilePart part) {
        blocks.confine(part);
    }

    @Override
    public double progress() {
        return blocks.progress();
    }

    @Override
    public List<String> notes() {
        List<String> all = new ArrayList<>(notes);
        if (columns != null && columns.endsInShortRow) {
            all.add("ends in a short row without a line break, so it may be truncated");
        }
        return all;
    }

    @Override
    public void close() {
        blocks.close();
    }
}
